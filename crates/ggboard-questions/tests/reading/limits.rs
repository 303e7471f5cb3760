//! What is refused as a whole, and why.

use std::io::{Cursor, Write};

use ggboard_questions::{FILE_BYTES, Refusal, Source, Tongue};
use ggboard_rules::Rng;
use ggboard_rules::limits::QUESTIONS;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{open, read};

fn zip(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    writer.write_all(contents).unwrap();
    writer.finish().unwrap().into_inner()
}

#[test]
fn each_refusal_names_its_cause() {
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="1000000">
        <table:table-cell office:value="1" table:number-columns-repeated="200"/></table:table-row></table:table>"#;
    for (file, refusal) in [
        (vec![b'a'; FILE_BYTES + 1], Refusal::TooLarge),
        (zip("xl/sharedStrings.xml", &vec![b' '; FILE_BYTES + 1]), Refusal::UnpacksTooLarge),
        (zip("content.xml", repeated.as_bytes()), Refusal::TooManyCells),
        (zip("word/document.xml", b"<a/>"), Refusal::Damaged),
        (include_bytes!("samples/kahoot.xlsx")[..2000].into(), Refusal::Damaged),
        ("cat\tgato\n".repeat(QUESTIONS + 1).into(), Refusal::TooManyQuestions),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".into(), Refusal::OldOrLocked),
        (b"%PDF-1.7".into(), Refusal::NotText),
        (b"{\"results\": [\n{]}".into(), Refusal::BadJson(2)),
        (b"{\"other\": 1}".into(), Refusal::OtherJson),
    ] {
        assert_ne!(refusal.told(Tongue::English), refusal.told(Tongue::Portuguese));
        assert_eq!(open(file).err(), Some(refusal));
    }
    assert_eq!(read("cat\tgato\n".repeat(QUESTIONS)).questions.len(), QUESTIONS);
}

#[test]
fn whatever_is_read_of_a_jumble_can_be_asked() {
    let parts = [
        "Question",
        "Answer",
        "Option 1",
        "ANSWER: A",
        "A) ",
        "B) ",
        "{",
        "}",
        "=",
        "~",
        "#",
        "::",
        "\\",
        "%",
        "\"",
        ",",
        ";",
        "\t",
        "\n",
        "\n",
        "\n\n",
        " ",
        "é",
        "1",
        "0",
        "#html:true",
        "#separator:",
        "sep=",
        "<",
        ">",
        "[",
        "---",
    ];
    let (mut rng, mut asked) = (Rng::new(3), 0);
    for _ in 0..5_000 {
        let text = String::from_iter((0..rng.below(40)).map(|_| parts[rng.below(parts.len())]));
        let reading = Source::open(text.as_bytes(), Tongue::English).and_then(|source| source.read());
        for question in reading.unwrap_or_default().questions {
            assert!(!question.text.is_empty() && !question.right.is_empty(), "{text:?}");
            asked += 1;
        }
    }
    assert!(asked > 1_000, "{asked}");
}
