//! `ggboard questions`: what is read of a teacher's file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use ggboard_questions::{Place, Question, Reading, Source, Tongue, export};
use ggboard_rules::model::QuestionFile;
use serde_json::{Value, json};

use crate::board_source::read_head;
use crate::terminal::{counted, plain, print, tell};

const TONGUE: Tongue = Tongue::English;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A spreadsheet (CSV, TSV, xlsx, ods), GIFT, Aiken, flash cards, Open Trivia DB's JSON, or a board file
    file: PathBuf,
    /// Print one JSON value, with the questions as a board file has them
    #[arg(long)]
    json: bool,
    /// Print the questions as CSV, which reads back equal
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let name = plain(&args.file.to_string_lossy());
    let read = read_head(&args.file).map_err(anyhow::Error::from).and_then(|file| {
        Source::open(&file, TONGUE)
            .and_then(|source| source.read())
            .map_err(|refusal| anyhow!(refusal.told(TONGUE)))
    });
    let reading = match read.with_context(|| format!("cannot read {name}")) {
        Ok(reading) => reading,
        Err(error) if args.json => {
            print(json!({"questions": [], "skipped": [{"row": null, "message": format!("{error:#}")}]}))?;
            return Err(error);
        }
        Err(error) => return Err(error),
    };
    if args.json {
        print(for_programs(&reading)?)?;
    } else {
        if args.csv {
            io::stdout()
                .write_all(&export::questions(&reading.questions, TONGUE))
                .context("cannot write the output")?;
        } else {
            (1..)
                .zip(&reading.questions)
                .try_for_each(|(number, question)| print(for_people(number, question)))?;
            let (read, skipped) = (reading.questions.len() as u64, reading.skipped.len() as u64);
            print(format_args!("{} read, {} left out.", counted(read, "question"), counted(skipped, "row")))?;
        }
        for (place, cause) in &reading.skipped {
            tell(plain(&format!("left out: {}{}", placed(place), cause.told(TONGUE))));
        }
    }
    for (place, note) in &reading.notes {
        tell(plain(&format!(
            "note: {}{}",
            place.as_ref().map(placed).unwrap_or_default(),
            note.told(TONGUE)
        )));
    }
    anyhow::ensure!(!reading.questions.is_empty(), "{name} has no question that can be used");
    Ok(ExitCode::SUCCESS)
}

fn placed(Place { sheet, row }: &Place) -> String {
    if sheet.is_empty() { format!("row {row}: ") } else { format!("{sheet}, row {row}: ") }
}

fn for_programs(reading: &Reading) -> Result<Value> {
    let questions = reading
        .questions
        .iter()
        .map(|question| serde_json::from_str(&QuestionFile::from(question).compact()));
    let skipped = reading.skipped.iter().map(|(place, cause)| {
        let mut row = json!({"row": place.row, "message": cause.told(TONGUE)});
        if !place.sheet.is_empty() {
            row["sheet"] = json!(place.sheet);
        }
        row
    });
    Ok(
        json!({"questions": questions.collect::<Result<Vec<Value>, _>>()?, "skipped": Vec::from_iter(skipped)}),
    )
}

fn for_people(number: usize, question: &Question) -> String {
    let right = if question.wrong.is_empty() { "typed" } else { "right" };
    let answers = question
        .right
        .iter()
        .map(|answer| (right, answer))
        .chain(question.wrong.iter().map(|answer| ("wrong", answer)));
    let lines = answers.map(|(kind, answer)| format!("\n   {kind}: {}", plain(answer)));
    format!("{number}. {}{}", plain(&question.text), String::from_iter(lines))
}
