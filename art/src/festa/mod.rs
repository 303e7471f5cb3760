//! Festa: a party game at a June fair, with a choice of dice, cards, swaps and challenges.

mod cards;
mod picture;

pub(crate) use picture::paint;

use ggboard_rules::model::{ActionKind, DieFile, GameChoice, PlainAction, RulesFile};
use ggboard_rules::{FinishRule, Minigame};

use crate::board::{Board, PLAY_AGAIN, back_to, forward_to, race, single_path, skip, text};
use crate::curve::{Curve, Point};

const LAST: u32 = 64;

#[rustfmt::skip]
const CORNERS: [Point; 20] = [
    (92.0, 822.0), (400.0, 846.0), (760.0, 800.0), (1126.0, 858.0), (1126.0, 650.0),
    (780.0, 646.0), (420.0, 700.0), (70.0, 690.0), (70.0, 496.0),
    (420.0, 544.0), (780.0, 490.0), (1126.0, 530.0), (1126.0, 336.0),
    (780.0, 334.0), (420.0, 390.0), (70.0, 380.0), (70.0, 186.0),
    (400.0, 232.0), (720.0, 180.0), (930.0, 206.0),
];

const CARDS: [u32; 12] = [2, 4, 11, 14, 20, 25, 31, 36, 44, 49, 55, 60];
const SWAPS: [u32; 3] = [17, 34, 52];
/// Each with its game. Where a game has no name, the table takes the one that it has gone longest without.
const CHALLENGES: [(u32, &str); 6] =
    [(6, "gems"), (15, "any"), (23, "marbles"), (38, "duel"), (46, "any"), (57, "any")];

fn way() -> Curve {
    Curve::rounded(&CORNERS)
}

#[rustfmt::skip]
fn places() -> [(u32, PlainAction, &'static str, &'static str); 11] { [
    (8, forward_to(12), "The sack race is yours: hop on to 12.", "Você vence a corrida de saco: pule para a 12."),
    (9, skip(1), "Hot corn cake! Miss a turn to eat it.", "Bolo de milho quentinho! Fique uma rodada comendo."),
    (21, PLAY_AGAIN, "The accordion strikes up. Roll again!", "A sanfona puxou o forró. Role de novo!"),
    (27, cards::push(3), "Bullseye at the tin cans! Send a rival back 3.", "Na mosca, nas latas! Mande um rival voltar 3."),
    (29, back_to(24), "“The bridge is down!” Back to 24.", "“A ponte quebrou!” Volte para a 24."),
    (40, forward_to(43), "You leap the embers, and land on 43.", "Você pula a brasa e cai na 43."),
    (42, skip(1), "The fair's sheriff locks you up for a turn.", "A cadeia da festa prende você por uma rodada."),
    (48, cards::push(4), "Your hoop rings a rival, who goes back 4.", "Sua argola laça um rival, que volta 4."),
    (54, back_to(47), "The greasy pole is too slippery. Down to 47.", "O pau de sebo escorrega demais. Desça para a 47."),
    (61, back_to(56), "“Here comes the rain!” Run back to 56.", "“Olha a chuva!” Corra de volta para a 56."),
    (63, back_to(58), "“A snake!” It is a fib, but you are back on 58.", "“Olha a cobra!” É mentira, mas você já voltou para a 58."),
] }

pub(crate) fn board() -> Board {
    let way = way();
    let mut board = Board {
        id: "festa",
        version: 2,
        name: text("Festa", "Festa Junina"),
        size: (1200, 900),
        tile_radius: 32,
        rules: RulesFile {
            dice: [6, 6].into_iter().map(DieFile::Sides).collect(),
            keep_one: true.into(),
            challenge_every: 3.into(),
            ..race(FinishRule::Reach)
        },
        decks: Some(cards::decks()),
        tiles: single_path((0..LAST + 1).map(|id| way.at(f64::from(id) / f64::from(LAST)).0)),
    };
    for id in CARDS {
        let draw = PlainAction { deck: cards::DECK.into(), ..PlainAction::new(ActionKind::DrawCard) };
        board.set_special(id, draw, text("The fishing stall: hook a card.", "Pescaria: fisgue uma carta."));
    }
    for id in SWAPS {
        let message =
            text("Change partners! Swap places with a rival.", "Troca de par! Troque de lugar com um rival.");
        board.set_special(id, cards::SWAP, message);
    }
    for (id, game) in CHALLENGES {
        let challenge = PlainAction {
            game: GameChoice(Minigame::with_id(game)),
            ..PlainAction::new(ActionKind::Challenge)
        };
        board.set_special(
            id,
            challenge,
            text("Roll up, everyone: a challenge!", "Chega mais, pessoal: é desafio!"),
        );
    }
    for (id, action, en, pt) in places() {
        board.set_special(id, action, text(en, pt));
    }
    board.set_message(LAST, text("You light the great bonfire!", "Você acende a grande fogueira!"));
    board
}
