//! The Game of the Goose: the traditional spiral of 63 tiles, played with one die.

mod picture;

pub(crate) use picture::paint;

use ggboard_rules::FinishRule;
use ggboard_rules::model::PlainAction;

use crate::board::{Board, PLAY_AGAIN, TO_START, back_to, forward_to, jail, race, single_path, skip, text};

#[rustfmt::skip]
const SPIRAL: [(u16, u16); 64] = [
    (370, 807), (460, 828), (552, 837), (645, 834), (737, 819), (825, 792), (908, 751), (983, 697),
    (1045, 628), (1089, 546), (1105, 455), (1092, 364), (1051, 281), (989, 212), (913, 159), (829, 121),
    (739, 98), (647, 88), (554, 91), (463, 108), (375, 139), (295, 185), (226, 247), (177, 325),
    (157, 415), (173, 506), (221, 585), (290, 646), (372, 690), (461, 716), (553, 727), (646, 724),
    (736, 705), (822, 669), (898, 617), (955, 544), (980, 456), (961, 366), (905, 293), (828, 241),
    (741, 210), (649, 198), (557, 202), (467, 223), (383, 263), (315, 326), (282, 412), (305, 500),
    (371, 564), (455, 602), (547, 617), (639, 613), (729, 589), (807, 541), (854, 463), (828, 378),
    (751, 327), (660, 308), (568, 312), (480, 339), (412, 400), (441, 479), (528, 508), (600, 435),
];

const GEESE: [u32; 13] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];

/// The tile, its sprite, its action, and its message in English and Portuguese.
#[rustfmt::skip]
fn places() -> [(u32, &'static str, PlainAction, &'static str, &'static str); 6] { [
    (6, "bridge", forward_to(12),
        "The bridge cuts the trip short: on to 12.",
        "A ponte encurta o caminho: siga para a 12."),
    (19, "inn", skip(2),
        "The inn's bed is too soft. Rest for two turns.",
        "A cama da estalagem é boa demais. Descanse duas rodadas."),
    (31, "well", jail(&[6]),
        "Splash, the well! Climb out on a 6, or wait three turns.",
        "Tchibum, o poço! Tire 6 para subir, ou espere três rodadas."),
    (42, "maze", back_to(30),
        "The maze lets you out at 30.",
        "O labirinto devolve você à 30."),
    (52, "prison", jail(&[6]),
        "The cell clicks shut. A 6 opens it; else three turns.",
        "A cela trancou. Um 6 abre a porta; senão, três rodadas."),
    (58, "skull", TO_START,
        "The skull grins. All over again, from the start.",
        "A caveira sorri. Tudo de novo, desde a partida."),
] }

pub(crate) fn board() -> Board {
    let mut board = Board {
        id: "goose",
        version: 1,
        name: text("Game of the Goose", "Jogo do Ganso"),
        size: (1200, 900),
        tile_radius: 32,
        decks: None,
        rules: race(FinishRule::Bounce),
        tiles: single_path(SPIRAL.into_iter().map(|(x, y)| (x.into(), y.into()))),
    };
    for id in GEESE {
        let message = text("A goose gives you a lift. Roll again!", "Um ganso dá carona. Role de novo!");
        board.set_special(id, PLAY_AGAIN, message);
    }
    for (id, _, action, en, pt) in places() {
        board.set_special(id, action, text(en, pt));
    }
    board.set_message(63, text("You have reached the geese's garden!", "Você chegou ao jardim dos gansos!"));
    board
}
