//! A game of version 2 as a value: its events, its stored forms, its record, and boards that it is not for.

use ggboard_rules::{Board, Bot, Event, Game, Match, Record, Rng, Seat, Step, TileId};

use crate::lively_boards::boards;
use crate::sketch::seat;
use crate::state::{any_input, decode, encode};

/// Moves after which a game is left.
const MOVES: usize = 120;

fn opening(board: &Board, rng: &mut Rng) -> Game {
    let players = 1 + rng.below(board.most_seats());
    Game::with_first(board, players, seat(rng.below(players))).unwrap()
}

fn pieces(board: &Board, game: &Game) -> Vec<Vec<TileId>> {
    game.seats().map(|seat| game.pieces(board, seat).collect()).collect()
}

/// What a table shows, from events alone.
struct Shown {
    pieces: Vec<Vec<TileId>>,
    lifted: usize,
}

impl Shown {
    fn show(&mut self, event: Event) {
        let (piece, from, to) = match event {
            Event::Lifted { piece, .. } => return self.lifted = piece.into(),
            Event::Captured { piece, from, to, .. } => (piece.into(), from, to),
            Event::Stepped { from, to, .. }
            | Event::Jumped { from, to, .. }
            | Event::Blocked { from, to, .. }
            | Event::Overshot { from, to, .. } => (self.lifted, from, to),
            _ => return,
        };
        assert_eq!(std::mem::replace(&mut self.pieces[event.seat().index()][piece], to), from);
    }
}

#[test]
fn through_any_comings_and_goings_events_stored_forms_and_the_record_give_the_game() {
    let mut rng = Rng::new(1);
    for (sketch, board) in boards().take(300) {
        let mut game = opening(&board, &mut rng);
        let mut record = Record::new(game.players(), game.active().unwrap());
        let mut shown = Shown { pieces: pieces(&board, &game), lifted: 0 };
        for _ in 0..MOVES {
            let Some(input) = any_input(&board, &game, &mut rng) else { break };
            let someone = seat(rng.below(game.players()));
            let (step, events) = match rng.below(40) {
                0 => (Step::Absent(someone), game.set_absent(&board, someone, true).ok()),
                1..4 => (Step::Back(someone), game.set_absent(&board, someone, false).ok()),
                4 if game.players() > 1 => {
                    shown.pieces.remove(someone.index());
                    (Step::Remove(someone), game.remove(&board, someone).ok())
                }
                5 if game.players() < board.most_seats() => {
                    let side = game.join(&board).map(|joiner| game.side(joiner)).unwrap();
                    shown.pieces.push(vec![board.start_of(side).unwrap(); board.pieces()]);
                    (Step::Join, None)
                }
                _ => (Step::Input(input), Some(game.apply(&board, input).unwrap())),
            };
            record.push(step);
            events.into_iter().flatten().for_each(|event| shown.show(event));
            assert!(game.fits(&board) && shown.pieces == pieces(&board, &game), "{record} on {}", sketch.0);
            assert_eq!(decode(&encode(&game)).as_ref(), Some(&game));
        }
        assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
        assert_eq!(record.to_string().parse::<Record>().unwrap().play(&board).unwrap().1, game);
    }
}

#[test]
fn a_board_that_is_sent_or_written_out_plays_the_same_games() {
    let game = |board: &Board| {
        let (mut game, mut rng) = (Game::new(board, 2).unwrap(), Rng::new(2));
        let moves = (0..MOVES).map_while(|_| {
            let input = any_input(board, &game, &mut rng)?;
            Some(Vec::from_iter(game.apply(board, input).unwrap()))
        });
        (board.public(), Vec::from_iter(moves))
    };
    for (_, board) in boards().take(200) {
        let sent = serde_json::to_string(&board.public()).unwrap();
        let sent =
            serde_json::from_str::<ggboard_rules::PublicBoard>(&sent).unwrap().into_board(None).unwrap();
        let written = Board::read(board.to_file().as_bytes()).unwrap();
        assert_eq!([game(&sent), game(&written)], [game(&board), game(&board)]);
    }
}

#[test]
fn a_damaged_game_or_another_boards_never_panics_and_one_that_fits_keeps_fitting() {
    let (mut rng, mut verdicts) = (Rng::new(3), [0; 2]);
    let all = Vec::from_iter(boards().take(150).map(|(_, board)| board));
    for board in &all {
        let mut game = opening(board, &mut rng);
        for _ in 0..MOVES {
            let Some(input) = any_input(board, &game, &mut rng) else { break };
            game.apply(board, input).unwrap();
            let mut bytes = encode(&game);
            let (damaged, range) = (rng.below(bytes.len()), [4, 40, 256][rng.below(3)]);
            bytes[damaged] = rng.below(range) as u8;
            let forged = decode::<Game>(&bytes).map(|forged| (forged, board));
            for (mut game, board) in forged.into_iter().chain([(game.clone(), &all[rng.below(all.len())])]) {
                let fits = game.fits(board);
                verdicts[usize::from(fits)] += 1;
                for _ in 0..5 {
                    _ = (pieces(board, &game), game.move_origin(board), game.phase());
                    let answer = any_input(board, &game, &mut rng);
                    assert!(!fits || answer.is_some() || game.winner().is_some(), "{game:?}");
                    let applied =
                        game.apply(board, answer.unwrap_or(input)).map(|events| events.into_iter().count());
                    assert!(!fits || answer.is_none() || applied.is_ok(), "{game:?}");
                    _ = game.set_absent(board, seat(rng.below(4)), rng.below(2) == 0);
                    assert!(!fits || game.fits(board), "{game:?}");
                }
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 1000), "{verdicts:?}");
}

/// Written when forks were all that there was to decide.
struct FirstWay;

impl Bot for FirstWay {
    fn choose(&mut self, board: &Board, game: &Game, _: &mut Rng) -> TileId {
        game.options(board)[0]
    }
}

#[test]
fn a_bot_that_knows_only_forks_plays_every_board_and_ends_the_built_in_ones() {
    let winner = |board: &Board, rolls| -> Option<Seat> {
        let mut table =
            Match::new(board, vec![Box::new(FirstWay), Box::new(FirstWay)]).unwrap().max_rolls(rolls);
        table.play(1).unwrap().winner()
    };
    assert!(boards().take(200).filter_map(|(_, board)| winner(&board, 300)).count() > 100);
    for name in ["ludo", "ur", "goose"] {
        assert!(winner(&Board::built_in(name).unwrap(), 10_000).is_some(), "{name}");
    }
}
