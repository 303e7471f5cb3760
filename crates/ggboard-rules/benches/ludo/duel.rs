//! `expert` against OpenSpiel's MCTS bot, in pairs of games with the same dice and the seats swapped.

use cpu_time::ThreadTime;
use ggboard_rules::{Board, Bot, Game, Input, Policy, PolicyBot, Rng};
use serde_json::{Value, json};

use crate::maedn::{Peer, Tracks};

const PAIRS: u64 = 200;

/// The most that `expert` may take for a move. The peer gets all of it, however little `expert` uses.
const SECONDS_A_MOVE: f64 = 0.020;

struct Duel<'a> {
    board: &'a Board,
    tracks: Tracks,
    expert: PolicyBot,
    mcts: Peer,
    /// The seconds of each move with a choice: `expert`'s and the peer's.
    seconds: [Vec<f64>; 2],
}

pub fn rows(board: &Board) -> Vec<Value> {
    let mut duel = Duel {
        board,
        tracks: Tracks::of(board),
        expert: Policy::Expert.bot(board),
        mcts: Peer::start(&format!("mcts {SECONDS_A_MOVE}")),
        seconds: Default::default(),
    };
    let mut share = |seed| (0..2).filter(|&seat| duel.expert_wins(seed, seat)).count() as f64 / 2.0;
    let shares: Vec<f64> = (0..PAIRS).map(&mut share).collect();
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let won = mean(&shares);
    // The two games of a pair are not independent, so the pairs are what is counted.
    let squares: f64 = shares.iter().map(|share| (share - won).powi(2)).sum();
    let error = 1.96 * (squares / (PAIRS * (PAIRS - 1)) as f64).sqrt();
    let [low, high] = [won - error, won + error].map(|share| 100.0 * share);
    let [ours, theirs] = &duel.seconds;
    let (peer_name, longest) = ("OpenSpiel's MCTS", ours.iter().copied().fold(0.0, f64::max));
    vec![
        json!({
            "what": format!("expert's wins in {} games of Ludo (95% interval: {low:.1} to {high:.1})", 2 * PAIRS),
            "ours": 100.0 * won, "peer": 100.0 * (1.0 - won), "peer_name": peer_name, "unit": "%", "goal": "above 50%",
        }),
        json!({
            "what": format!("expert's time for a move there (the longest: {:.1} ms)", 1e3 * longest),
            "ours": 1e3 * mean(ours), "peer": 1e3 * mean(theirs), "peer_name": peer_name, "unit": "ms",
            "goal": "at most 20 ms",
        }),
    ]
}

impl Duel<'_> {
    fn expert_wins(&mut self, seed: u64, experts_seat: usize) -> bool {
        let (mut dice, mut whims) = ([Rng::new(3 * seed), Rng::new(3 * seed + 1)], Rng::new(3 * seed + 2));
        let (mut game, mut actions) = (Game::new(self.board, 2).unwrap(), Vec::new());
        while let Some(seat) = game.active() {
            let (face, side) = (dice[seat.index()].face(), game.side(seat));
            actions.push(usize::from(face.get()) - 1);
            if let [only] = self.tracks.roll(self.board, &mut game, seat, face)[..] {
                actions.push(only);
                continue;
            }
            let tile = if seat.index() == experts_seat {
                let started = ThreadTime::now();
                let answer = self.expert.answer(self.board, &game, &mut whims);
                self.seconds[0].push(started.elapsed().as_secs_f64());
                let Input::Move(tile) = answer else { panic!("{answer} moves no piece") };
                tile
            } else {
                self.mcts.tell(&actions);
                let (action, seconds) = self.mcts.hear();
                self.seconds[1].push(seconds);
                self.tracks.tile(side, action)
            };
            actions.push(self.tracks.action(side, tile));
            game.apply(self.board, Input::Move(tile)).unwrap();
        }
        game.winner().is_some_and(|winner| winner.index() == experts_seat)
    }
}
