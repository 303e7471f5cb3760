//! What a text looks like, by Unicode's table of confusable characters. Only a host needs it.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Gives the same for texts that look the same.
pub(crate) type Shape = fn(&str) -> String;

/// What a peer compares names by, until it is lent something else.
pub(crate) const AT_HAND: Shape = cfg_select! {
    all(feature = "lent-hosting", target_arch = "wasm32") => { crate::unicode::unstyled }
    _ => { shape }
};

/// For GGBoard's play page, which loads it apart: the same for any two texts that Unicode calls
/// confusable, or that differ only in style.
#[doc(hidden)]
pub fn shape(text: &str) -> String {
    skeleton(&skeleton(text).nfkd().collect::<String>()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_the_shape_of_what_unicode_confuses_it_with() {
        let skeleton = |text: &str| skeleton(text).collect::<String>();
        let pairs = ('!'..='\u{2FFFF}').map(String::from).map(|text| (skeleton(&text), text));
        let pairs: Vec<_> = pairs.filter(|(other, text)| !other.is_empty() && other != text).collect();
        assert!(pairs.len() > 6_000);
        // A few skeletons are not their own skeleton, so Unicode itself does not confuse those pairs.
        let confused = pairs.iter().filter(|(other, _)| skeleton(other) == *other);
        let missed: Vec<_> = confused.filter(|(other, text)| shape(other) != shape(text)).collect();
        assert!(missed.is_empty(), "{missed:?}");
    }
}
