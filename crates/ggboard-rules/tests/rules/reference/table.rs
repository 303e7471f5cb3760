//! A whole game, played straight from the manual's sentences. It shares no code with the crate.

use std::collections::HashMap;

use serde_json::Value;

use super::map::{Map, list, number, numbers};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub side: usize,
    pub pieces: Vec<usize>,
    pub skips: usize,
    pub jail: usize,
}

/// Whoever gives the answers.
pub trait Oracle {
    /// What each die shows; `None` stops the game.
    fn throw(&mut self, players: &[Player], active: usize) -> Option<Vec<usize>>;

    /// `letter` is that of the answer in a record.
    fn pick(&mut self, players: &[Player], active: usize, letter: char, options: &[usize]) -> usize;

    /// Whether each of so many answers is right; none if the question is skipped.
    fn judge(&mut self, players: &[Player], active: usize, answers: usize) -> Vec<bool>;
    /// A score for each seat.
    fn score(&mut self, players: &[Player], active: usize) -> Vec<usize>;
}

pub struct Table<'a, O> {
    map: Map<'a>,
    pub oracle: O,
    pub players: Vec<Player>,
    active: usize,
    /// By deck, the copies that are left.
    piles: HashMap<&'a str, Vec<usize>>,
}

impl<'a, O: Oracle> Table<'a, O> {
    pub fn new(map: Map<'a>, seats: usize, first: usize, oracle: O) -> Self {
        let player = |seat| {
            let side = seat * map.starts().len() / seats;
            Player {
                side,
                pieces: vec![map.starts()[side]; number(map.rule("pieces")).unwrap()],
                ..Player::default()
            }
        };
        Table { map, oracle, players: (0..seats).map(player).collect(), active: first, piles: HashMap::new() }
    }

    /// The winner, unless the oracle stops first.
    pub fn play(&mut self) -> Option<usize> {
        let (first, mut verdicts, mut rounds_over) = (self.active, Vec::new(), 0_usize);
        while self.winner().is_none() {
            if self.active == first {
                let every = number(self.map.rule("challenge_every"));
                if rounds_over > 0 && every.is_some_and(|every| rounds_over.is_multiple_of(every)) {
                    self.challenge(&Value::Null);
                    if self.winner().is_some() {
                        break;
                    }
                }
                rounds_over += 1;
            }
            if self.active == first && self.map.rule("quiz") == true {
                verdicts = self.oracle.judge(&self.players, first, self.players.len());
            }
            match verdicts.get(self.active) {
                Some(false) => {}
                _ if self.own().skips > 0 => self.players[self.active].skips -= 1,
                _ => while self.go()? && self.winner().is_none() {},
            }
            self.active = (self.active + 1) % self.players.len();
        }
        self.winner()
    }

    fn own(&self) -> &Player {
        &self.players[self.active]
    }

