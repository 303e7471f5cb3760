//! A picture inside the board file, as a `data:` URL.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use data_url::{DataUrl, DataUrlError, forgiving_base64};

/// The URL that holds a picture's file.
pub fn embed(media_type: &str, file: &[u8]) -> String {
    let mut url = format!("data:{media_type};base64,");
    BASE64_STANDARD.encode_string(file, &mut url);
    url
}

/// A `data:` URL that cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garbled;

/// The file inside a board's `image`, unless that is no `data:` URL.
pub fn embedded(image: &str) -> Option<Result<Vec<u8>, Garbled>> {
    // A board may have too little padding, which a browser would refuse.
    let url = image.trim().trim_end_matches(|c: char| c == '=' || c.is_ascii_whitespace());
    let file = match DataUrl::process(url) {
        Err(DataUrlError::NotADataUrl) => return None,
        url => url.ok().and_then(|url| url.decode_to_vec().ok()),
    };
    // It may also leave out ";base64". No picture's own bytes could be taken for base64.
    let file = file.map(|(file, _)| forgiving_base64::decode_to_vec(&file).unwrap_or(file));
    // Padding or bits left over at the end show that a digit was gained or lost, and a browser would not notice.
    let is_whole = |file: &Vec<u8>| {
        let Some(last) = file.chunks(3).last() else { return true };
        let padding = image.trim()[url.len()..].matches('=').count();
        last.len() + padding <= 3 && url.chars().last() == BASE64_STANDARD_NO_PAD.encode(last).pop()
    };
    Some(file.filter(is_whole).ok_or(Garbled))
}
