//! What a key means, whatever the keyboard's layout or input method.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The `keyCode` of a key that an input method has taken. Safari ends a composition before it sends
/// the Enter that confirmed it, and only this tells that Enter from any other.
const TAKEN_BY_INPUT_METHOD: u32 = 229;

/// The first character after the Latin alphabets, their accents and the modifier letters.
const AFTER_LATIN: char = '\u{370}';

/// The lower-case Latin letter or the digit that a key stands for in a shortcut.
///
/// That is what the key types, so Z is where AZERTY or Dvorak puts it. A key that types another script,
/// or AZERTY's `&é"'(` on the digit row, stands for what is printed beside that: its place on a US keyboard.
pub fn letter(event: &KeyboardEvent) -> Option<char> {
    stands_for(&event.key(), &event.code())
}

/// Whether a key belongs to an input method's composition, and so is no command.
pub fn is_composing(event: &Event) -> bool {
    event
        .dyn_ref::<KeyboardEvent>()
        .is_some_and(|event| event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD)
}

fn stands_for(key: &str, code: &str) -> Option<char> {
    let typed = key.chars().next()?;
    match (key.as_bytes(), code.as_bytes()) {
        ([one], _) if one.is_ascii_alphanumeric() => Some(one.to_ascii_lowercase().into()),
        // Keys such as Enter and Dead have a word for a name.
        _ if typed.is_ascii_alphabetic() => None,
        (_, [b'D', b'i', b'g', b'i', b't', digit]) => Some((*digit).into()),
        (_, [b'K', b'e', b'y', letter]) if typed >= AFTER_LATIN => Some(letter.to_ascii_lowercase().into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::stands_for;

    #[test]
    fn a_latin_layout_keeps_its_letters_where_it_puts_them() {
        assert_eq!(stands_for("Z", "KeyW"), Some('z'), "AZERTY");
        assert_eq!(stands_for("r", "KeyO"), Some('r'), "Dvorak");
        assert_eq!(stands_for(";", "KeyZ"), None, "Dvorak's semicolon is no Z");
        assert_eq!(stands_for("ç", "KeyB"), None, "nor is Turkish F's cedilla a B");
    }

    #[test]
    fn another_script_goes_by_the_place_of_the_key() {
        for (key, code, letter) in [
            ("к", "KeyR", 'r'),
            ("Я", "KeyZ", 'z'),
            ("ζ", "KeyZ", 'z'),
            ("ר", "KeyR", 'r'),
            ("لا", "KeyB", 'b'),
        ] {
            assert_eq!(stands_for(key, code), Some(letter));
        }
    }

    #[test]
    fn the_digit_row_gives_digits_and_named_keys_give_nothing() {
        assert_eq!(stands_for("é", "Digit2"), Some('2'));
        assert_eq!(stands_for("&", "Digit1"), Some('1'));
        assert_eq!(stands_for("7", "Numpad7"), Some('7'));
        assert_eq!(stands_for("Enter", "Enter"), None);
        assert_eq!(stands_for("Dead", "Digit6"), None);
        assert_eq!(stands_for("", "KeyR"), None);
    }
}
