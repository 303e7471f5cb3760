//! What a name may be, and how names that look alike are told apart.

use unicode_segmentation::UnicodeSegmentation;

use crate::shape::Shape;
use crate::unicode::{composed, is_combining_mark};

/// The most visible characters in a name.
pub const NAME_CHARS: usize = 16;

/// The most UTF-8 bytes in a name. One visible character, such as a family emoji, can take 25.
const NAME_BYTES: usize = 96;

/// Bytes of text beyond which cleaning is not tried: far more than any name with a pile of marks.
const TYPED_BYTES: usize = 8 * 1024;

/// Marks kept on one letter. Burmese, which needs the most, writes five.
const MARKS: usize = 5;

/// Of those, the accents that belong to no script, from which "glitch text" is piled up.
const FREE_ACCENTS: usize = 2;

const ZERO_WIDTH_JOINER: char = '\u{200D}';
const ZERO_WIDTH_NON_JOINER: char = '\u{200C}';
const BLACK_FLAG: char = '\u{1F3F4}';
const CANCEL_TAG: char = '\u{E007F}';

/// Why some text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("a name needs at least one visible character")]
    Empty,
    /// It has over 16 visible characters, or over 96 bytes.
    #[error("a name has at most 16 characters, in at most 96 bytes")]
    TooLong,
}

/// Makes a name of what someone typed. The host applies this to every name that it is sent.
///
/// A name is in NFC, trimmed, with each run of spaces made one. Control, invisible and
/// direction-changing characters are removed, except for the joiners, selectors and tags that an
/// emoji or a script needs. A letter keeps at most five combining marks, none twice in a row, and at
/// most two that belong to no script. Cleaning a clean name changes nothing.
///
/// ```
/// assert_eq!(ggboard_net::clean_name("  Joa\u{303}o \u{202E} Luz")?, "João Luz");
/// # Ok::<(), ggboard_net::NameError>(())
/// ```
///
/// # Errors
///
/// Unless 1 to 16 visible characters (grapheme clusters) in at most 96 bytes are left.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    if typed.len() > TYPED_BYTES {
        return Err(NameError::TooLong);
    }
    // Removing a character can let its neighbours compose, or strand a joiner.
    let mut name = typed.to_owned();
    loop {
        let cleaned = strip(&composed(&name).chars().collect::<Vec<_>>());
        if cleaned == name {
            break;
        }
        name = cleaned;
    }
    match name.graphemes(true).count() {
        0 => Err(NameError::Empty),
        1..=NAME_CHARS if name.len() <= NAME_BYTES => Ok(name),
        _ => Err(NameError::TooLong),
    }
}

fn strip(text: &[char]) -> String {
    let mut kept = String::new();
    let (mut marks, mut accents) = (0, 0);
    let mut rest = text;
    while let [c, after @ ..] = rest {
        let (c, last) = (*c, kept.chars().next_back().unwrap_or(' '));
        rest = after;
        if c == BLACK_FLAG {
            let (tags, after) = rest.split_at(flag_tags(rest));
            kept.push(c);
            kept.extend(tags);
            rest = after;
        } else if c.is_whitespace() || c == '\u{2800}' {
            kept.extend((last != ' ').then_some(' '));
        } else if is_invisible(c) {
            kept.extend(is_needed(last, c, rest.first().copied().unwrap_or(' ')).then_some(c));
        } else if is_combining_mark(c) {
            let accent = usize::from(is_free_accent(c));
            if last != ' ' && last != c && marks < MARKS && accents + accent <= FREE_ACCENTS {
                kept.push(c);
                (marks, accents) = (marks + 1, accents + accent);
            }
        } else {
            kept.push(c);
            (marks, accents) = (0, 0);
        }
    }
    kept.trim_end().to_owned()
}

