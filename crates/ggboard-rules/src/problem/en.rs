//! A board's problems in English. Programs read these from `ggboard check --json`, so they are not reworded.

use super::fault::{Expected, Fault, Found, Lack, NameOf, Owner, Syntax, Wanted};
use super::quoted::Unknown;
use crate::limits::{
    CARDS, CONNECTIONS, DECKS, FACES, LABEL_CHARS, MAP_ID_CHARS, MAPS, MESSAGE_CHARS, NAME_CHARS, OPTIONS,
    PROPS,
};
use crate::named::Named;

pub(super) fn told(fault: &Fault) -> String {
    match fault {
        Fault::Syntax(fault) => format!("not valid JSON: {}", syntax(fault)),
        Fault::FileTooLarge { mib } => {
            format!("the file is past the limit of {mib} MiB; shrink the picture in it, or keep that in its own file")
        }
        Fault::NestedTooDeep => "the nesting of lists and objects is past the limit of 32; flatten it".into(),
        Fault::TooManyTiles => "the board is past the limit of 10,000 tiles; remove some".into(),
        Fault::TooManyValues => {
            "the file is past the limit of 1,000,000 values; remove what the board does not need".into()
        }
        Fault::RepeatedKey(key) => format!("the key {key} is repeated, and only the last counts; remove one"),
        Fault::NotABoard => "a board is an object with \"tiles\", or a list of tiles".into(),
        Fault::NewerVersion { found, known } => {
            format!(
                "the file is of version {found}, newer than this release's version {known}; update GGBoard"
            )
        }
        Fault::Missing { key, example } => {
            format!("\"{key}\" is missing; add it, as in \"{key}\": {example}")
        }
        Fault::WrongValue { key, listed, wanted, found } => {
            let each = if *listed { "each entry of " } else { "" };
            format!("{each}\"{key}\" must be {}, not {}", value_wanted(*wanted), value_found(found))
        }
        Fault::UnknownKey(owner, key) => unknown_key(*owner, key),
        Fault::UnknownName(of, name) => unknown_name(*of, name),
        Fault::RepeatedFace { face, key } => {
            format!("the face {face} is listed twice in \"{key}\"; remove one")
        }
        Fault::MessageTooLong { length } => {
            format!("the message has {length} characters, past the limit of {MESSAGE_CHARS}; shorten it")
        }
        Fault::LongLabel(label) => format!(
            "the label {label} is too long, and is shown shortened; keep it to {LABEL_CHARS} characters, or \
             make it a \"message\""
        ),
        Fault::LongName(name) => {
            format!("the name {name} is too long, and is shown shortened; keep it to {NAME_CHARS} characters")
        }
        Fault::TargetAndSteps => "the action has both \"target\" and \"steps\"; keep one".into(),
        Fault::NoTarget => "the action's \"target\" is missing; add a tile's id, or \"steps\"".into(),
        Fault::ActionOnStartOrFinish => {
            "a start or finish tile cannot have an action; remove the action".into()
        }
        Fault::TooManyConnections { count } => {
            format!("the tile has {count} connections, past the limit of {CONNECTIONS}; remove some")
        }
        Fault::RepeatedId { id, first_line } => {
            format!("the id {id} is repeated (first on line {first_line}); give each tile its own")
        }
        Fault::NoStart => "the board has no start; give one tile \"type\": \"start\"".into(),
        Fault::SecondStart { first } => format!("this is a second start, after tile {first}; keep only one"),
        Fault::NoFinish => "the board has no finish; give a tile \"type\": \"finish\"".into(),
        Fault::UnknownConnection(id) => {
            format!("the connection {id} names no tile; use an existing id, or add tile {id}")
        }
        Fault::UnknownTarget(id) => {
            format!("the target {id} names no tile; use an existing id, or add tile {id}")
        }
        Fault::SelfConnection(id) => {
            format!("the tile has a connection to itself; remove {id} from the list")
        }
        Fault::RepeatedConnection(id) => format!("the connection {id} is listed twice; remove one"),
        Fault::StepsBranch { at } => {
            format!("\"steps\" cannot be counted, as the path branches at tile {at}; use a \"target\"")
        }
        Fault::StepsEnd { at } => {
            format!("\"steps\" cannot be counted, as the path ends at tile {at}; use a \"target\"")
        }
        Fault::UnclearBounce { entries, before } => format!(
            "{entries} connections lead into this tile, but under the \"bounce\" rule each finish {} exactly \
             one; change the connections or the finish rule",
            match before {
                0 => "needs".into(),
                1 => "and the tile before it need".into(),
                4 => "and the four tiles before it need".into(),
                _ => format!("and the {before} tiles before it need"),
            }
        ),
        Fault::DeadEnd => {
            "dead end: a piece cannot leave this tile; add a connection, or make it a finish".into()
        }
        Fault::SentBack { from, highest_roll } => format!(
            "trap: no piece gets past tile {from} to a win, as every roll from there is sent back; remove or \
             change the action of this tile or of one of the next {}",
            if *highest_roll == 6 { "five" } else { "ones" }
        ),
        Fault::NoFittingRoll => {
            "trap: the dice cannot roll 1, and no other roll takes a piece from here to a win; change the finish \
             rule, the dice or the actions ahead"
                .into()
        }
        Fault::ClosedLoop => {
            "trap: from here a piece goes round for ever and cannot win; connect it toward a finish".into()
        }
        Fault::MissingPicture(image, lack) => {
            format!("the picture {image} {}; until then the ground is plain", picture(*lack))
        }
        Fault::PictureTooLarge { width, height } => {
            format!("the picture is {width}×{height}, past the limit of 64 million pixels; shrink it")
        }
        Fault::ConnectionFromFinish => "connections out of a finish are never used; remove them".into(),
        Fault::OutsidePicture { width, height } => {
            format!("the tile is outside the picture ({width}×{height}); move it inside")
        }
        Fault::JumpToItself => "its jump leads to this same tile, so the piece stays; give it another target".into(),
Fault::PathWithoutTargets => "no roll of its roll for the path leads anywhere; give at least one a target".into(),
Fault::JailWithoutRolls => "no roll frees a piece from its jail; name some that do, or have it lose turns instead".into(),
Fault::ForwardLeadsAway { target } => {
            format!("MOVE_FORWARD to tile {target} leads away from the finish; check it, or use MOVE_BACK")
        }
        Fault::BackLeadsOn { target } => {
            format!("MOVE_BACK to tile {target} leads toward the finish; check it, or use MOVE_FORWARD")
        }
        Fault::Unreachable => "unreachable: no piece can reach this tile; connect it, or remove it".into(),
        Fault::LongGame { rolls } => format!(
            "a lone piece needs over 1,000 rolls on average ({}); shorten the path, or remove some setbacks",
            rolls.map_or_else(|| "over 10¹²".into(), |rolls| format!("about {rolls}"))
        ),
        Fault::LaterKey(_, word, version) | Fault::LaterName(word, version) => {
            format!("\"{word}\" needs version {version} of the format; add \"version\": {version} to the board")
        }
        Fault::BadLength { key, listed, least, most, found } => {
            let each = if *listed { "each list in " } else { "" };
            format!("{each}\"{key}\" must have {least} to {most} entries, not {found}")
        }
        Fault::MotionlessDice => "the dice show only 0, so nothing can move; give one a higher face".into(),
        Fault::ImpossibleRoll { roll, key, lowest, highest } => format!(
            "the dice cannot make the roll {roll} in \"{key}\" (their lowest is {lowest}, their highest \
             {highest}); remove it, or change the dice"
        ),
        Fault::NoWayIn => "\"enter\" must list at least one roll, and 0 moves nothing; list rolls above 0".into(),
        Fault::EnterFirstAlone => {
            "\"enter_first\" without \"enter\" brings every piece in before any other moves; add \"enter\", or \
             remove it"
                .into()
        }
        Fault::TooManyDecks { count } => {
            format!("the board has {count} decks, past the limit of {DECKS}; remove some")
        }
        Fault::LongDeckName(name) => {
            format!("the deck's name {name} is past the limit of {NAME_CHARS} characters; shorten it")
        }
        Fault::DeckSize(name, 0) => format!("the deck {name} is empty; add a card, or remove it"),
        Fault::DeckSize(name, count) => {
            format!("the deck {name} has {count} cards with their copies, past the limit of {CARDS}; remove some")
        }
        Fault::UnknownDeck(name) => format!("there is no deck {name}; add it to \"decks\", or name one that is there"),
        Fault::UnusedDeck(name) => {
            format!("no tile draws from the deck {name}; give one a DRAW_CARD action, or remove the deck")
        }
        Fault::NotForVerdicts(kind) => format!("a right or wrong answer cannot lead to a {kind} action; put that on a tile"),
        Fault::NoQuestions => "the board asks questions and has none; add some to \"questions\"".into(),
        Fault::BlankQuestion => "a question or one of its answers is blank; write it, or remove it".into(),
        Fault::NoRightAnswer => "a question has no right answer; add one to \"right\"".into(),
        Fault::TooManyOptions { count } => {
            format!("a question has {count} options, past the limit of {OPTIONS}; remove some")
        }
        Fault::RightAndWrong(answer) => format!("the answer {answer} is both right and wrong, and counts as right"),
        Fault::UnknownTopic(topic) => format!("no question has the topic {topic}, so any is asked here"),
        Fault::QuestionPicture(image) => format!(
            "the question's picture {image} is no data: URL of a PNG, JPEG or WebP file; until it is, none is shown"
        ),
        Fault::NotForCards(kind) => format!("a card cannot hold a {kind} action; put that on a tile"),
        Fault::NotWithSeveralPieces(kind) => {
            format!("{kind} needs one piece a player; remove the action, or set \"pieces\" to 1")
        }
        Fault::ChallengesWithSeveralPieces => {
            "challenges need one piece a player; remove \"challenge_every\", or set \"pieces\" to 1".into()
        }
        Fault::SwapWithSides => "SWAP_PLACES cannot be on a board with sides; use PUSH_BACK, or remove it".into(),
        Fault::ActionOnHome => "a home cannot have an action; remove the action".into(),
        Fault::StartWithoutSide => "on a board with sides each start is one side's; give this one a \"side\"".into(),
        Fault::NoStartFor { side } => format!(
            "side {side} has no start; give a start tile \"side\": {side}, or number the sides from 0 without gaps"
        ),
        Fault::NoFinishFor { side } => format!("side {side} has no finish or home that it may enter; add one"),
        Fault::ClosedTarget { target, side, by_card } => format!(
            "{} sends side {side} to tile {target}, which is another side's; use \"steps\", or a shared tile",
            if *by_card { "a card that is drawn here" } else { "the action" }
        ),
        Fault::ForSide(side, fault) => format!("for side {side}: {}", told(fault)),
        Fault::TooManyMaps(id) => format!("the map {id} is past the limit of {MAPS} maps; remove or join some"),
        Fault::RepeatedMap(id) => format!("two maps have the id {id}, and tiles lie on the first; give each its own"),
        Fault::UnknownMap(id) => format!("there is no map {id}, so the tile lies on the first; add it to \"maps\", or name one that is there"),
        Fault::PictureBesideMaps => "a board with \"maps\" does not show its own \"image\"; move that into a map".into(),
        Fault::OnMap(id, fault) => format!("on the map {id}: {}", told(fault)),
        Fault::LongMapId => format!("its id is past the limit of {MAP_ID_CHARS} characters; shorten it"),
        Fault::HeightsOffGrid { across, down } => format!("\"heights\" does not fit the grid, so the ground is flat; give it {down} lists of {across} numbers, or change \"columns\" and \"rows\""),
        Fault::TooManyProps { count } => format!("it has {count} props, and those past the limit of {PROPS} are left out; remove some"),
        Fault::NoAnchor(kind, [columns, rows]) => format!("the {} is on no anchor, and is left out; give it a \"column\" from 0 to {columns} and a \"row\" from 0 to {rows}, in whole or half squares", kind.name()),
        Fault::AnchorTaken(kind, at) => format!("the {} at column {}, row {} shares its anchor, and is left out; move it", kind.name(), f32::from(at.across) / 2.0, f32::from(at.down) / 2.0),
        Fault::Endless { players } => format!(
            "a sampled game of {players} players did not end; check that each piece has a place to arrive, and that \
             captures and blocks let pieces through"
        ),
    }
}

