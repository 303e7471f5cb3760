//! Moodle's GIFT: `::title:: text {=right ~wrong#feedback}`.

use ggboard_rules::model::Question;

use crate::markup;
use crate::reading::{Place, Reading};
use crate::trouble::{Cause, Note, Tongue};

/// What stands for the missing word, where text follows the answers.
const GAP: &str = "_____";

/// A text is GIFT if it has answers in braces every so many lines, or oftener.
const LINES_A_QUESTION: usize = 12;

pub(crate) fn is_gift(text: &str) -> bool {
    let opens_answers = |&(at, _): &(usize, char)| {
        let inside = text[at + 1..].trim_start();
        let word = &inside[..inside.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(inside.len())];
        inside.starts_with(['=', '~', '#']) || truth(word).is_some()
    };
    let answers = marks(text, &['{']).filter(opens_answers).count();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let is_marked = lines.clone().any(|line| line.starts_with("::") || category(line).is_some());
    (is_marked && text.contains('{')) || (answers > 0 && answers * LINES_A_QUESTION >= lines.count())
}

/// Each of these characters that no backslash escapes, with its place.
fn marks<'a>(text: &'a str, wanted: &'a [char]) -> impl Iterator<Item = (usize, char)> + 'a {
    let mut is_escaped = false;
    text.char_indices().filter(move |&(_, c)| {
        let counts = !is_escaped && wanted.contains(&c);
        is_escaped = !is_escaped && c == '\\';
        counts
    })
}

/// The text before and after the first `token` that is not escaped.
fn cut<'a>(text: &'a str, token: &str) -> (&'a str, Option<&'a str>) {
    let first: Vec<_> = token.chars().take(1).collect();
    let found = marks(text, &first).find(|&(at, _)| text[at..].starts_with(token));
    found.map_or((text, None), |(at, _)| (&text[..at], Some(&text[at + token.len()..])))
}

fn category(line: &str) -> Option<&str> {
    let (word, path) = line.split_once(':')?;
    let last = path.rsplit('/').next().unwrap_or_default().trim();
    word.eq_ignore_ascii_case("$category").then_some(if last.starts_with('$') { "" } else { last })
}

fn truth(word: &str) -> Option<bool> {
    match word.trim().to_ascii_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

/// One question's lines.
#[derive(Default)]
struct Block<'a> {
    first_line: usize,
    topic: &'a str,
    text: String,
    /// Its last brace, if it has had one.
    brace: Option<char>,
}

pub(crate) fn read(text: &str, tongue: Tongue) -> Reading {
    let (mut blocks, mut topic, mut after_blank) = (Vec::<Block>::new(), "", true);
    for (first_line, line) in
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with("//"))
    {
        if line.is_empty() || category(line).is_some() {
            (topic, after_blank) = (category(line).unwrap_or(topic), true);
            continue;
        }
        // People leave blank lines among the answers, and none between questions.
        let goes_on = blocks.last().is_some_and(|block| match block.brace {
            _ if line.starts_with("::") => false,
            Some('{') => !after_blank || line.starts_with(['=', '~', '#', '}']),
            Some(_) => !after_blank && !block.text.ends_with("}\n") && marks(line, &['{']).next().is_none(),
            None => !after_blank || line.starts_with('{'),
        });
        if !goes_on {
            blocks.push(Block { first_line, topic, ..Block::default() });
        }
        if let Some(block) = blocks.last_mut() {
            block.text.extend([line, "\n"]);
            block.brace = marks(line, &['{', '}']).last().map(|(_, brace)| brace).or(block.brace);
        }
        after_blank = false;
    }
    let mut reading = Reading::default();
    for Block { first_line, topic, text, .. } in blocks {
        let (place, found) = (Place::row(first_line), question(&text, tongue));
        if found.is_ok() && text.contains("[html]") && markup::has_picture(&text) {
            reading.note(&place, Note::PictureLeftOut);
        }
        reading.add(place, found.map(|question| Question { topic: topic.to_owned(), ..question }));
    }
    reading
}

