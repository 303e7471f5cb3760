//! What can be hooked at the fishing stall.

use ggboard_rules::model::{ActionFile, ActionKind, CardFile, Count, Decks, PlainAction};

use crate::board::{PLAY_AGAIN, skip, text};

pub(super) const DECK: &str = "Festa";

pub(super) const SWAP: PlainAction = PlainAction::new(ActionKind::SwapPlaces);

fn by_steps(kind: ActionKind, steps: u32) -> PlainAction {
    PlainAction::new(kind).with_count(Count::Steps, steps)
}

pub(super) fn push(steps: u32) -> PlainAction {
    by_steps(ActionKind::PushBack, steps)
}

pub(super) fn decks() -> Decks {
    let [ahead, back] =
        [ActionKind::MoveForward, ActionKind::MoveBack].map(|kind| move |steps| by_steps(kind, steps));
    #[rustfmt::skip]
    let cards = [
        (ahead(2), "Popcorn! You jump with it.", "Pipoca! Você pula junto."),
        (ahead(3), "You lead the square dance.", "Você puxa a quadrilha."),
        (ahead(3), "A secret admirer sends you a note.", "Chegou um correio elegante para você."),
        (ahead(5), "A ride on the hay cart.", "Uma carona na carroça de feno."),
        (PLAY_AGAIN, "Your straw hat is the finest at the fair.", "Seu chapéu de palha é o mais bonito do arraial."),
        (PLAY_AGAIN, "The band plays your song.", "O trio toca a sua música."),
        (SWAP, "The grand circle spins everyone round.", "A grande roda embaralha todo mundo."),
        (push(2), "Your firecracker makes someone jump.", "Seu estalinho dá um susto em alguém."),
        (push(4), "You send someone off to fetch more firewood.", "Você manda alguém buscar mais lenha."),
        (back(2), "The egg falls off your spoon.", "O ovo cai da sua colher."),
        (back(4), "The wind has taken your hat.", "O vento levou o seu chapéu."),
        (skip(1), "You have hooked an old boot, and it is stuck.", "Você fisgou uma bota velha, e ela enroscou."),
    ];
    let card = |(action, en, pt)| CardFile {
        text: text(en, pt).into(),
        action: ActionFile::from(action).into(),
        ..CardFile::default()
    };
    Decks(vec![(DECK.into(), cards.into_iter().map(card).collect())])
}