fn syntax(fault: &Syntax) -> String {
    match fault {
        Syntax::Empty => "the file is empty; a board needs a list of \"tiles\"".into(),
        Syntax::OpenComment => "this comment has no closing */".into(),
        Syntax::OpenText => "this text has no closing quote; write a line break in it as \\n".into(),
        Syntax::TooManyControls => {
            "text is past the limit of 1,000,000 tabs and other control characters; remove them".into()
        }
        Syntax::UnknownEscape => "this backslash begins no known escape; write a backslash as \\\\".into(),
        Syntax::Stray(found) => {
            format!("{found} does not belong here; keys and text go in straight double quotes")
        }
        Syntax::Unexpected(token, found) => format!("expected {}, but found {found}", expected(*token)),
        Syntax::CutShort(token) => format!("the file ends too soon: expected {}", expected(*token)),
    }
}

fn expected(token: Expected) -> &'static str {
    match token {
        Expected::Comma => "a comma",
        Expected::MoreOfList => "a value, a comma or ]",
        Expected::Colon => "a colon",
        Expected::EndOfFile => "the end of the file",
        Expected::EndOfList => "]",
        Expected::EndOfObject => "}",
        Expected::Key => "a key in straight double quotes, or }",
        Expected::Value => "a number, text in straight double quotes, a list or an object",
    }
}

