//! Small boards of version 2, on which every phase of a turn comes soon, and the words to play them.

use ggboard_rules::{Game, HouseRules, Phase, Record, RollPurpose};

use super::script::{HOST, pack};
use super::world::{World, any_answer};
use crate::{BoardPack, Command};

/// What a game can wait for, as [`phase`] names it.
pub(super) const PHASES: [&str; 9] =
    ["roll", "jail", "path", "keep", "move", "choose", "draw", "pick", "over"];

pub(super) fn phase(game: &Game) -> &'static str {
    match game.phase() {
        Phase::Roll { purpose: RollPurpose::Move } => "roll",
        Phase::Roll { purpose: RollPurpose::Jail } => "jail",
        Phase::Roll { purpose: RollPurpose::Path } => "path",
        Phase::Keep { .. } => "keep",
        Phase::Move { .. } => "move",
        Phase::Choose { .. } => "choose",
        Phase::Draw { .. } => "draw",
        Phase::Pick => "pick",
        Phase::Challenge { .. } => "challenge",
        Phase::Over { .. } => "over",
        other => panic!("{other:?} needs a name, and a board that has it"),
    }
}

fn tile(id: usize, fields: &str) -> String {
    format!(r#"{{"id": {id}, "x": {id}, "y": 0, {fields}}}"#)
}

/// Two pieces each, captures, a die to keep, a fork and cards. Side `n` starts on tile `100 + n`.
pub(super) fn sided_board(sides: usize) -> BoardPack {
    let start = |side| tile(100 + side, &format!(r#""type": "start", "side": {side}, "connections": [1]"#));
    let finish = |side| tile(200 + side, &format!(r#""type": "finish", "side": {side}"#));
    let card = r#""action": {"type": "DRAW_CARD", "deck": "luck"}"#;
    let mut tiles: Vec<_> = (0..sides).map(start).chain((0..sides).map(finish)).collect();
    tiles.extend([
        tile(1, r#""connections": [2, 3]"#),
        tile(2, &format!(r#""connections": [3], {card}"#)),
        tile(3, r#""connections": [4]"#),
        tile(4, &format!(r#""connections": [5], {card}"#)),
        tile(5, r#""connections": [6]"#),
        tile(6, &format!(r#""connections": {:?}"#, Vec::from_iter(200..200 + sides))),
    ]);
    pack(&format!(
        r#"{{"version": 2, "rules": {{"dice": [4, 4], "keep_one": true, "pieces": 2, "meet": "capture"}},
            "decks": {{"luck": [{{"text": "On!", "action": {{"type": "MOVE_FORWARD", "steps": 1}}, "copies": 2}},
                {{"text": "Again!", "action": {{"type": "PLAY_AGAIN"}}}}, {{"text": "Nothing."}}]}},
            "tiles": [{}]}}"#,
        tiles.join(",")
    ))
}

/// One piece each, two dice that are added up, swaps, pushes, cards, a jail and a roll for the path.
pub(super) fn swapping_board() -> BoardPack {
    let actions = [
        r#"{"type": "SWAP_PLACES"}"#,
        r#"{"type": "DRAW_CARD", "deck": "luck"}"#,
        r#"{"type": "JAIL", "max_turns": 2}"#,
        r#"{"type": "ROLL_FOR_PATH", "outcomes": [{"faces": [2], "target": 9}, {"faces": [4], "target": 11}]}"#,
        r#"{"type": "PUSH_BACK", "steps": 2}"#,
    ];
    let between = |id: usize| {
        let action = if id < 9 { actions[id % actions.len()] } else { "null" };
        tile(id, &format!(r#""connections": [{}], "action": {action}"#, id + 1))
    };
    let ends = [tile(0, r#""type": "start", "connections": [1]"#), tile(14, r#""type": "finish""#)];
    pack(&format!(
        r#"{{"version": 2, "rules": {{"dice": [[0, 1, 2], 3]}},
            "decks": {{"luck": [{{"text": "Swap!", "action": {{"type": "SWAP_PLACES"}}}}, {{"text": "Nothing."}}]}},
            "tiles": [{}]}}"#,
        ends.into_iter().chain((1..14).map(between)).collect::<Vec<_>>().join(",")
    ))
}

pub(super) fn rules(pack: &BoardPack, keep_one: bool, captures: bool, pieces: u8) -> HouseRules {
    let mut rules = pack.board().house_rules();
    (rules.keep_one, rules.captures, rules.pieces) = (keep_one, captures, pieces);
    rules
}

impl World {
    /// A lobby in which everyone has this board.
    pub(super) fn lobby_on(board: &BoardPack, names: &[&str]) -> Self {
        let mut world = Self::lobby(names);
        world.command(HOST, Command::SetBoard(board.clone()));
        world.run(500);
        world
    }

    pub(super) fn game_on(board: &BoardPack, names: &[&str]) -> Self {
        let mut world = Self::lobby_on(board, names);
        world.command(HOST, Command::Start);
        world.run(100);
        world
    }

    /// Whoever may answer does, once.
    pub(super) fn answer_once(&mut self) {
        let decides =
            |tab: &usize| self.tabs[*tab].peer.as_ref().is_some_and(|peer| peer.decider().is_some());
        if let Some(tab) = (0..self.tabs.len()).find(decides) {
            let answer = any_answer(self.tabs[tab].peer.as_ref().unwrap(), &mut self.rng);
            self.command(tab, answer);
        }
        self.run(100);
    }

    /// Checks that a tab's record, as text and on the file's own board, leads to the game that it shows.
    #[track_caller]
    pub(super) fn checked_record(&self, tab: usize) -> Record {
        let (view, pack) = (self.view(tab), self.peer(tab).local.pack.as_ref().unwrap());
        let record: Record =
            view.record().expect("a finished game has a record").to_string().parse().unwrap();
        assert_eq!(record.play(pack.original_board()).ok().map(|(_, game)| game), view.game, "{record}");
        record
    }
}
