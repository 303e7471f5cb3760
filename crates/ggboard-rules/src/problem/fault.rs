//! Each thing that can be said of a file, apart from its words. Every language matches all of them, so one that
//! lacks a sentence does not build.

use super::kind::ProblemKind;
use super::quoted::{Quoted, Unknown};
use crate::TileId;
use crate::scenery::{Anchor, PropKind};

/// A `key` is one of the format's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Syntax(Syntax),
    FileTooLarge {
        mib: usize,
    },
    NestedTooDeep,
    TooManyTiles,
    TooManyValues,
    RepeatedKey(Quoted),
    NotABoard,
    NewerVersion {
        found: u32,
        known: u32,
    },
    Missing {
        key: &'static str,
        example: &'static str,
    },
    WrongValue {
        key: &'static str,
        listed: bool,
        wanted: Wanted,
        found: Found,
    },
    UnknownKey(Owner, Unknown),
    UnknownName(NameOf, Unknown),
    RepeatedFace {
        face: u8,
        key: &'static str,
    },
    MessageTooLong {
        length: usize,
    },
    LongLabel(Quoted),
    LongName(Quoted),
    TargetAndSteps,
    NoTarget,
    ActionOnStartOrFinish,
    TooManyConnections {
        count: usize,
    },
    RepeatedId {
        id: TileId,
        first_line: u32,
    },
    NoStart,
    SecondStart {
        first: TileId,
    },
    NoFinish,
    UnknownConnection(TileId),
    UnknownTarget(TileId),
    SelfConnection(TileId),
    RepeatedConnection(TileId),
    StepsBranch {
        at: TileId,
    },
    StepsEnd {
        at: TileId,
    },
    /// `before`: the tiles before a finish that a bounce can leave.
    UnclearBounce {
        entries: usize,
        before: u8,
    },
    DeadEnd,
    SentBack {
        from: TileId,
        highest_roll: u8,
    },
    ClosedLoop,
    NoFittingRoll,
    MissingPicture(Quoted, Lack),
    PictureTooLarge {
        width: u32,
        height: u32,
    },
    ConnectionFromFinish,
    OutsidePicture {
        width: u64,
        height: u64,
    },
    JumpToItself,
    PathWithoutTargets,
    JailWithoutRolls,
    ForwardLeadsAway {
        target: TileId,
    },
    BackLeadsOn {
        target: TileId,
    },
    Unreachable,
    LongGame {
        rolls: Option<u64>,
    },
    /// A key or a name of a later version than the file states.
    LaterKey(Owner, &'static str, u32),
    LaterName(&'static str, u32),
    BadLength {
        key: &'static str,
        listed: bool,
        least: usize,
        most: usize,
        found: usize,
    },
    MotionlessDice,
    ImpossibleRoll {
        roll: u32,
        key: &'static str,
        lowest: u8,
        highest: u8,
    },
    NoWayIn,
    EnterFirstAlone,
    TooManyDecks {
        count: usize,
    },
    LongDeckName(Quoted),
    DeckSize(Quoted, usize),
    UnknownDeck(Quoted),
    UnusedDeck(Quoted),
    NotForCards(&'static str),
    NotWithSeveralPieces(&'static str),
    NotForVerdicts(&'static str),
    NoQuestions,
    BlankQuestion,
    NoRightAnswer,
    TooManyOptions {
        count: usize,
    },
    RightAndWrong(Quoted),
    UnknownTopic(Quoted),
    QuestionPicture(Quoted),
    ChallengesWithSeveralPieces,
    SwapWithSides,
    ActionOnHome,
    StartWithoutSide,
    NoStartFor {
        side: usize,
    },
    NoFinishFor {
        side: usize,
    },
    ClosedTarget {
        target: TileId,
        side: usize,
        by_card: bool,
    },
    /// What holds for one side's pieces.
    ForSide(usize, Box<Fault>),
    Endless {
        players: usize,
    },
    /// With the id of the first that is too many.
    TooManyMaps(Quoted),
    RepeatedMap(Quoted),
    UnknownMap(Quoted),
    PictureBesideMaps,
    /// What is wrong within the map with this id.
    OnMap(Quoted, Box<Fault>),
    LongMapId,
    /// With the corners that the grid has.
    HeightsOffGrid {
        across: usize,
        down: usize,
    },
    TooManyProps {
        count: usize,
    },
    /// With the grid's columns and rows.
    NoAnchor(PropKind, [u8; 2]),
    AnchorTaken(PropKind, Anchor),
}

/// Why a file is no JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Empty,
    OpenComment,
    OpenText,
    TooManyControls,
    UnknownEscape,
    Stray(Quoted),
    Unexpected(Expected, Quoted),
    CutShort(Expected),
}

/// What JSON has in the place of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Comma,
    MoreOfList,
    Colon,
    EndOfFile,
    EndOfList,
    EndOfObject,
    Key,
    Value,
}

/// What a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Object,
    List,
    Text,
    Wording,
    Flag,
    Whole { least: u32, most: u32 },
    Coordinate,
    Length,
    Die,
}

/// What a key was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Object,
    List,
    /// A number, a flag or a quoted text, cut short.
    Written(String),
}

/// The object that a key is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Board,
    Tile,
    Rules,
    /// With the name of its type.
    Action(&'static str),
    Outcome,
    Card,
    Question,
    Map,
    Prop,
    Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameOf {
    TileType,
    Action,
    FinishRule,
    Meet,
    Minigame,
    Light,
    Prop,
}

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Garbled,
    NoFile,
    OutsideFolder,
    OtherFormat,
}

