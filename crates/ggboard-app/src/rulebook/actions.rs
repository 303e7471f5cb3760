//! What tiles and cards tell a player to do. No other file of the rulebook looks inside an [`Action`].

use ggboard_rules::shorten::shortened;
use ggboard_rules::{Action, Board, Card, Challenge, Meet, Tile, TileId, limits};

use super::lists::{labels, naming, numbers};
use super::meeting::holds;
use super::words::{Orders, Words};
use crate::language::fill;

/// Tiles of one kind that differ in more ways than this, as ladders do, are summed up in one rule.
const MOST_VARIETIES: usize = 3;
/// A roll for the way with more places to go than this is not spelt out.
const MOST_PATHS: usize = 6;

/// Actions that one sentence can sum up.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Again,
    Draw,
    Ahead,
    Behind,
    ToStart,
    Path,
    Skip,
    Jail,
    Swap,
    Push,
    Question,
    Challenge,
    Unknown,
}

#[deny(clippy::wildcard_enum_match_arm)]
fn kind(action: &Action) -> Kind {
    match action {
        Action::PlayAgain => Kind::Again,
        Action::DrawCard { .. } => Kind::Draw,
        Action::MoveForward { .. } | Action::Advance { .. } => Kind::Ahead,
        Action::MoveBack { .. } | Action::Retreat { .. } => Kind::Behind,
        Action::GoToStart => Kind::ToStart,
        Action::RollForPath { .. } => Kind::Path,
        Action::SkipTurn { .. } => Kind::Skip,
        Action::Jail { .. } => Kind::Jail,
        Action::SwapPlaces => Kind::Swap,
        Action::PushBack { .. } => Kind::Push,
        Action::Question => Kind::Question,
        Action::Challenge { .. } => Kind::Challenge,
        _ => Kind::Unknown,
    }
}

fn label(board: &Board, tile: TileId) -> &str {
    board.tile(tile).map_or("", Tile::label)
}

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn order(action: &Action, board: &Board, words: &Orders) -> String {
    let tiles = |count: u32| fill(if count == 1 { words.one_tile } else { words.tiles }, &[&count]);
    let turns = |count: u8| fill(if count == 1 { words.one_turn } else { words.turns }, &[&count]);
    let jump =
        |sentence, value: &str, again| fill(sentence, &[&value]) + if again { words.then_again } else { "" };
    match *action {
        Action::MoveForward { target, again, .. } => jump(words.ahead_to, label(board, target), again),
        Action::MoveBack { target, again, .. } => jump(words.back_to, label(board, target), again),
        Action::Advance { steps, again, .. } => jump(words.ahead_by, &tiles(steps), again),
        Action::Retreat { steps, again, .. } => jump(words.back_by, &tiles(steps), again),
        Action::GoToStart => words.to_start.to_owned(),
        Action::SkipTurn { turns: count, .. } => fill(words.miss, &[&turns(count)]),
        Action::PlayAgain => words.again.to_owned(),
        Action::RollForPath { .. } => words.path.to_owned(),
        Action::Jail { rolls, max_turns, .. } => {
            let sentence = if rolls.is_empty() { words.miss } else { words.jail };
            fill(sentence, &[&turns(max_turns), &numbers(&mut rolls.iter(), words)])
        }
        Action::DrawCard { deck, .. } => match board.decks().get(usize::from(deck)) {
            Some(deck) if board.decks().len() > 1 => {
                fill(words.draw_from, &[&shortened(deck.name(), limits::LABEL_CHARS_IN_TEXT)])
            }
            _ => words.draw.to_owned(),
        },
        Action::SwapPlaces => words.swap.to_owned(),
        Action::PushBack { steps, .. } => fill(words.push, &[&tiles(steps)]),
        Action::Question => words.question.to_owned(),
        Action::Challenge { .. } => words.challenge.to_owned(),
        _ => words.surprise.to_owned(),
    }
}

