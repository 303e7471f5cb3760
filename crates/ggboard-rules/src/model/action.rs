//! The kinds of action: the name and the fields of each, and the [`Action`] that it is once it is checked.
//!
//! The checker, the schema and the editor's form, legend and arrows all follow from a kind's fields.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use smol_str::SmolStr;

use crate::named::{Named, names};
use crate::{Action, Challenge, Deck, Minigame, Rolls, Tile, TileId, limits};

/// An action's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    MoveForward,
    MoveBack,
    GoToStart,
    SkipTurn,
    PlayAgain,
    RollForPath,
    Jail,
    DrawCard,
    SwapPlaces,
    PushBack,
    Question,
    Challenge,
}

names!(ActionKind {
    MoveForward: "MOVE_FORWARD",
    MoveBack: "MOVE_BACK",
    GoToStart: "GO_TO_START",
    SkipTurn: "SKIP_TURN",
    PlayAgain: "PLAY_AGAIN",
    RollForPath: "ROLL_FOR_PATH",
    Jail: "JAIL",
    DrawCard: "DRAW_CARD" since 2,
    SwapPlaces: "SWAP_PLACES" since 2,
    PushBack: "PUSH_BACK" since 2,
    Question: "QUESTION" since 2,
    Challenge: "CHALLENGE" since 2,
});

impl ActionKind {
    /// What an action of this kind says beside its `type`.
    pub const fn fields(self) -> &'static [Field] {
        match self {
            Self::MoveForward => &[Field::Jump(Direction::Ahead)],
            Self::MoveBack => &[Field::Jump(Direction::Behind)],
            Self::GoToStart | Self::PlayAgain | Self::SwapPlaces => &[],
            Self::SkipTurn => &[Field::Count(Count::Turns)],
            Self::RollForPath => &[Field::Outcomes],
            Self::Jail => &[Field::Release, Field::Count(Count::MaxTurns)],
            Self::DrawCard => &[Field::Deck],
            Self::PushBack => &[Field::Count(Count::Steps)],
            Self::Question => &[Field::Verdict(true), Field::Verdict(false), Field::Topic],
            Self::Challenge => &[Field::Game, Field::Prizes],
        }
    }

    /// Whether a card may hold it.
    pub const fn is_simple(self) -> bool {
        self.may_follow_verdict() && !matches!(self, Self::DrawCard)
    }

    /// Whether a question's `right` or `wrong` may hold it.
    pub const fn may_follow_verdict(self) -> bool {
        !matches!(self, Self::RollForPath | Self::Jail | Self::Question | Self::Challenge)
    }

    /// What the schema says of it.
    pub const fn description(self) -> &'static str {
        match self {
            Self::MoveForward => "Jump to a tile.",
            Self::MoveBack => "Jump to a tile, shown as a setback.",
            Self::GoToStart => "Jump to the start.",
            Self::SkipTurn => "Lose turns.",
            Self::PlayAgain => "Roll again, within the same turn.",
            Self::RollForPath => "Roll once more, and jump to that roll's target.",
            Self::Jail => "Stay until a release roll comes, or max_turns are lost.",
            Self::DrawCard => "Draw a card from a deck, and do what it says.",
            Self::SwapPlaces => "Pick a rival, and change tiles with it.",
            Self::PushBack => "Pick a rival, whose piece jumps that many steps behind.",
            Self::Question => "Answer a question, and do what that verdict says.",
            Self::Challenge => "Every seat plays a short game at once, and the best jump ahead.",
        }
    }

    /// The way that its `steps` are counted, if it is a jump to one tile.
    pub fn direction(self) -> Option<Direction> {
        self.fields().iter().find_map(|field| if let Field::Jump(way) = *field { Some(way) } else { None })
    }
}

/// One thing that an action can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// `target` or `steps`, and `again`.
    Jump(Direction),
    Count(Count),
    Release,
    Outcomes,
    Deck,
    /// The action after a right answer, or after a wrong one.
    Verdict(bool),
    Topic,
    Game,
    Prizes,
}

