//! What happens on Mapa Urbano's twenty special tiles.

use ggboard_rules::model::{ActionKind, PlainAction};

use crate::board::{PLAY_AGAIN, TO_START, back_to, forward_to, jail, skip};

fn taxi_ride() -> PlainAction {
    let outcomes = (1..).zip([38, 38, 38, 55, 55, 55]).collect();
    PlainAction { outcomes, ..PlainAction::new(ActionKind::RollForPath) }
}

/// The tile, its action, and its message in English and Portuguese.
#[rustfmt::skip]
pub(super) fn all() -> [(u32, PlainAction, &'static str, &'static str); 20] { [
    (3, PLAY_AGAIN,
        "Warm cheese bread from the bakery! Roll again.",
        "Pão de queijo quentinho na padaria! Jogue de novo."),
    (5, skip(1),
        "Red light! Miss a turn.",
        "Semáforo fechado! Fique uma rodada sem jogar."),
    (15, TO_START,
        "Time for ice cream, but your wallet is at home! Back to the start.",
        "Hora do sorvete, mas a carteira ficou em casa! Volte ao início."),
    (17, skip(1),
        "A family of ducks is crossing. Wait a turn for the last duckling.",
        "Uma família de patos está atravessando. Espere uma rodada até o último patinho passar."),
    (19, back_to(16),
        "A fallen tree blocks the path. Go back to 16.",
        "Uma árvore caiu no caminho. Volte para a casa 16."),
    (25, forward_to(28),
        "Green lights all along the avenue! Go on to 28.",
        "Onda verde na avenida! Avance até a casa 28."),
    (33, skip(1),
        "They need one more for football, and you can't say no. Miss a turn.",
        "Falta um na pelada, e você não resiste. Fique uma rodada sem jogar."),
    (37, skip(2),
        "The barrier is down: a long train is coming. Miss two turns.",
        "A cancela baixou: lá vem o trem! Fique duas rodadas sem jogar."),
    (41, forward_to(47),
        "You catch the train just in time. Ride to 47.",
        "Você pegou o trem bem na hora. Siga até a casa 47."),
    (43, skip(1),
        "School is out! Wait a turn at the crosswalk.",
        "Saída da escola! Espere uma rodada na faixa de pedestres."),
    (45, taxi_ride(),
        "The taxi driver says he knows a shortcut. Roll: 1 to 3 takes you back to 38, 4 to 6 to 55.",
        "O taxista jura que conhece um atalho. Jogue o dado: de 1 a 3, casa 38; de 4 a 6, casa 55."),
    (50, back_to(44),
        "Roadworks! The detour takes you back to 44.",
        "Obras na pista! O desvio leva você de volta à casa 44."),
    (52, jail(&[5, 6]),
        "A police car pulls you over. Roll a 5 or 6 to drive on, or wait three turns.",
        "Blitz! A viatura mandou encostar. Tire 5 ou 6 para seguir, ou espere três rodadas."),
    (56, PLAY_AGAIN,
        "A snack and sugarcane juice at the street market. Roll again!",
        "Pastel e caldo de cana na feira. Jogue de novo!"),
    (62, forward_to(65),
        "A full tank at the petrol station! Speed on to 65.",
        "Tanque cheio no posto! Acelere até a casa 65."),
    (64, forward_to(69),
        "The bus is on time for once. Ride to 69.",
        "Milagre: o ônibus chegou na hora! Vá até a casa 69."),
    (74, skip(2),
        "A flat tyre! Spend two turns at the repair shop.",
        "Pneu furado! Passe duas rodadas na borracharia."),
    (79, back_to(76),
        "A big wave sweeps the boardwalk. Run back to 76!",
        "Uma onda enorme varreu a passarela. Corra de volta para a casa 76!"),
    (81, skip(1),
        "A seagull has stolen your hat! Lose a turn chasing it.",
        "Uma gaivota levou o seu chapéu! Perca uma rodada correndo atrás dela."),
    (85, PLAY_AGAIN,
        "Ice-cold coconut water. Roll again!",
        "Água de coco geladinha. Jogue de novo!"),
] }
