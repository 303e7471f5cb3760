//! The game as a value: inputs, errors, size, serialization, and the dice.

use std::collections::HashSet;

use ggboard_rules::{Board, Bot, Event, Face, Game, IllegalInput, Input, Policy, Rng, TileId};

use crate::random_boards::valid_boards;
use crate::sketch::{line, roll, seat};

pub fn encode(value: impl serde::Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

pub fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::serde::decode_from_slice(bytes, bincode::config::standard()).ok().map(|(value, _)| value)
}

pub fn any_input(board: &Board, game: &Game, rng: &mut Rng) -> Option<Input> {
    game.legal_inputs(board).nth(rng.below(game.legal_inputs(board).count())).map(|(input, _)| input)
}

#[test]
fn an_illegal_input_is_an_error_that_changes_nothing() {
    let board = line(6).connect(1, &[2, 4]);
    for (moves, input, error) in [
        ("", Input::Choose(TileId(1)), IllegalInput::RollDue),
        ("r3", roll(1), IllegalInput::ChoiceDue),
        ("r3", Input::Choose(TileId(3)), IllegalInput::NotOffered(TileId(3))),
        ("r6 c2", roll(1), IllegalInput::GameOver),
    ] {
        let mut play = board.play(2, moves);
        let before = play.game.clone();
        assert_eq!(play.game.apply(&play.board, input).err(), Some(error));
        assert_eq!(play.game, before);
    }
}

#[test]
fn legal_inputs_are_six_equal_rolls_or_the_forks_connections_or_none() {
    let inputs = |moves| {
        let play = line(6).connect(1, &[4, 2]).play(1, moves);
        play.game.legal_inputs(&play.board).collect::<Vec<_>>()
    };
    assert_eq!(inputs(""), Face::ALL.map(|face| (Input::Roll(face), Some(1.0 / 6.0))));
    assert_eq!(inputs("r3"), [4, 2].map(|id| (Input::Choose(TileId(id)), None)));
    assert_eq!(inputs("r6 c2"), []);
}

#[test]
fn two_ways_to_one_position_give_equal_games() {
    let games = ["r1 r2 r3 r4", "r3 r5 r1 r1"].map(|moves| line(30).play(2, moves).game);
    assert_eq!(HashSet::from(games).len(), 1);
}

#[test]
fn a_game_is_small_in_memory_and_in_bincode() {
    let play = line(9000).forward(1, 8000).play(8, &"r1 ".repeat(8));
    assert!(size_of::<Game>() < 64);
    assert!(encode(&play.game).len() <= 56);
    assert_eq!(decode(&encode(&play.game)), Some(play.game));
    assert_eq!(decode(&encode(&play.events)), Some(play.events));
}

#[test]
fn playing_and_reading_events_allocates_nothing() {
    let (board, mut rng) = (valid_boards().nth(3).unwrap(), Rng::new(1));
    let mut events = 0;
    let allocations = allocation_counter::measure(|| {
        let mut game = Game::new(&board, 8).unwrap();
        while let Some(input) = any_input(&board, &game, &mut rng) {
            events += game.apply(&board, input).unwrap().into_iter().count();
        }
    });
    assert!(events > 10);
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn events_alone_lead_to_the_positions_through_any_comings_and_goings() {
    let mut rng = Rng::new(2);
    for board in valid_boards().take(200) {
        let mut game = Game::new(&board, 1 + rng.below(8)).unwrap();
        let mut shown = vec![board.start(); game.players()];
        while let Some(input) = any_input(&board, &game, &mut rng) {
            let someone = seat(rng.below(game.players()));
            let events = match rng.below(30) {
                0 | 1 => game.set_absent(&board, someone, rng.below(3) == 0).ok(),
                2 => game.remove(&board, someone).ok().inspect(|_| _ = shown.remove(someone.index())),
                3 => {
                    shown.extend(game.join(&board).ok().map(|_| board.start()));
                    None
                }
                _ => Some(game.apply(&board, input).unwrap()),
            };
            for event in events.into_iter().flatten() {
                if let Event::Stepped { from, to, .. }
                | Event::Jumped { from, to, .. }
                | Event::Overshot { from, to, .. } = event
                {
                    assert_eq!(std::mem::replace(&mut shown[event.seat().index()], to), from);
                }
            }
            assert_eq!(game.seats().flat_map(|seat| game.position(&board, seat)).collect::<Vec<_>>(), shown);
            assert!(game.fits(&board));
        }
    }
}

#[test]
fn a_game_does_not_fit_a_board_that_lacks_its_tiles() {
    let (mut play, small) = (line(30).play(1, "r6 r6"), line(6).board());
    assert!(play.game.fits(&play.board) && !play.game.fits(&small));
    assert_eq!(play.game.apply(&small, roll(1)).err(), Some(IllegalInput::WrongBoard));
}

#[test]
fn a_damaged_state_never_panics_and_one_that_fits_keeps_fitting() {
    let mut rng = Rng::new(3);
    let (mut fitting, mut unfitting) = (0, 0);
    for board in valid_boards().take(40) {
        let mut bot = Policy::Optimal.table_bot(&board);
        let mut game = Game::new(&board, 3).unwrap();
        while let Some(input) = any_input(&board, &game, &mut rng) {
            game.apply(&board, input).unwrap();
            let mut bytes = encode(&game);
            let (damaged, range) = (rng.below(bytes.len()), [4, 40, 256][rng.below(3)]);
            bytes[damaged] = rng.below(range) as u8;
            let Some(mut forged) = decode::<Game>(&bytes) else { continue };
            let fits = forged.fits(&board);
            *(if fits { &mut fitting } else { &mut unfitting }) += 1;
            for _ in 0..10 {
                let choice = Input::Choose(bot.choose(&board, &forged, &mut rng));
                for input in [choice, Input::Roll(rng.face())] {
                    _ = forged.apply(&board, input).map(|events| events.into_iter().count());
                }
                _ = forged.set_absent(&board, seat(rng.below(4)), rng.below(2) == 0);
                assert!(!fits || forged.fits(&board), "{forged:?}");
            }
        }
    }
    assert!(fitting > 100 && unfitting > 100, "{fitting} fit, and {unfitting} did not");
}

#[test]
fn six_hundred_thousand_rolls_pass_a_chi_square_test() {
    let (mut rng, mut counts) = (Rng::new(4), [0.0_f64; 6]);
    (0..600_000).for_each(|_| counts[usize::from(rng.face().get()) - 1] += 1.0);
    let chi_square: f64 = counts.iter().map(|count| (count - 100_000.0).powi(2) / 100_000.0).sum();
    // Five degrees of freedom pass this once in a thousand.
    assert!(chi_square < 20.5, "{chi_square}");
}

#[test]
fn each_face_takes_an_equal_share_of_the_numbers_and_the_rest_are_drawn_again() {
    let share = u32::MAX / 6;
    for face in Face::ALL {
        let first = share * u32::from(face.get() - 1);
        assert_eq!([first, first + share - 1].map(|number| Face::from_random(|| number)), [face; 2]);
    }
    let mut numbers = [6 * share, u32::MAX, 0].into_iter();
    assert_eq!(Face::from_random(|| numbers.next().unwrap()).get(), 1);
}
