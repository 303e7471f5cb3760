//! Which options a key names: by their text, their numbers or their letters.

use super::row::Role;
use crate::trouble::Cause;

/// The words that may stand between the numbers or letters of a key.
const FILLERS: [&str; 9] =
    ["", "and", "option", "answer", "choice", "letra", "alternativa", "opção", "resposta"];

/// What a whole column of keys shows of how it is meant. "2" among the options 2, 4 and 6 shows nothing alone.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    /// The keys that can only be a place, and those that can only be a text.
    places: usize,
    texts: usize,
    /// The number of the first option.
    pub(super) first: usize,
}

impl Keys {
    /// From each key and its row's options.
    pub(super) fn of(rows: Vec<(&str, Vec<&str>)>) -> Keys {
        let zeros =
            rows.iter().filter(|(key, options)| *key == "0" && by_text(key, options).is_none()).count();
        let fit_zero = |(key, options): &(&str, Vec<_>)| {
            by_place(key, options, 1).is_none() || by_place(key, options, 0).is_some()
        };
        let first = usize::from(zeros < 2.min(rows.len()).max(1) || !rows.iter().all(fit_zero));
        let mut keys = Keys { places: 0, texts: 0, first };
        for (key, options) in
            rows.iter().filter(|(_, options)| options.iter().any(|option| !option.is_empty()))
        {
            match (by_place(key, options, first), by_text(key, options)) {
                (Some(_), None) => keys.places += 1,
                (None, Some(_)) => keys.texts += 1,
                _ => {}
            }
        }
        keys
    }

    /// A few slips do not change what a column means.
    pub(super) fn are_places(self) -> bool {
        self.places > 4 * self.texts
    }

    pub(super) fn find(self, role: Role, key: &str, options: &[&str]) -> Result<Vec<usize>, Cause> {
        match (by_place(key, options, self.first).filter(|_| role != Role::Right), by_text(key, options)) {
            (Some(places), _) if role == Role::Place || self.are_places() => Ok(places),
            (Some(_), Some(texts)) if self.texts > 4 * self.places => Ok(texts),
            (Some(places), Some(texts)) if places != texts => Err(Cause::AmbiguousKey(key.to_owned())),
            (Some(found), _) | (None, Some(found)) => Ok(found),
            (None, None) => Err(Cause::UnknownKey(key.to_owned())),
        }
    }
}

/// The places, from 0, that `2`, `B)`, `1,3` or `1.3` name. The last is how a Portuguese spreadsheet stores `1,3`.
pub(super) fn places(key: &str, first: usize) -> Option<Vec<usize>> {
    let key = key.to_lowercase();
    let whole =
        [".0", ",0", ".00", ",00"].iter().find_map(|fraction| key.strip_suffix(fraction)).unwrap_or(&key);
    // Between two others, "e" is Portuguese for "and".
    let listed = whole.replace(" e ", " ");
    let words = listed.split(|c: char| c.is_whitespace() || ",;./&+()|".contains(c));
    let place = |word: &str| match *word.as_bytes() {
        [letter @ b'a'..=b'j'] => Some(usize::from(letter - b'a')),
        [digit @ b'0'..=b'9'] => usize::from(digit - b'0').checked_sub(first),
        _ => None,
    };
    words
        .filter(|word| !FILLERS.contains(word))
        .map(place)
        .collect::<Option<Vec<_>>>()
        .filter(|places| !places.is_empty())
}

/// `first` is the number of the first option.
pub(crate) fn by_place(key: &str, options: &[&str], first: usize) -> Option<Vec<usize>> {
    // `B) Paris` names its option twice.
    let labelled = || {
        let (label, text) = key.split_once([')', '.'])?;
        places(label, first).filter(|places| by_text(text.trim(), options).as_ref() == Some(places))
    };
    let exists = |&place: &usize| options.get(place).is_some_and(|option| !option.is_empty());
    places(key, first).or_else(labelled).filter(|places| places.iter().all(exists))
}

/// The options that are written so, or else the one that is but for letter case and spacing.
pub(crate) fn by_text(key: &str, options: &[&str]) -> Option<Vec<usize>> {
    let matching = |fold: fn(&str) -> String| {
        let key = fold(key);
        Vec::from_iter((0..options.len()).filter(|&place| !key.is_empty() && fold(options[place]) == key))
    };
    let loose = matching(|text| text.to_lowercase().split_whitespace().collect());
    Some(matching(str::to_owned)).filter(|exact| !exact.is_empty()).or((loose.len() == 1).then_some(loose))
}

/// The options at these places, and the others.
pub(crate) fn split(options: &[&str], places: &[usize]) -> (Vec<String>, Vec<String>) {
    let those = |right| {
        let filled = options.iter().enumerate().filter(|(_, option)| !option.is_empty());
        filled
            .filter(|(place, _)| places.contains(place) == right)
            .map(|(_, &option)| option.to_owned())
            .collect()
    };
    (those(true), those(false))
}
