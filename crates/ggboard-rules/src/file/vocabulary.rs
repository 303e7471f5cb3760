//! The keys and names of the board file, and the shape of the value under each key.

pub(super) enum Shape {
    Number,
    Flag,
    /// A string, which a number may stand for.
    Label,
    /// A string, or a map from language to string.
    Text,
    /// One of these strings.
    Name(&'static [&'static str]),
    List(&'static Shape),
    Object(Keys),
    Other,
}

pub(super) type Keys = &'static [(&'static str, Shape)];

pub(super) const TILE_KINDS: &[&str] = &["start", "finish", "normal", "special", "roundabout"];

pub(super) const FINISH_RULES: &[&str] = &["reach", "exact", "bounce"];

pub(super) const ACTIONS: &[&str] =
    &["MOVE_FORWARD", "MOVE_BACK", "GO_TO_START", "SKIP_TURN", "PLAY_AGAIN", "ROLL_FOR_PATH", "JAIL"];

const NUMBERS: Shape = Shape::List(&Shape::Number);

pub(super) const BOARD: Keys = &[
    ("$schema", Shape::Other),
    ("version", Shape::Number),
    ("name", Shape::Text),
    ("image", Shape::Other),
    ("width", Shape::Number),
    ("height", Shape::Number),
    ("tile_radius", Shape::Number),
    ("rules", Shape::Object(RULES)),
    ("tiles", Shape::List(&Shape::Object(TILE))),
];

const RULES: Keys = &[("finish", Shape::Name(FINISH_RULES)), ("roll_again", NUMBERS)];

const TILE: Keys = &[
    ("id", Shape::Number),
    ("x", Shape::Number),
    ("y", Shape::Number),
    ("type", Shape::Name(TILE_KINDS)),
    ("label", Shape::Label),
    ("connections", NUMBERS),
    ("message", Shape::Text),
    ("action", Shape::Object(ACTION)),
];

const ACTION: Keys = &[
    ("type", Shape::Name(ACTIONS)),
    ("target", Shape::Number),
    ("steps", Shape::Number),
    ("again", Shape::Flag),
    ("turns", Shape::Number),
    ("outcomes", Shape::List(&Shape::Object(&[("faces", NUMBERS), ("target", Shape::Number)]))),
    ("release", NUMBERS),
    ("max_turns", Shape::Number),
];