fn question(block: &str, tongue: Tongue) -> Result<Question, Cause> {
    let (title, rest) = match block.strip_prefix("::").map(|titled| cut(titled, "::")) {
        Some((title, Some(rest))) => (title, rest.trim_start()),
        _ => ("", block),
    };
    let (before, Some(rest)) = cut(rest, "{") else { return Err(Cause::NoOptions) };
    let (answers, Some(after)) = cut(rest, "}") else { return Err(Cause::OpenBrace) };
    if cut(after, "{").1.is_some() {
        return Err(Cause::SeveralGaps);
    }
    let is_html = before.starts_with("[html]");
    let words = |text: &str| words(text, is_html);
    let text = match (before.trim(), after.trim()) {
        ("", "") => words(title),
        (_, "") => words(before),
        _ => words(&[before, GAP, after].concat()),
    };
    let (answers, general) = cut(answers.trim(), "####");
    let mut question =
        Question { text, explanation: words(general.unwrap_or_default()), ..Question::default() };
    if let Some(is_true) = truth(cut(answers, "#").0) {
        let [no, yes] =
            tongue.pick(["False", "True"], ["Falso", "Verdadeiro"]).map(|word| vec![word.to_owned()]);
        (question.right, question.wrong) = if is_true { (yes, no) } else { (no, yes) };
        return Ok(question);
    }
    let numbers = answers.strip_prefix('#');
    let listed = listed(numbers.unwrap_or(answers));
    let is_choice = listed.iter().any(|(mark, _)| *mark == '~');
    if !is_choice && listed.len() > 1 && listed.iter().all(|(_, answer)| answer.contains("->")) {
        return Err(Cause::Matching);
    }
    for (mark, answer) in listed {
        let (answer, feedback) = cut(answer, "#");
        let (weight, answer) = weighed(answer.trim());
        if weight.map_or(mark == '=', |weight| weight > 0.0) {
            question.right.push(if numbers.is_some() { number(answer)? } else { words(answer) });
            if question.explanation.is_empty() {
                question.explanation = words(feedback.unwrap_or_default());
            }
        } else if is_choice && numbers.is_none() {
            question.wrong.push(words(answer));
        }
    }
    Ok(question)
}

/// Each answer with its mark. Where they have a line each, an `=` within one begins no other.
fn listed(answers: &str) -> Vec<(char, &str)> {
    let mut found: Vec<_> = marks(answers, &['=', '~']).collect();
    let begins_line = |&(at, _): &(usize, char)| at == 0 || answers[..at].ends_with('\n');
    if found.iter().filter(|mark| begins_line(mark)).count() > 1 {
        found.retain(|mark| begins_line(mark) || mark.1 == '~');
    }
    if found.is_empty() {
        return vec![('=', answers)];
    }
    let ends = found.iter().skip(1).map(|&(at, _)| at).chain([answers.len()]);
    found.iter().zip(ends).map(|(&(at, mark), end)| (mark, &answers[at + 1..end])).collect()
}

/// `%50%` is a weight, and `%run` is not.
fn weighed(answer: &str) -> (Option<f64>, &str) {
    let weighed = answer.strip_prefix('%').and_then(|rest| rest.split_once('%'));
    weighed.and_then(|(weight, rest)| Some((Some(weight.parse().ok()?), rest))).unwrap_or((None, answer))
}

fn number(answer: &str) -> Result<String, Cause> {
    let (number, tolerance) = answer.split_once(':').unwrap_or((answer, "0"));
    let is_exact = tolerance.trim().parse() == Ok(0.0) && !number.contains("..");
    is_exact.then(|| number.to_owned()).ok_or(Cause::Range)
}

/// Without its escapes, and the name of its format.
fn words(text: &str, is_html: bool) -> String {
    let formats = ["[html]", "[moodle]", "[plain]", "[markdown]"];
    let text = text.trim();
    let bare = formats.iter().find_map(|format| text.strip_prefix(format)).unwrap_or(text);
    let (mut words, mut chars) = (String::new(), bare.chars().peekable());
    while let Some(c) = chars.next() {
        words.push(match chars.next_if(|&next| c == '\\' && "~=#{}:n\\".contains(next)) {
            Some('n') => '\n',
            escaped => escaped.unwrap_or(c),
        });
    }
    if is_html || text.starts_with(formats[0]) { markup::words_of(&words) } else { words }
}