fn value_wanted(wanted: Wanted) -> String {
    match wanted {
        Wanted::Object => "an object in { }".into(),
        Wanted::List => "a list in [ ]".into(),
        Wanted::Text => "text in quotes".into(),
        Wanted::Wording => "text in quotes, or one text a language in { }".into(),
        Wanted::Flag => "true or false".into(),
        Wanted::Whole { least, most } => format!("a whole number from {least} to {most}"),
        Wanted::Coordinate => "a number of pixels such as 412 or 412.5, within ±10⁹".into(),
        Wanted::Length => "a number of pixels above 0, up to 10⁹".into(),
        Wanted::Die => format!("a number of sides from 2 to {FACES}, or a list of faces"),
    }
}

fn value_found(found: &Found) -> &str {
    match found {
        Found::Object => "an object",
        Found::List => "a list",
        Found::Written(value) => value,
    }
}

fn unknown_key(owner: Owner, key: &Unknown) -> String {
    let owner = match owner {
        Owner::Board => "the board",
        Owner::Tile => "a tile",
        Owner::Rules => "\"rules\"",
        Owner::Action(kind) => &format!("a {kind} action"),
        Owner::Outcome => "an outcome",
        Owner::Card => "a card",
        Owner::Question => "a question",
        Owner::Map => "a map",
        Owner::Prop => "a prop",
        Owner::Area => "an area",
    };
    let advice = match key.nearest() {
        (word, true) => format!("did you mean \"{word}\"?"),
        (_, false) => format!("remove it (the known keys are {})", key.known()),
    };
    format!("unknown key {} in {owner}; {advice}", key.written)
}

fn unknown_name(of: NameOf, name: &Unknown) -> String {
    let what = match of {
        NameOf::TileType => "tile type",
        NameOf::Action => "action",
        NameOf::FinishRule => "finish rule",
        NameOf::Meet => "rule of meeting",
        NameOf::Minigame => "game",
        NameOf::Light => "light",
        NameOf::Prop => "prop",
    };
    let advice = match name.nearest() {
        (word, true) => format!("did you mean \"{word}\"?"),
        (word, false) => format!("the nearest known one is \"{word}\" (use one of {})", name.known()),
    };
    format!("unknown {what} {}; {advice}", name.written)
}

fn picture(lack: Lack) -> &'static str {
    match lack {
        Lack::Garbled => "is not valid base64: embed it again",
        Lack::NoFile => "is missing: put it beside the board file",
        Lack::OutsideFolder => {
            "is outside the board's folder, and is never fetched: put it beside the board file"
        }
        Lack::OtherFormat => "is not a PNG, JPEG or WebP file: save it as one",
    }
}