/// How many of the characters after a black flag make it a region's, such as Scotland's.
fn flag_tags(text: &[char]) -> usize {
    let letters = text.iter().take_while(|c| matches!(c, '\u{E0030}'..='\u{E007A}')).count();
    if (3..=6).contains(&letters) && text.get(letters) == Some(&CANCEL_TAG) { letters + 1 } else { 0 }
}

/// Controls, Unicode's default-ignorable code points, and others that draw nothing.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || u32::from(c) & 0xFFFE == 0xFFFE
        || matches!(c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FDD0}'..='\u{FDEF}' | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFC}' | '\u{13430}'..='\u{1343F}'
            | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D159}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// Whether an invisible character shapes its neighbours.
fn is_needed(before: char, c: char, after: char) -> bool {
    match c {
        ZERO_WIDTH_JOINER if is_pictograph(after) => is_pictograph(before) || before == '\u{FE0F}',
        // A joiner may end a word in the scripts of India.
        ZERO_WIDTH_JOINER | ZERO_WIDTH_NON_JOINER => {
            is_shaped(before) && (is_shaped(after) || is_combining_mark(before))
        }
        '\u{FE0E}' | '\u{FE0F}' => {
            is_pictograph(before) || (before.is_ascii_graphic() && after == '\u{20E3}')
        }
        '\u{180B}'..='\u{180F}' => matches!(before, '\u{1820}'..='\u{18AA}'),
        '\u{FE00}'..='\u{FE02}' | '\u{E0100}'..='\u{E01EF}' => {
            matches!(before, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..='\u{323AF}')
        }
        _ => false,
    }
}

/// The blocks that hold emoji.
fn is_pictograph(c: char) -> bool {
    matches!(c, '©' | '®' | '‼' | '⁉' | '™' | 'ℹ' | '\u{2190}'..='\u{27BF}' | '\u{2900}'..='\u{2BFF}'
        | '〰' | '〽' | '㊗' | '㊙' | '\u{1F000}'..='\u{1FAFF}')
}

/// The scripts whose letters join: Arabic to Sinhala, Burmese, Khmer and Mongolian.
fn is_shaped(c: char) -> bool {
    matches!(c, '\u{600}'..='\u{DFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{18AF}') && !is_invisible(c)
}

fn is_free_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{1AB0}'..='\u{1AFF}'
        | '\u{1DC0}'..='\u{1DFF}' | '\u{20D0}'..='\u{20FF}' | '\u{FE20}'..='\u{FE2F}')
}

/// Whether a name that a host or a saved game gives, perhaps with a number, is safe to show. It does
/// not ask for [`clean_name`]'s exact output, which depends on the version of Unicode.
pub(crate) fn is_plain(name: &str) -> bool {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    name.len() <= NAME_BYTES + " 99".len() && !name.chars().any(steers)
}

/// Whether an id is safe as part of a URL, a file name or a class.
pub(crate) fn is_slug(id: &str) -> bool {
    id.len() <= 32 && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// `name`, with the lowest number that keeps it from looking like any in `taken`.
pub(crate) fn distinct(name: &str, taken: &[&str], shape: Shape) -> String {
    let taken: Vec<_> = taken.iter().map(|name| looks(name, shape)).collect();
    let clashes = |own: [String; 3]| taken.iter().any(|other| own.iter().zip(other).any(|(a, b)| a == b));
    // A name this long has a number already, and no room for a second.
    let stem = name.rsplit_once(' ').filter(|_| name.len() > NAME_BYTES).map_or(name, |(stem, _)| stem);
    let (mut shown, mut number) = (name.to_owned(), 1);
    while clashes(looks(&shown, shape)) {
        number += 1;
        shown = format!("{stem} {number}");
    }
    shown
}

/// Three forms, since case and shape do not commute: `Ian` is like both `ian` and `lan`.
fn looks(name: &str, shape: Shape) -> [String; 3] {
    let fold = |text: &str| -> String {
        text.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
    };
    let name: String = name.chars().filter(|c| !is_invisible(*c)).collect();
    [shape(&name), shape(&fold(&name)), fold(&shape(&name))]
}
