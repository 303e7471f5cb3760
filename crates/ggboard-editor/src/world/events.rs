//! What happens on the trail: mostly luck at first, and ever more trouble toward the dragon.
//!
//! No two tiles of the road in a row have an action, so some roll always gets past: there is no trap.

use fastrand::Rng;
use ggboard_rules::Minigame;
use ggboard_rules::model::{ActionFile, CardFile, Count, GameChoice, Wording};

use super::site::Site;
use super::trail::{End, Part, Trail};
use crate::{Action, ActionKind, Document};

const DECK: &str = "Baú";
/// The share of the road's events that are trouble, at the start and at the end.
const TROUBLE: (f64, f64) = (0.1, 0.95);

/// In English and in Portuguese.
type Message = [&'static str; 2];

pub(super) struct Event {
    /// A target is a stop's place in the trail.
    pub(super) action: Option<Action>,
    pub(super) message: Message,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Chest,
    Duel,
    Ahead,
    Again,
    Back,
    Wait,
    Jail,
}

/// An event or none for each stop.
pub(super) fn deal(trail: &Trail, random: &mut Rng) -> Vec<Option<Event>> {
    let (stops, mut kinds) = (&trail.stops, vec![None; trail.stops.len()]);
    let ways = |index: usize| {
        trail.links.iter().filter(move |link| link.0 == End::New(index) || link.1 == End::New(index))
    };
    // Not a fork, a join or a portal, nor beside what is handmade.
    let is_plain = |index: usize| {
        let is_beside = |end: End| matches!(end, End::New(other) if stops[other].site == stops[index].site);
        ways(index).count() == 2 && ways(index).all(|link| is_beside(link.0) && is_beside(link.1))
    };
    let (mut due, mut trouble, mut luck, mut duel_due) = (2, 0.0, random.u32(0..2), stops.len() / 5);
    for index in (1..stops.len().saturating_sub(1)).filter(|&index| is_plain(index)) {
        let progress = index as f64 / stops.len() as f64;
        let before = [index - 1, index.saturating_sub(2)].map(|earlier| stops[earlier].part);
        kinds[index] = match stops[index].part {
            // The short way is a risk and the long way has a prize, which makes a fork a choice.
            Part::ShortWay => (before == [Part::ShortWay, Part::Road]).then_some(Kind::Wait),
            Part::LongWay => (before == [Part::LongWay, Part::ShortWay]).then_some(Kind::Chest),
            Part::Road if index < due => None,
            Part::Road => {
                due = index + if progress < 0.6 { random.u32(2..=3) } else { 2 } as usize;
                trouble += TROUBLE.0 + (TROUBLE.1 - TROUBLE.0) * progress;
                Some(if index >= duel_due {
                    duel_due = index + stops.len() / 5;
                    Kind::Duel
                } else if trouble >= 1.0 {
                    trouble = (trouble - 1.0).min(0.9);
                    [Kind::Back, Kind::Wait, Kind::Back, Kind::Jail]
                        [random.u32(0..if progress < 0.7 { 3 } else { 4 }) as usize]
                } else {
                    luck += 1;
                    [Kind::Chest, Kind::Ahead, Kind::Chest, Kind::Again][luck as usize % 4]
                })
            }
        };
    }
    let event = |(index, kind): (usize, &Option<Kind>)| {
        if trail.ends.contains(&End::New(index)) {
            return Some(Event {
                action: None,
                message: [
                    "You face the dragon, and it bows. The hoard is yours!",
                    "Você encara o dragão, e ele se curva. O tesouro é seu!",
                ],
            });
        }
        let (kind, site) = ((*kind)?, stops[index].site);
        let is_landing = |&other: &usize| kinds[other].is_none() && stops[other].part == Part::Road;
        let is_near = |other: &usize| stops[*other].site == site;
        let setback = 2 + 4 * index / stops.len();
        let jump = |kind, target: Option<usize>| Some(Action::new(kind).with_target(target? as u32));
        let action = match kind {
            Kind::Chest => Action { deck: DECK.into(), ..Action::new(ActionKind::DrawCard) },
            Kind::Duel => {
                Action { game: GameChoice(Minigame::with_id("duel")), ..Action::new(ActionKind::Challenge) }
            }
            Kind::Ahead => jump(
                ActionKind::MoveForward,
                (index..stops.len() - 1).take_while(is_near).skip(3).find(is_landing),
            )?,
            Kind::Back => jump(
                ActionKind::MoveBack,
                (0..=index).rev().take_while(is_near).skip(setback).find(is_landing),
            )
            .unwrap_or(Action::new(ActionKind::MoveBack)),
            Kind::Again => Action::new(ActionKind::PlayAgain),
            Kind::Wait => Action::new(ActionKind::SkipTurn),
            Kind::Jail => Action { max_turns: 2, ..Action::new(ActionKind::Jail) },
        };
        Some(Event { action: Some(action), message: message(kind, site) })
    };
    kinds.iter().enumerate().map(event).collect()
}

fn message(kind: Kind, site: Site) -> Message {
    match (kind, site) {
        (Kind::Chest, _) => ["A chest! Open it.", "Um baú! Abra."],
        (Kind::Duel, Site::Island) => {
            ["Something stirs in the bushes. Everyone to a duel!", "Algo se mexe na moita. Todos ao duelo!"]
        }
        (Kind::Duel, Site::Cave) => {
            ["Eyes shine in the dark. Everyone to a duel!", "Olhos brilham no escuro. Todos ao duelo!"]
        }
        (Kind::Duel, Site::Lair) => [
            "The dragon’s guards bar the way. Everyone to a duel!",
            "Os guardas do dragão barram o caminho. Todos ao duelo!",
        ],
        (Kind::Ahead, Site::Island) => ["A goat shows you a shortcut.", "Uma cabra mostra um atalho."],
        (Kind::Ahead, _) => {
            ["A loose stone opens a secret passage.", "Uma pedra solta abre uma passagem secreta."]
        }
        (Kind::Again, Site::Island) => {
            ["Coconut water puts a spring in your step.", "A água de coco renova as suas forças."]
        }
        (Kind::Again, _) => ["Glowing crystals light your way.", "Cristais brilhantes iluminam o caminho."],
        (Kind::Back, Site::Island) => {
            ["A monkey runs off with your map. After it!", "Um macaco foge com o seu mapa. Atrás dele!"]
        }
        (Kind::Back, Site::Cave) => {
            ["Bats! You run the wrong way.", "Morcegos! Você corre para o lado errado."]
        }
        (Kind::Back, Site::Lair) => {
            ["The dragon snores, and blows you back.", "O dragão ronca, e o bafo joga você para trás."]
        }
        (Kind::Wait, Site::Island) => ["You are tangled in the vines.", "Você se enrosca nos cipós."],
        (Kind::Wait, Site::Cave) => ["Your torch goes out.", "Sua tocha se apaga."],
        (Kind::Wait, Site::Lair) => {
            ["The dragon opens one eye. Keep still!", "O dragão abre um olho. Não se mexa!"]
        }
        (Kind::Jail, _) => ["A cage drops on you!", "Uma gaiola cai em cima de você!"],
    }
}

/// Adds the deck that chests draw from, unless the board has it.
pub(super) fn add_chests(document: &mut Document) {
    if document.deck_names().any(|name| name == DECK) {
        return;
    }
    let steps = |kind, steps| Action::new(kind).with_count(Count::Steps, steps);
    #[rustfmt::skip]
    let cards = [
        (steps(ActionKind::MoveForward, 2), 2, "A rope with a hook.", "Uma corda com gancho."),
        (steps(ActionKind::MoveForward, 4), 2, "A scrap of the treasure map.", "Um pedaço do mapa do tesouro."),
        (steps(ActionKind::MoveForward, 6), 1, "Boots with little wings.", "Botas com asinhas."),
        (Action::new(ActionKind::PlayAgain), 2, "A potion that fizzes.", "Uma poção que borbulha."),
        (Action::new(ActionKind::SwapPlaces), 1, "A mirror that shows someone else.", "Um espelho que mostra outra pessoa."),
        (steps(ActionKind::PushBack, 3), 2, "A storm in a bottle.", "Uma tempestade numa garrafa."),
        (steps(ActionKind::MoveBack, 2), 1, "This chest has teeth!", "Este baú tem dentes!"),
        (Action::new(ActionKind::SkipTurn), 1, "A very soft pillow.", "Um travesseiro muito macio."),
    ];
    let card = |(action, copies, en, pt): (Action, u32, _, _)| CardFile {
        text: Wording::translated([("en", en), ("pt", pt)]).into(),
        action: ActionFile::from(action).into(),
        copies: (copies > 1).then_some(copies).into(),
        ..CardFile::default()
    };
    document.edit_file(|file| {
        file.decks.change(|decks| decks.0.push((DECK.into(), cards.into_iter().map(card).collect())))
    });
}
