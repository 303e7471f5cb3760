//! Open Trivia DB's JSON, and the questions of a board file.

use ggboard_rules::model::{BoardFile, Question};
use serde::Deserialize;
use serde_json::Value;

use crate::reading::{Place, Reading};
use crate::trouble::{Cause, Refusal};

#[derive(Deserialize)]
#[serde(untagged)]
enum Trivia {
    Whole { results: Vec<Value> },
    Results(Vec<Value>),
}

/// GIFT too can begin with a bracket or a brace, but never with a quoted key.
pub(crate) fn is_json(text: &str) -> bool {
    let opening = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    opening.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}', '/']))
}

pub(crate) fn read(text: &str) -> Result<Reading, Refusal> {
    let bad = |problem: ggboard_rules::Problem| Refusal::BadJson(problem.line().unwrap_or(1) as usize);
    let file = BoardFile::read(text.as_bytes()).map_err(bad)?;
    let mut reading = Reading::default();
    if let Some(listed) = file.get().and_then(|board| board.questions.get()) {
        for (row, entry) in (1..).zip(listed) {
            reading.add(Place::row(row), entry.get().map(|question| question.plain()).ok_or(Cause::NoText));
        }
        return Ok(reading);
    }
    // The model has read comments and trailing commas, and writes strict JSON. It calls a bare list the tiles.
    let strict = file.compact();
    let strict =
        strict.strip_prefix(r#"{"tiles":"#).and_then(|list| list.strip_suffix('}')).unwrap_or(&strict);
    let (Trivia::Whole { results } | Trivia::Results(results)) =
        serde_json::from_str(strict).map_err(|_| Refusal::OtherJson)?;
    for (row, result) in (1..).zip(&results) {
        let question = Question {
            text: words(&result["question"]),
            right: vec![words(&result["correct_answer"])],
            wrong: result["incorrect_answers"].as_array().into_iter().flatten().map(words).collect(),
            topic: words(&result["category"]),
            ..Question::default()
        };
        reading.add(Place::row(row), Ok(question));
    }
    Ok(reading)
}

fn words(value: &Value) -> String {
    match value {
        Value::String(words) => html_escape::decode_html_entities(words).into_owned(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}
