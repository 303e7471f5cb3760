//! The report as the rows of a spreadsheet: each pupil by each question, and below them the most missed.

use ggboard_net::{Report, ReportRow};

use super::words::Words;

/// By team, then by name.
pub(super) fn in_order(report: &Report) -> Vec<&ReportRow> {
    let mut rows = Vec::from_iter(&report.rows);
    rows.sort_unstable_by_key(|row| (row.team.to_lowercase(), row.name.to_lowercase()));
    rows
}

/// Each question has two columns: the answer, and 1 or 0, which a spreadsheet can add up.
pub(super) fn rows(report: &Report, words: &Words) -> Vec<Vec<String>> {
    let mut header =
        Vec::from([words.pupil, words.team, words.right_count, words.asked_count].map(String::from));
    for (number, question) in (1..).zip(&report.questions) {
        header.extend([format!("{number}. {}", question.text), format!("{number}. {}", words.point)]);
    }
    let mut rows = vec![header];
    for pupil in in_order(report) {
        let (right, asked) = pupil.score();
        let mut row = vec![pupil.name.clone(), pupil.team.clone(), right.to_string(), asked.to_string()];
        for answer in &pupil.answers {
            row.extend(
                answer
                    .as_ref()
                    .map(|answer| [answer.words.clone(), u8::from(answer.right).to_string()])
                    .unwrap_or_default(),
            );
        }
        rows.push(row);
    }
    rows.extend([
        Vec::new(),
        [words.most_missed, words.answer, words.missed_count, words.asked_count].map(String::from).into(),
    ]);
    for place in report.hardest_first() {
        let question = &report.questions[place];
        let text = format!("{}. {}", place + 1, question.text);
        rows.push(vec![
            text,
            question.right.join(" · "),
            question.missed.to_string(),
            question.asked.to_string(),
        ]);
    }
    rows
}