impl Field {
    pub(crate) const fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Jump(_) => &["again", "target", "steps"],
            Self::Count(Count::Steps) => &["steps"],
            Self::Count(Count::Turns) => &["turns"],
            Self::Count(Count::MaxTurns) => &["max_turns"],
            Self::Release => &["release"],
            Self::Outcomes => &["outcomes"],
            Self::Deck => &["deck"],
            Self::Verdict(true) => &["right"],
            Self::Verdict(false) => &["wrong"],
            Self::Topic => &["topic"],
            Self::Game => &["game"],
            Self::Prizes => &["prizes"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Ahead,
    Behind,
}

/// A challenge's `game`; `None` for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameChoice(pub Option<Minigame>);

impl Named for GameChoice {
    const ALL: &'static [Self] = &{
        let (mut all, mut game) = ([Self(None); 1 + Minigame::COUNT], 0);
        while game < Minigame::COUNT {
            all[1 + game] = Self(Some(Minigame(game as u8)));
            game += 1;
        }
        all
    };

    fn name(self) -> &'static str {
        self.0.map_or("any", Minigame::id)
    }

    fn version(self) -> u32 {
        2
    }
}

/// A whole number in an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Steps,
    Turns,
    MaxTurns,
}

impl Count {
    pub(crate) const fn key(self) -> &'static str {
        Field::Count(self).keys()[0]
    }

    pub const fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Steps => 1..=u32::MAX,
            Self::Turns | Self::MaxTurns => 1..=limits::LONGEST_WAIT as u32,
        }
    }

    /// Whether the file must state it. The others are as in [`PlainAction::new`].
    pub(crate) const fn is_required(self) -> bool {
        matches!(self, Self::Steps)
    }
}

/// Where a jump ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The tile with this id.
    Target(u32),
    /// This many connections away.
    Steps(u32),
}

/// An action with a value for every field, as a form or a program fills it in. Only the fields of its kind count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainAction {
    pub kind: ActionKind,
    pub destination: Destination,
    pub again: bool,
    pub turns: u32,
    /// The target of each roll that has one.
    pub outcomes: BTreeMap<u8, u32>,
    /// `None` stands for the highest roll.
    pub release: Option<Rolls>,
    pub max_turns: u32,
    pub deck: SmolStr,
    /// After a wrong answer, and after a right one.
    pub verdicts: [Option<Box<PlainAction>>; 2],
    /// Empty for any.
    pub topic: SmolStr,
    pub game: GameChoice,
    pub prizes: Cow<'static, [u32]>,
}

impl PlainAction {
    /// With the format's defaults. Steps have none, and begin as two.
    pub const fn new(kind: ActionKind) -> Self {
        Self {
            kind,
            destination: Destination::Steps(2),
            again: false,
            turns: 1,
            outcomes: BTreeMap::new(),
            release: None,
            max_turns: 3,
            deck: SmolStr::new_static(""),
            verdicts: [None, None],
            topic: SmolStr::new_static(""),
            game: GameChoice(None),
            prizes: Cow::Borrowed(Challenge::USUAL_PRIZES),
        }
    }

    /// `None` for the steps of an action that has a target instead.
    pub fn count(&self, count: Count) -> Option<u32> {
        match (count, self.destination) {
            (Count::Steps, Destination::Steps(steps)) => Some(steps),
            (Count::Steps, Destination::Target(_)) => None,
            (Count::Turns, _) => Some(self.turns),
            (Count::MaxTurns, _) => Some(self.max_turns),
        }
    }

    pub fn with_count(self, count: Count, number: u32) -> Self {
        match count {
            Count::Steps => Self { destination: Destination::Steps(number), ..self },
            Count::Turns => Self { turns: number, ..self },
            Count::MaxTurns => Self { max_turns: number, ..self },
        }
    }

    pub const fn target(&self) -> Option<u32> {
        if let Destination::Target(id) = self.destination { Some(id) } else { None }
    }

    pub fn with_target(self, id: u32) -> Self {
        Self { destination: Destination::Target(id), ..self }
    }

    /// The outcomes, with the rolls that share a target together.
    pub fn outcomes_by_target(&self) -> Vec<(Rolls, u32)> {
        let mut groups: Vec<(Rolls, u32)> = Vec::new();
        for (&roll, &target) in &self.outcomes {
            match groups.iter_mut().find(|(_, listed)| *listed == target) {
                Some((rolls, _)) => *rolls = rolls.with(roll),
                None => groups.push((Rolls::of(&[roll]), target)),
            }
        }
        groups
    }

    pub(crate) fn outcome_tiles(&self) -> Vec<(u8, TileId)> {
        self.outcomes.iter().map(|(&roll, &id)| (roll, TileId(id))).collect()
    }