impl Fault {
    pub(crate) fn kind(&self) -> ProblemKind {
        match self {
            Self::Syntax(_) => ProblemKind::Syntax,
            Self::FileTooLarge { .. } => ProblemKind::FileTooLarge,
            Self::NestedTooDeep => ProblemKind::NestedTooDeep,
            Self::TooManyTiles => ProblemKind::TooManyTiles,
            Self::TooManyValues => ProblemKind::TooManyValues,
            Self::RepeatedKey(_) => ProblemKind::RepeatedKey,
            Self::NotABoard | Self::WrongValue { .. } | Self::TargetAndSteps => ProblemKind::BadValue,
            Self::NewerVersion { .. } => ProblemKind::NewerVersion,
            Self::Missing { .. } | Self::NoTarget => ProblemKind::MissingValue,
            Self::UnknownKey(owner, _) | Self::LaterKey(owner, ..) => match owner {
                Owner::Board
                | Owner::Tile
                | Owner::Card
                | Owner::Question
                | Owner::Map
                | Owner::Prop
                | Owner::Area => ProblemKind::UnknownKey,
                Owner::Rules | Owner::Action(_) | Owner::Outcome => ProblemKind::UnknownRuleKey,
            },
            Self::UnknownName(..) | Self::LaterName(..) => ProblemKind::UnknownName,
            Self::RepeatedFace { .. } => ProblemKind::RepeatedFace,
            Self::MessageTooLong { .. } => ProblemKind::MessageTooLong,
            Self::LongLabel(_) => ProblemKind::LongLabel,
            Self::LongName(_) => ProblemKind::LongName,
            Self::ActionOnStartOrFinish => ProblemKind::ActionOnStartOrFinish,
            Self::TooManyConnections { .. } => ProblemKind::TooManyConnections,
            Self::RepeatedId { .. } => ProblemKind::RepeatedId,
            Self::NoStart => ProblemKind::NoStart,
            Self::SecondStart { .. } => ProblemKind::SecondStart,
            Self::NoFinish => ProblemKind::NoFinish,
            Self::UnknownConnection(_) | Self::UnknownTarget(_) => ProblemKind::UnknownTile,
            Self::SelfConnection(_) => ProblemKind::SelfConnection,
            Self::RepeatedConnection(_) => ProblemKind::RepeatedConnection,
            Self::StepsBranch { .. } | Self::StepsEnd { .. } => ProblemKind::UnclearSteps,
            Self::UnclearBounce { .. } => ProblemKind::UnclearBounce,
            Self::DeadEnd => ProblemKind::DeadEnd,
            Self::SentBack { .. } | Self::ClosedLoop | Self::NoFittingRoll => ProblemKind::Trap,
            Self::MissingPicture(..) | Self::QuestionPicture(_) => ProblemKind::MissingPicture,
            Self::PictureTooLarge { .. } => ProblemKind::PictureTooLarge,
            Self::ConnectionFromFinish => ProblemKind::ConnectionFromFinish,
            Self::OutsidePicture { .. } => ProblemKind::OutsidePicture,
            Self::ForwardLeadsAway { .. } | Self::BackLeadsOn { .. } => ProblemKind::WrongDirection,
            Self::JumpToItself | Self::PathWithoutTargets | Self::JailWithoutRolls => ProblemKind::IdleAction,
            Self::Unreachable => ProblemKind::Unreachable,
            Self::LongGame { .. } => ProblemKind::LongGame,
            Self::BadLength { .. } | Self::MotionlessDice | Self::NoWayIn => ProblemKind::BadValue,
            Self::ImpossibleRoll { .. } => ProblemKind::ImpossibleRoll,
            Self::EnterFirstAlone | Self::UnusedDeck(_) => ProblemKind::Unused,
            Self::TooManyDecks { .. } | Self::LongDeckName(_) | Self::DeckSize(..) => ProblemKind::BadDeck,
            Self::UnknownDeck(_) => ProblemKind::UnknownDeck,
            Self::NoQuestions => ProblemKind::NoQuestions,
            Self::BlankQuestion | Self::NoRightAnswer | Self::TooManyOptions { .. } => {
                ProblemKind::BadQuestion
            }
            Self::RightAndWrong(_) | Self::UnknownTopic(_) => ProblemKind::Unused,
            Self::NotForCards(_)
            | Self::NotForVerdicts(_)
            | Self::NotWithSeveralPieces(_)
            | Self::ChallengesWithSeveralPieces
            | Self::SwapWithSides => ProblemKind::MisplacedAction,
            Self::ActionOnHome => ProblemKind::ActionOnStartOrFinish,
            Self::StartWithoutSide => ProblemKind::SecondStart,
            Self::NoStartFor { .. } => ProblemKind::NoStart,
            Self::NoFinishFor { .. } => ProblemKind::NoFinish,
            Self::ClosedTarget { .. } => ProblemKind::ClosedTarget,
            Self::ForSide(_, fault) => fault.kind(),
            Self::Endless { .. } => ProblemKind::Endless,
            Self::TooManyMaps(_) => ProblemKind::TooManyMaps,
            Self::UnknownMap(_) => ProblemKind::UnknownMap,
            Self::PictureBesideMaps => ProblemKind::Unused,
            Self::OnMap(_, fault) if fault.kind().is_warning() => fault.kind(),
            Self::OnMap(..)
            | Self::RepeatedMap(_)
            | Self::LongMapId
            | Self::HeightsOffGrid { .. }
            | Self::TooManyProps { .. }
            | Self::NoAnchor(..)
            | Self::AnchorTaken(..) => ProblemKind::BadMap,
        }
    }
}
