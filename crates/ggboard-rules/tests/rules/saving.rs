//! Files as people save them read the same as clean ones.

use ggboard_rules::{Board, ProblemKind, check, normalize};
use serde_json::{Value, json};

use crate::sketch::{kinds, line};
use crate::version_1::SAMPLE;

#[track_caller]
fn assert_reads_as_the_sample(file: impl AsRef<[u8]>) {
    let report = check(file.as_ref(), |_| None);
    assert_eq!((report.errors(), report.warnings()), ([].as_slice(), [].as_slice()));
    let clean: Value = serde_json::from_str(&normalize(file.as_ref()).unwrap()).unwrap();
    assert_eq!(clean, serde_json::from_str::<Value>(SAMPLE).unwrap());
}

/// The sample with each of these pieces rewritten.
#[track_caller]
fn retyped(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(SAMPLE.to_owned(), |file, (clean, typed)| {
        assert!(file.contains(clean), "the sample has no {clean}");
        file.replace(clean, typed)
    })
}

#[test]
fn a_byte_order_mark_and_utf_16_either_way_round() {
    let marked = format!("\u{feff}{SAMPLE}");
    assert_reads_as_the_sample(&marked);
    for text in [SAMPLE, &marked] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads_as_the_sample(text.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        }
    }
}

#[test]
fn windows_1252() {
    let byte = |c| match c {
        '“' => 0x93,
        '”' => 0x94,
        _ => u8::try_from(c).unwrap(),
    };
    assert_reads_as_the_sample(SAMPLE.chars().map(byte).collect::<Vec<_>>());
}

#[test]
fn a_code_page_is_told_from_a_few_words() {
    for (bytes, words) in [
        (&b"Ma\xe7\xe3"[..], "Maçã"),
        (b"\xc9", "É"),
        (b"5 \x80", "5 €"),
        (b"\xa1Ol\xe9!", "¡Olé!"),
        (b"Gr\xf6\xdfe", "Größe"),
        (b"It\x92s", "It’s"),
        (b"A\xc7\xc3O", "AÇÃO"),
        (b"\xcf\xf0\xe8\xe2\xe5\xf2, \xe4\xf0\xf3\xe7\xfc\xff", "Привет, друзья"),
    ] {
        for mark in [&b""[..], b"\xef\xbb\xbf"] {
            let clean = normalize(&[mark, b"{\"name\": \"", bytes, b"\"}"].concat());
            assert_eq!(clean.unwrap(), format!("{{\"name\":\"{words}\"}}"));
        }
    }
}

#[test]
fn utf_16_with_an_odd_byte_at_its_end() {
    assert_reads_as_the_sample(
        SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).chain([b'\n']).collect::<Vec<_>>(),
    );
}

#[test]
fn any_kind_of_space() {
    for space in ['\u{b}', '\u{c}', '\u{85}', '\u{a0}', '\u{2028}', '\u{3000}', '\u{feff}'] {
        assert_reads_as_the_sample(retyped(&[("\": ", &format!("\"{space}:{space}"))]));
    }
}

#[test]
fn what_json_forbids_in_text_and_people_mean_is_text() {
    for (typed, meant) in [
        (r"it\'s \\'", "it's \\'"),
        ("a\tb\u{1}\u{85}", "a\tb\u{1}\u{85}"),
        (r"\udfb2\ud83c\ud83c\udfb2\ud83c\u0041\\ud83c", "\u{fffd}\u{fffd}🎲\u{fffd}A\\ud83c"),
    ] {
        let file = retyped(&[("A tail wind.", typed), ("\"width\"", "/* \" */\t// \"\n\t\"width\"")]);
        assert_eq!(Board::read(file.as_bytes()).unwrap().tiles()[4].message().unwrap().get("en"), meant);
    }
}

#[test]
fn a_picture_in_base64_that_is_wrapped_short_of_padding_or_not_announced() {
    let picture = |file: &str| Board::read(file.as_bytes()).unwrap().picture().cloned().unwrap();
    for change in [("AAAANSUh", "AAAA\\r\\n NSUh"), ("CYII=", "CYII"), (";base64,", ","), ("data:", " DATA:")]
    {
        assert_eq!(picture(&retyped(&[change])), picture(SAMPLE), "{change:?}");
    }
    assert_eq!(picture(&retyped(&[("CYII=", "CYIIAAA=")])).header(), picture(SAMPLE).header());
}

#[test]
fn a_picture_that_lost_or_gained_a_digit_is_missing() {
    for damaged in ["wlFE", "wl33FE"] {
        let report = check(retyped(&[("wl3FE", damaged)]).as_bytes(), |_| None);
        assert_eq!(kinds(report.warnings()), [(ProblemKind::MissingPicture, None)]);
    }
}

#[test]
fn any_line_ending_comments_and_trailing_commas() {
    for ending in ["\r\n", "\r", " // a \"note\", ]\n", " /* a\n // note **/\n"] {
        assert_reads_as_the_sample(retyped(&[("\n", ending)]));
    }
    assert_reads_as_the_sample(retyped(&[(" }", ", }"), ("[6]", "[6,]"), ("\n  ]", ",\n  ],")]) + "// end");
}