    /// The action that is played on a board with this highest roll. `deck` is the place of the one that it names.
    pub(crate) fn lower(&self, highest: u8, deck: Option<u8>) -> Option<Action> {
        let Self { again, turns, max_turns, .. } = *self;
        Some(match (self.kind, self.destination) {
            (ActionKind::MoveForward, Destination::Target(id)) => {
                Action::MoveForward { target: TileId(id), again }
            }
            (ActionKind::MoveForward, Destination::Steps(steps)) => Action::Advance { steps, again },
            (ActionKind::MoveBack, Destination::Target(id)) => Action::MoveBack { target: TileId(id), again },
            (ActionKind::MoveBack, Destination::Steps(steps)) => Action::Retreat { steps, again },
            (ActionKind::GoToStart, _) => Action::GoToStart,
            (ActionKind::SkipTurn, _) => Action::SkipTurn { turns: turns.try_into().ok()? },
            (ActionKind::PlayAgain, _) => Action::PlayAgain,
            (ActionKind::RollForPath, _) => Action::roll_for_path(&self.outcome_tiles()),
            (ActionKind::Jail, _) => {
                Action::jail(self.release.unwrap_or(Rolls::of(&[highest])), max_turns.try_into().ok()?)
            }
            (ActionKind::DrawCard, _) => Action::DrawCard { deck: deck? },
            (ActionKind::SwapPlaces, _) => Action::SwapPlaces,
            (ActionKind::PushBack, _) => Action::PushBack { steps: self.count(Count::Steps)? },
            (ActionKind::Question, _) => Action::Question,
            (ActionKind::Challenge, _) => {
                Action::Challenge { challenge: Challenge::new(self.game.0, &self.prizes)? }
            }
        })
    }

    /// A tile's action, with all that the tile holds for it.
    pub(crate) fn of_tile(tile: &Tile, decks: &[Deck]) -> Option<Self> {
        let mut plain = Self::of(tile.action?, &tile.outcomes, decks);
        if let Some(stakes) = tile.stakes() {
            plain.verdicts = stakes.actions.map(|action| Some(Box::new(Self::of(action?, &[], decks))));
            plain.topic = stakes.topic().unwrap_or_default().into();
        }
        Some(plain)
    }

    /// The way back from [`PlainAction::lower`].
    pub(crate) fn of(action: Action, outcomes: &[(u8, TileId)], decks: &[Deck]) -> Self {
        use Destination::{Steps, Target};
        let jump = |kind, destination, again| Self { destination, again, ..Self::new(kind) };
        match action {
            Action::MoveForward { target, again } => jump(ActionKind::MoveForward, Target(target.0), again),
            Action::MoveBack { target, again } => jump(ActionKind::MoveBack, Target(target.0), again),
            Action::Advance { steps, again } => jump(ActionKind::MoveForward, Steps(steps), again),
            Action::Retreat { steps, again } => jump(ActionKind::MoveBack, Steps(steps), again),
            Action::GoToStart => Self::new(ActionKind::GoToStart),
            Action::SkipTurn { turns } => Self { turns: turns.into(), ..Self::new(ActionKind::SkipTurn) },
            Action::PlayAgain => Self::new(ActionKind::PlayAgain),
            Action::RollForPath { .. } => {
                let outcomes = outcomes.iter().map(|&(roll, id)| (roll, id.0)).collect();
                Self { outcomes, ..Self::new(ActionKind::RollForPath) }
            }
            Action::Jail { rolls, max_turns, .. } => {
                Self { release: Some(rolls), max_turns: max_turns.into(), ..Self::new(ActionKind::Jail) }
            }
            Action::DrawCard { deck } => {
                Self { deck: decks[usize::from(deck)].name().into(), ..Self::new(ActionKind::DrawCard) }
            }
            Action::SwapPlaces => Self::new(ActionKind::SwapPlaces),
            Action::PushBack { steps } => jump(ActionKind::PushBack, Steps(steps), false),
            Action::Question => Self::new(ActionKind::Question),
            Action::Challenge { challenge } => {
                let (game, prizes) = (GameChoice(challenge.game()), challenge.prizes().to_vec().into());
                Self { game, prizes, ..Self::new(ActionKind::Challenge) }
            }
        }
    }
}