    fn rivals(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&seat| seat != self.active).collect()
    }

    fn winner(&self) -> Option<usize> {
        self.players
            .iter()
            .position(|player| player.pieces.iter().all(|&tile| self.map.is(tile, &["finish", "home"])))
    }

    fn pick(&mut self, letter: char, mut options: Vec<usize>) -> usize {
        if letter != 'c' {
            options.sort_unstable();
            options.dedup();
        }
        match options[..] {
            [only] if letter != 'd' => only,
            _ => self.oracle.pick(&self.players, self.active, letter, &options),
        }
    }

    fn roll(&mut self) -> Option<usize> {
        let faces = self.oracle.throw(&self.players, self.active)?;
        Some(if self.map.keeps_one() { self.pick('k', faces) } else { faces.iter().sum() })
    }

    fn put(&mut self, piece: usize, tile: usize) {
        self.players[self.active].pieces[piece] = tile;
    }

    /// One roll and all that comes of it. It says whether another is earned.
    fn go(&mut self) -> Option<bool> {
        let roll = self.roll()?;
        if self.own().jail > 0 {
            let release = &self.map.tile(self.own().pieces[0])["action"]["release"];
            let is_free = if release.is_null() {
                roll == self.map.highest_roll()
            } else {
                numbers(release).contains(&roll)
            };
            self.players[self.active].jail = if is_free { 0 } else { self.own().jail - 1 };
            if !is_free {
                return Some(false);
            }
        }
        let again = numbers(self.map.rule("roll_again")).contains(&roll);
        let Some(piece) = self.lift(roll) else { return Some(again) };
        let origin = self.own().pieces[piece];
        let Some(end) = self.walk(piece, self.steps(origin, roll)).filter(|&end| self.may_end(piece, end))
        else {
            self.put(piece, origin);
            return Some(again);
        };
        self.put(piece, end);
        for rival in self.rivals() {
            for piece in 0..self.own().pieces.len() {
                if self.players[rival].pieces[piece] == end && self.meet(end) == "capture" {
                    self.throw_piece(rival, piece, self.map.starts()[self.players[rival].side]);
                }
            }
        }
        self.fire(&self.map.tile(end)["action"], piece, again)
    }

    fn steps(&self, tile: usize, roll: usize) -> usize {
        let enter = self.map.rule("enter");
        let enters = tile == self.map.starts()[self.own().side] && !enter.is_null();
        if enters { numbers(enter).contains(&roll).into() } else { roll }
    }

    fn lift(&mut self, roll: usize) -> Option<usize> {
        let Player { side, pieces, .. } = self.own().clone();
        let can_move = |&(piece, tile): &(usize, usize)| {
            let steps = self.steps(tile, roll);
            steps > 0
                && !self.map.is(tile, &["finish"])
                && (pieces.len() == 1 || self.can_end(piece, tile, steps))
        };
        let mut tiles =
            Vec::from_iter(pieces.iter().copied().enumerate().filter(can_move).map(|(_, tile)| tile));
        let start = self.map.starts()[side];
        if self.map.rule("enter_first") == true && pieces.contains(&start) {
            for urgent in [self.map.ways(start, side), vec![start]] {
                if tiles.iter().any(|tile| urgent.contains(tile)) {
                    tiles.retain(|tile| urgent.contains(tile));
                    break;
                }
            }
        }
        let tile = (!tiles.is_empty()).then(|| self.pick('m', tiles))?;
        pieces.iter().position(|&own| own == tile)
    }

    /// Where a walk ends that can go no further than `tile`; `None` for an overshoot.
    fn halt(&self, tile: usize, steps_left: usize) -> Option<usize> {
        match self.map.rule("finish").as_str().filter(|_| self.map.is(tile, &["finish"])) {
            _ if steps_left == 0 => Some(tile),
            Some("reach") => Some(tile),
            Some("bounce") => {
                Some((0..steps_left).fold(tile, |tile, _| self.map.entries(tile, self.own().side)[0]))
            }
            _ => None,
        }
    }

    fn can_end(&self, piece: usize, tile: usize, steps: usize) -> bool {
        let ways = self.map.ways(tile, self.own().side);
        if steps == 0 || ways.is_empty() {
            return self.halt(tile, steps).is_some_and(|end| self.may_end(piece, end));
        }
        ways.into_iter().any(|way| self.can_end(piece, way, steps - 1))
    }

    fn walk(&mut self, piece: usize, steps: usize) -> Option<usize> {
        let tile = self.own().pieces[piece];
        let mut ways = self.map.ways(tile, self.own().side);
        if steps == 0 || ways.is_empty() {
            return self.halt(tile, steps);
        }
        ways.retain(|&way| self.own().pieces.len() == 1 || self.can_end(piece, way, steps - 1));
        let way = self.pick('c', ways);
        self.put(piece, way);
        self.walk(piece, steps - 1)
    }

    fn meet(&self, tile: usize) -> &'a str {
        let stated = self.map.tile(tile)["meet"].as_str().or(self.map.rule("meet").as_str());
        stated.filter(|_| !self.map.is(tile, &["start", "finish"])).unwrap_or("share")
    }

    fn may_end(&self, piece: usize, tile: usize) -> bool {
        let stacked =
            self.own().pieces.iter().enumerate().any(|(other, &there)| other != piece && there == tile);
        let met = self.rivals().into_iter().any(|rival| self.players[rival].pieces.contains(&tile));
        let stacks = self.map.rule("stack") == true || self.map.is(tile, &["start", "finish"]);
        (stacks || !stacked) && !(met && self.meet(tile) == "block")
    }

    fn throw_piece(&mut self, seat: usize, piece: usize, tile: usize) {
        let player = &mut self.players[seat];
        if std::mem::replace(&mut player.pieces[piece], tile) != tile {
            player.jail = 0;
        }
    }

    /// It says whether another roll follows.
    fn fire(&mut self, action: &'a Value, piece: usize, again: bool) -> Option<bool> {
        let (map, tile, side) = (self.map, self.own().pieces[piece], self.own().side);
        let (steps, target) = (0..number(&action["steps"]).unwrap_or(0), number(&action["target"]));
        match action["type"].as_str().unwrap_or_default() {
            "MOVE_FORWARD" => {
                self.put(piece, target.unwrap_or_else(|| steps.fold(tile, |at, _| map.ahead(at, side))))
            }
            "MOVE_BACK" => {
                self.put(piece, target.unwrap_or_else(|| steps.fold(tile, |at, _| map.behind(at, side))))
            }
            "GO_TO_START" => self.put(piece, map.starts()[side]),
            "PLAY_AGAIN" => return Some(true),
            "SKIP_TURN" => {
                self.players[self.active].skips = number(&action["turns"]).unwrap();
                return Some(false);
            }
            "JAIL" => {
                self.players[self.active].jail = number(&action["max_turns"]).unwrap_or(3);
                return Some(false);
            }
            "ROLL_FOR_PATH" => {
                let roll = self.roll()?;
                let outcome = list(&action["outcomes"])
                    .iter()
                    .find(|outcome| numbers(&outcome["faces"]).contains(&roll));
                self.put(piece, outcome.and_then(|outcome| number(&outcome["target"])).unwrap_or(tile));
            }
            "DRAW_CARD" => {
                let card = self.draw(action["deck"].as_str().unwrap());
                return self.fire(&card["action"], piece, again);
            }
            "QUESTION" => {
                if let [right] = self.oracle.judge(&self.players, self.active, 1)[..] {
                    return self.fire(&action[if right { "right" } else { "wrong" }], piece, again);
                }
            }
            "CHALLENGE" => self.challenge(&action["prizes"]),
            "SWAP_PLACES" if self.players.len() > 1 => {
                let rival = self.pick('p', self.rivals());
                self.put(piece, self.players[rival].pieces[0]);
                self.throw_piece(rival, 0, tile);
            }
            "PUSH_BACK" if self.players.len() > 1 => {
                let rival = self.pick('p', self.rivals());
                let Player { side, pieces, .. } = self.players[rival].clone();
                self.throw_piece(rival, 0, steps.fold(pieces[0], |at, _| map.behind(at, side)));
            }
            _ => {}
        }
        Some(again || action["again"] == true)
    }

    fn challenge(&mut self, prizes: &Value) {
        let prizes = if prizes.is_null() { vec![4, 2, 1] } else { numbers(prizes) };
        let scores = self.oracle.score(&self.players, self.active);
        let mut seats = Vec::from_iter(0..scores.len());
        seats.sort_by_key(|&seat| std::cmp::Reverse(scores[seat]));
        for seat in seats {
            let higher = scores.iter().filter(|&&other| other > scores[seat]).count();
            if self.winner().is_none() && scores.iter().any(|&other| other < scores[seat]) {
                let (Player { side, pieces, .. }, map) = (self.players[seat].clone(), self.map);
                let steps = 0..prizes.get(higher).copied().unwrap_or(0);
                self.throw_piece(seat, 0, steps.fold(pieces[0], |at, _| map.ahead(at, side)));
            }
        }
    }

    fn draw(&mut self, deck: &'a str) -> &'a Value {
        let cards = list(&self.map.0["decks"][deck]);
        let mut pile = self.piles.remove(deck).filter(|pile| !pile.is_empty()).unwrap_or_else(|| {
            (0..cards.len())
                .flat_map(|card| vec![card; number(&cards[card]["copies"]).unwrap_or(1)])
                .collect()
        });
        let card = self.pick('d', pile.clone());
        pile.remove(pile.iter().position(|&copy| copy == card).unwrap());
        self.piles.insert(deck, pile);
        &cards[card]
    }
}
