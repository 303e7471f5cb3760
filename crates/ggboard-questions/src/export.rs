//! CSV that a spreadsheet opens with its accents, and in which no cell is a formula.

use std::borrow::Cow;

use ggboard_rules::model::{Question, QuestionFile};

use crate::trouble::Tongue;

/// Rows of any length. Where the decimal mark is a comma, Excel parts cells by semicolons.
pub fn csv(rows: &[Vec<String>], tongue: Tongue) -> Vec<u8> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut writer = csv::WriterBuilder::new()
        .delimiter(tongue.pick(b',', b';'))
        .terminator(csv::Terminator::CRLF)
        // Unquoted, `a;=1+1` would be two cells to a spreadsheet that expects the other separator.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        let cells = (0..width).map(|column| guarded(row.get(column).map_or("", String::as_str)).into_owned());
        // Rows of one length cannot fail to be written to memory.
        _ = writer.write_record(cells);
    }
    writer.into_inner().unwrap_or_default()
}

/// Questions as a table that reads back equal.
pub fn questions(questions: &[Question], tongue: Tongue) -> Vec<u8> {
    let most = |count: fn(&Question) -> usize| questions.iter().map(count).max().unwrap_or(0).max(1);
    let (rights, wrongs) = (most(|question| question.right.len()), most(|question| question.wrong.len()));
    let [text, right, wrong, rest @ ..] = tongue.pick(
        ["Question", "Right answer", "Wrong answer", "Explanation", "Topic", "Seconds", "Picture"],
        ["Pergunta", "Resposta certa", "Resposta errada", "Explicação", "Tema", "Segundos", "Imagem"],
    );
    let numbered = |title, count| (1..=count).map(move |number| format!("{title} {number}"));
    let header = [text.into()].into_iter().chain(numbered(right, rights)).chain(numbered(wrong, wrongs));
    let mut rows = vec![header.chain(rest.map(String::from)).collect()];
    for question in questions {
        let mut row = vec![question.text.clone()];
        for (answers, columns) in [(&question.right, rights), (&question.wrong, wrongs)] {
            row.extend((0..columns).map(|column| answers.get(column).cloned().unwrap_or_default()));
        }
        let seconds = question.seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        let picture = QuestionFile::from(question).picture.into_value().unwrap_or_default().into();
        row.extend([question.explanation.clone(), question.topic.clone(), seconds, picture]);
        rows.push(row);
    }
    csv(&rows, tongue)
}

/// Whether a spreadsheet would work it out, with or without the apostrophes before it.
fn is_formula(cell: &str) -> bool {
    let bare = cell.trim_start_matches('\'').trim_start();
    let is_negative =
        bare.strip_prefix('-').is_some_and(|digits| digits.bytes().all(|c| b"0123456789.,".contains(&c)));
    bare.starts_with(['=', '+', '-', '@']) && !is_negative
}

fn guarded(cell: &str) -> Cow<'_, str> {
    if is_formula(cell) { format!("'{cell}").into() } else { cell.into() }
}

/// Undoes [`guarded`].
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}