/// A tile's order, with what each verdict does, or where each roll for the way leads.
fn tile_order(tile: &Tile, board: &Board, words: &Words) -> Option<String> {
    let mut sentence = order(tile.action()?, board, words.orders);
    for (right, then) in [(true, words.if_right), (false, words.if_wrong)] {
        let action = tile.stakes().and_then(|stakes| stakes.after(right));
        sentence.extend(action.map(|action| fill(then, &[&order(action, board, words.orders)])));
    }
    if let Some(Action::Challenge { challenge, .. }) = tile.action() {
        sentence += &terms(challenge, words);
    }
    let mut targets = Vec::new();
    for &(_, target) in tile.outcomes() {
        if !targets.contains(&target) {
            targets.push(target);
        }
    }
    if targets.len() <= MOST_PATHS {
        for target in targets {
            let mut rolls = tile.outcomes().iter().filter(|(_, to)| *to == target).map(|&(roll, _)| roll);
            sentence += &fill(words.path_to, &[&numbers(&mut rolls, words.orders), &label(board, target)]);
        }
    }
    Some(sentence)
}

/// A challenge's game, if it names one, and its prizes.
fn terms(challenge: &Challenge, words: &Words) -> String {
    let game = challenge.game().map(|game| fill(words.game_is, &[&game.title(words.language)]));
    let prizes = Vec::from_iter(challenge.prizes().iter().map(|steps| format!("+{steps}")));
    let prizes = (!prizes.is_empty()).then(|| fill(words.prizes, &[&prizes.join(", ")]));
    game.into_iter().chain(prizes).collect()
}

pub(super) fn by_rounds(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let rounds = board.challenge_every();
    let rule = fill(if rounds == 1 { words.after_each_round } else { words.after_rounds }, &[&rounds]);
    rules.extend((rounds > 0).then(|| rule + &terms(&Challenge::default(), words)));
}

pub(super) fn on_tiles(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let summaries = [
        (Kind::Again, words.orders.again),
        (Kind::Draw, words.orders.draw),
        (Kind::Ahead, words.any_ahead),
        (Kind::Behind, words.any_back),
        (Kind::ToStart, words.orders.to_start),
        (Kind::Path, words.orders.path),
        (Kind::Skip, words.any_miss),
        (Kind::Jail, words.any_jail),
        (Kind::Swap, words.orders.swap),
        (Kind::Push, words.any_push),
        (Kind::Question, words.orders.question),
        (Kind::Challenge, words.orders.challenge),
    ];
    for (wanted, summary) in summaries {
        let is_wanted = |tile: &Tile| tile.action().is_some_and(|action| kind(action) == wanted);
        let order_of = |tile: &Tile| if is_wanted(tile) { tile_order(tile, board, words) } else { None };
        let mut orders = Vec::new();
        for order in board.tiles().iter().filter_map(order_of) {
            if orders.len() <= MOST_VARIETIES && !orders.contains(&order) {
                orders.push(order);
            }
        }
        let mut tell = |meant: &dyn Fn(&Tile) -> bool, order: &str| {
            rules.extend(labels(board, meant, words).map(|tiles| naming(words.on_tiles, &tiles) + order));
        };
        if orders.len() > MOST_VARIETIES {
            tell(&is_wanted, summary);
        } else {
            orders.iter().for_each(|order| tell(&|tile| order_of(tile).as_ref() == Some(order), order));
        }
    }
}

/// What players ask once the actions meet the other rules.
pub(super) fn fine_print(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let any = |kinds: &[Kind]| {
        let on_cards = board.decks().iter().flat_map(|deck| deck.cards()).filter_map(Card::action);
        let stakes = board.tiles().iter().filter_map(Tile::stakes);
        let on_verdicts = stakes.flat_map(|stakes| [true, false].map(|right| stakes.after(right))).flatten();
        board
            .tiles()
            .iter()
            .filter_map(Tile::action)
            .chain(on_cards)
            .chain(on_verdicts)
            .any(|action| kinds.contains(&kind(action)))
    };
    if any(&[Kind::Draw]) {
        rules.push(words.reshuffle.to_owned());
    }
    if any(&[Kind::Ahead, Kind::Behind, Kind::Path, Kind::Swap, Kind::Push])
        || board.minigames().next().is_some()
    {
        let captures = board.tiles().iter().any(|tile| holds(board, tile, Meet::Capture));
        rules.push([words.jumps, if captures { words.jumps_spare } else { "" }].concat());
    }
    if !board.rolls_again().is_empty() && any(&[Kind::Skip, Kind::Jail]) {
        rules.push(words.no_extra_roll.to_owned());
    }
}
