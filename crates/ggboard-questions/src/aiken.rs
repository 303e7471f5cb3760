//! Aiken: a question, its options as `A.` or `A)`, and `ANSWER: B`.

use ggboard_rules::model::Question;

use crate::reading::{Place, Reading};
use crate::table::key;
use crate::trouble::Cause;

pub(crate) fn is_aiken(text: &str) -> bool {
    let has_option = |place| text.lines().any(|line| option(line).is_some_and(|(own, _)| own == place));
    text.lines().any(|line| answer(line).is_some()) && has_option(0) && has_option(1)
}

/// Its place from 0, and its words.
fn option(line: &str) -> Option<(usize, &str)> {
    let mut chars = line.trim_start().trim_start_matches('(').chars();
    let (letter, mark) = (chars.next().filter(char::is_ascii_alphabetic)?, chars.next()?);
    let is_option = mark == ')' || (mark == '.' && chars.as_str().starts_with(char::is_whitespace));
    is_option.then(|| (letter.to_ascii_lowercase() as usize - 'a' as usize, chars.as_str()))
}

fn answer(line: &str) -> Option<&str> {
    let (word, key) = line.split_once(':')?;
    let words = ["answer", "correct answer", "resposta", "resposta correta", "resposta certa", "gabarito"];
    words.iter().any(|known| known.eq_ignore_ascii_case(word.trim())).then(|| key.trim())
}

#[derive(Default)]
struct Reader<'a> {
    reading: Reading,
    /// The lines since the last option or answer, by number.
    loose: Vec<(usize, &'a str)>,
    /// The question in hand, with the line on which it begins.
    stem: Option<(usize, String)>,
    options: Vec<String>,
}

pub(crate) fn read(text: &str) -> Reading {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
        match (answer(line), option(line)) {
            (Some(key), _) if reader.stem.is_some() => {
                reader.continue_option();
                reader.finish(Some(key));
            }
            (Some(_), _) => {
                let first = reader.paragraph().map_or(number, |(first, _)| first);
                reader.reading.add(Place::row(first), Err(Cause::NoOptions));
            }
            (_, Some((0, words))) => {
                reader.finish(None);
                reader.stem = Some(reader.paragraph().unwrap_or((number, String::new())));
                reader.options.push(words.to_owned());
            }
            (_, Some((place, words))) if place == reader.options.len() => {
                reader.continue_option();
                reader.options.push(words.to_owned());
            }
            _ => reader.loose.push((number, line)),
        }
    }
    reader.finish(None);
    if let Some((first, _)) = reader.paragraph() {
        reader.reading.add(Place::row(first), Err(Cause::NoOptions));
    }
    reader.reading
}

impl Reader<'_> {
    /// The last paragraph of the loose lines. Earlier ones, such as a title, are listed as left out.
    fn paragraph(&mut self) -> Option<(usize, String)> {
        let loose = std::mem::take(&mut self.loose);
        let mut paragraphs =
            loose.split(|(_, line)| line.trim().is_empty()).filter(|lines| !lines.is_empty());
        let last = paragraphs.next_back()?;
        paragraphs.for_each(|lines| self.reading.add(Place::row(lines[0].0), Err(Cause::NoOptions)));
        Some((last[0].0, Vec::from_iter(last.iter().map(|(_, line)| line.trim_end())).join("\n")))
    }

    fn continue_option(&mut self) {
        let more = self.loose.drain(..).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
        if let Some(option) = self.options.last_mut() {
            option.extend(more.flat_map(|line| [" ", line]));
        }
    }

    fn finish(&mut self, key: Option<&str>) {
        let Some((row, text)) = self.stem.take() else { return };
        let options = std::mem::take(&mut self.options);
        let options: Vec<_> = options.iter().map(|option| option.trim()).collect();
        let question = key.filter(|key| !key.is_empty()).ok_or(Cause::NoAnswer).and_then(|key| {
            let places = key::by_place(key, &options, 1).or_else(|| key::by_text(key, &options));
            let (right, wrong) =
                key::split(&options, &places.ok_or_else(|| Cause::UnknownKey(key.to_owned()))?);
            Ok(Question { text, right, wrong, ..Question::default() })
        });
        self.reading.add(Place::row(row), question);
    }
}
