//! The words of HTML, for the formats that say that they hold it.

/// Without tags, and with a line break for each that ends a line.
pub(crate) fn words_of(html: &str) -> String {
    let mut parts = html.split('<');
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_once('>')
            .filter(|(tag, _)| tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'))
        {
            Some((tag, after)) => {
                let tag = tag.trim_end_matches(['/', ' ']).to_ascii_lowercase();
                match tag.as_str() {
                    "br" | "/p" | "/div" | "/li" => words.push('\n'),
                    // Without it, 10² would read as 102.
                    "sup" => words.push('^'),
                    _ => {}
                }
                words.push_str(after);
            }
            None => words.extend(["<", part]),
        }
    }
    html_escape::decode_html_entities(&words).replace('\u{a0}', " ")
}

pub(crate) fn has_picture(html: &str) -> bool {
    html.to_ascii_lowercase().contains("<img")
}
