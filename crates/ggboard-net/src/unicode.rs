//! What names need of Unicode's tables. A page borrows the browser's, which keeps it much smaller.

use std::sync::LazyLock;

/// A line for each character, in order: itself, then what it looks like. `build.rs` makes it.
const CONFUSABLES: &str = include_str!(concat!(env!("OUT_DIR"), "/confusables.txt"));

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Composed,
    Decomposed,
    /// Also undoes styles, such as full-width and mathematical letters.
    Plain,
}

cfg_select! {
    all(feature = "matchbox", target_arch = "wasm32") => {
        pub(crate) fn normalize(text: &str, form: Form) -> String {
            let form = match form {
                Form::Composed => "NFC",
                Form::Decomposed => "NFD",
                Form::Plain => "NFKD",
            };
            js_sys::JsString::from(text).normalize(form).into()
        }

        pub(crate) fn is_combining_mark(c: char) -> bool {
            !c.is_ascii() && js_sys::RegExp::new(r"\p{M}", "u").test(c.encode_utf8(&mut [0; 4]))
        }
    }
    _ => {
        use unicode_normalization::UnicodeNormalization;
        pub(crate) use unicode_normalization::char::is_combining_mark;

        pub(crate) fn normalize(text: &str, form: Form) -> String {
            match form {
                Form::Composed => text.nfc().collect(),
                Form::Decomposed => text.nfd().collect(),
                Form::Plain => text.nfkd().collect(),
            }
        }
    }
}

/// The same for any two texts that Unicode calls confusable, or that differ only in style.
pub(crate) fn shape(text: &str) -> String {
    let once = replace_confusables(&normalize(text, Form::Decomposed));
    normalize(&replace_confusables(&normalize(&once, Form::Plain)), Form::Decomposed)
}

fn replace_confusables(text: &str) -> String {
    static TABLE: LazyLock<Vec<(char, &str)>> = LazyLock::new(|| {
        let entries = CONFUSABLES.lines().map(str::chars);
        entries.filter_map(|mut entry| Some((entry.next()?, entry.as_str()))).collect()
    });
    let mut replaced = String::new();
    for c in text.chars() {
        match TABLE.binary_search_by_key(&c, |(key, _)| *key) {
            Ok(index) => replaced.push_str(TABLE[index].1),
            Err(_) => replaced.push(c),
        }
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_the_shape_of_what_unicode_confuses_it_with() {
        let skeleton = |text: &str| unicode_security::skeleton(text).collect::<String>();
        let pairs = ('!'..='\u{2FFFF}').map(String::from).map(|text| (skeleton(&text), text));
        let pairs: Vec<_> = pairs.filter(|(other, text)| !other.is_empty() && other != text).collect();
        assert!(pairs.len() > 6_000);
        // A few skeletons are not their own skeleton, so Unicode itself does not confuse those pairs.
        let confused = pairs.iter().filter(|(other, _)| skeleton(other) == *other);
        let missed: Vec<_> = confused.filter(|(other, text)| shape(other) != shape(text)).collect();
        assert!(missed.is_empty(), "{missed:?}");
    }
}