#[test]
fn a_markdown_fence_round_it() {
    assert_reads_as_the_sample(format!("```json\n{SAMPLE}```\n"));
}

#[test]
fn any_letter_case_in_keys_and_names() {
    assert_reads_as_the_sample(retyped(&[
        ("\"tiles\"", "\"TILES\""),
        ("\"type\"", "\"Type\""),
        ("\"faces\"", "\"Faces\""),
        ("\"pt\"", "\"PT\""),
        ("exact", "Exact"),
        ("\"start\"", "\"START\""),
        ("SKIP_TURN", "skip_turn"),
    ]));
}

#[test]
fn numbers_in_quotes_or_with_a_needless_fraction() {
    assert_reads_as_the_sample(retyped(&[
        ("\"version\": 1", "\"version\": \"1.0\""),
        ("[3, 20]", "[\"3\", 2e1]"),
        ("\"id\": 10", "\"id\": 10.0"),
        ("\"id\": 7", "\"id\": \" 007 \""),
        ("100.5", "\"100.5\""),
        ("true", "\"TRUE\""),
    ]));
}

#[test]
fn null_for_an_absent_field() {
    assert_reads_as_the_sample(retyped(&[
        ("\"id\": 6,", "\"id\": 6, \"type\": null, \"action\": null, \"label\": null,"),
        ("\"turns\": 2", "\"turns\": 2, \"target\": null"),
        ("\"en\": \"Red light!\"", "\"en\": \"Red light!\", \"fr\": null"),
    ]));
}

#[test]
fn escapes_and_comment_marks_in_text_are_text() {
    let file = retyped(&[("A tail wind.", r#"a // b /* c */ ,] \"\\\/\n\u00e7\ud83c\udfb2\ud83c"#)]);
    let expected = "a // b /* c */ ,] \"\\/\nç🎲\u{fffd}";
    for file in [normalize(file.as_bytes()).unwrap(), file] {
        assert_eq!(Board::read(file.as_bytes()).unwrap().tiles()[4].message().unwrap().get("en"), expected);
    }
}

#[test]
fn the_last_of_a_repeated_key_counts() {
    let board = Board::read(retyped(&[("\"width\": 800", "\"width\": 1, \"WIDTH\": 900")]).as_bytes());
    assert_eq!(board.unwrap().width(), 900.0);
}

#[test]
fn a_bare_list_of_tiles_is_a_board() {
    assert_eq!(Board::read(line(9).0["tiles"].to_string().as_bytes()).unwrap().tiles().len(), 10);
}

#[test]
fn broken_json_is_told_with_its_line() {
    for (file, line, words) in [
        ("", 1, "empty"),
        ("{\n\"tiles\": [\n", 3, "ends too soon"),
        ("{\n\"name\": \"a\"\n\"tiles\": []}", 3, "a comma"),
        ("{\n“tiles”: []}", 2, "straight double quotes"),
        ("{\"name\": \"a\n}", 1, "closing quote"),
        ("{\"image\": \"art\\map.png\"}", 1, "backslash"),
        ("[]\n/* open", 2, "*/"),
        ("[]\n[]", 2, "the end of the file"),
        ("{\"a\":\r\n'b'}", 2, "straight double quotes"),
        ("{\r\"a\" 1}", 2, "a colon"),
        ("[1,\n0x1F]", 2, "\"0x1F\""),
        ("[01]", 1, "\"01\""),
    ] {
        let problem = normalize(file.as_bytes()).unwrap_err();
        assert_eq!((problem.kind(), problem.line()), (ProblemKind::Syntax, Some(line)), "{file}");
        assert!(problem.message().contains(words), "{problem}");
    }
}

#[test]
fn normalizing_keeps_what_it_does_not_know_and_judges_nothing() {
    let file = r#"{"Zed": {"ID": "1", "n": null, "big": 12345678901234567890123}, "tiles": [{"X": "left"}]}"#;
    let clean = r#"{"Zed":{"ID":"1","n":null,"big":12345678901234567890123},"tiles":[{"x":"left"}]}"#;
    assert_eq!(normalize(file.as_bytes()).unwrap(), clean);
}

#[test]
fn a_number_past_any_float_is_json_all_the_same() {
    let report =
        check(retyped(&[("\"width\": 800", "\"far\": [-1e999], \"width\": 1e999")]).as_bytes(), |_| None);
    assert_eq!(kinds(report.errors()), [(ProblemKind::BadValue, None)]);
    assert_eq!(kinds(report.warnings()), [(ProblemKind::UnknownKey, None)]);
}

#[test]
fn text_falls_back_to_the_same_language_then_english_then_the_first() {
    let name =
        |names: Value, language| line(9).top("name", names).board().name().unwrap().get(language).to_owned();
    let names = json!({"de": "Weg", "en": "Way", "pt-BR": "Trilha", "pt-PT": "Trilho"});
    assert_eq!(name(names.clone(), "pt-pt"), "Trilho");
    assert_eq!(name(names.clone(), "pt"), "Trilha");
    assert_eq!(name(names, "fr"), "Way");
    assert_eq!(name(json!({"de": "Weg", "en": "", "es": "Vía"}), "en"), "Weg");
}
