//! Spreadsheets, in each tool's layout and as people save them.

use ggboard_questions::{Cause, Note, Role, Source, Tongue};

use crate::{read, skipped, told};

const TWO: [&str; 2] = ["Capital of Peru? = Lima ~ Quito | Sucre", "Sete vezes oito é? = 56 ~ 54 | 64"];

#[test]
fn every_layout_gives_the_same_questions() {
    for file in [
        "Question,Option A,Option B,Option C,Answer\nCapital of Peru?,Quito,Lima,Sucre,B\nSete vezes oito é?,54,64,56,c",
        "question,a,b,c,correct\nCapital of Peru?,Quito,Lima,Sucre,lima\nSete vezes oito é?,54,64,56,56",
        "Revisão do 5.º ano;;;;\n;;;;\nPERGUNTA;Alternativa 1;Alternativa 2;Alternativa 3;Gabarito\n\
         Capital of Peru?;Quito;Lima;Sucre;2\n;;;;\nSete vezes oito é?;54;64;56;3\n",
        "Question\tCorrect answer\tWrong answer 1\tWrong answer 2\nCapital of Peru?\tLima\tQuito\tSucre\nSete vezes oito é?\t56\t54\t64",
        "Answer,Option C,Option B,Option A,Question\nA,Sucre,Quito,Lima,Capital of Peru?\nC,56,64,54,Sete vezes oito é?",
        "1.0,Capital of Peru?,Quito,Lima,Sucre,,2.0E+01,2.0\n2.0,Sete vezes oito é?,54,64,56,,2.0E+01,3.0",
        // Gimkit
        "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),\
         Incorrect Answer 3 (Optional)\nCapital of Peru?,Lima,Quito,Sucre,\nSete vezes oito é?,56,54,64,",
        // Blooket, with its header and without
        "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\
         \"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n\
         1,Capital of Peru?,Quito,Lima,Sucre,Quito,20 seconds,2\n2,Sete vezes oito é?,54,64,56,,20,3\n3,,,,,,,",
        "1,Capital of Peru?,Quito,Lima,Sucre,,20,2\n2,Sete vezes oito é?,54,64,56,,20,3",
        // Wayground
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
         Text of the question (required),Question Type (default is Multiple Choice),Text for option 1 (required),Text for option 2 (required),\
         (optional),(optional),(optional),The correct option choice (between 1-5),Time in seconds (optional),Link (optional),(optional)\n\
         Capital of Peru?,Multiple Choice,Quito,Lima,Sucre,,,2,30,,\nSete vezes oito é?,Multiple Choice,54,64,56,,,3,30,,",
    ] {
        let windows = file.chars().flat_map(|c| if c == '\n' { vec![b'\r', b'\n'] } else { vec![c as u8] });
        let wide = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [file.into(), format!("\u{feff}{file}").into(), windows.collect::<Vec<u8>>(), wide] {
            let reading = read(saved);
            assert_eq!((told(&reading), skipped(&reading)), (TWO.map(String::from).into(), vec![]), "{file}");
        }
    }
}

#[test]
fn a_workbook_gives_its_cells_as_they_were_shown() {
    let reading = read(include_bytes!("samples/kahoot.xlsx"));
    assert_eq!(
        told(&reading),
        [
            "Capital of Peru? = Lima ~ Quito",
            "Which are even? = 2 | 4 ~ 5 | 7",
            "Half of one? = 50% ~ 25%",
            "The day of the landing? = 1969-07-20 ~ 1970-01-02"
        ]
    );
    assert_eq!((reading.questions[1].seconds, skipped(&reading)), (Some(30), vec![(13, Cause::NoAnswer)]));
    assert_eq!(reading.notes, [(None, Note::UnusedSheet("Notes".into()))]);
    assert_eq!(
        told(&read(include_bytes!("samples/plain.ods"))),
        ["Capital do Peru? = Lima ~ Quito", "Sete vezes oito? = 56 ~ 54"]
    );
}

#[test]
fn a_row_that_cannot_be_used_is_listed_by_its_number_and_the_rest_load() {
    let reading = read(
        "Question,Option 1,Option 2,Correct answer\nFine?,yes,no,1\n\nWhich?,x,y,7\n,x,y,1\nWhat?,x,y,\n\
         One, two?,x,y,1\n\"Open quote?,x,y,2\nLast?,x,y,2",
    );
    assert_eq!(told(&reading), ["Fine? = yes ~ no", "\"Open quote? = y ~ x", "Last? = y ~ x"]);
    assert_eq!(
        skipped(&reading),
        [
            (4, Cause::UnknownKey("7".into())),
            (5, Cause::NoText),
            (6, Cause::NoAnswer),
            (7, Cause::ExtraCells)
        ]
    );
}

#[test]
fn a_key_that_could_be_a_number_or_a_text_follows_its_column_or_is_refused() {
    let header = "Question,Option 1,Option 2,Option 3,Correct answer\n1+1?,2,3,1,2\n";
    assert_eq!(skipped(&read(header)), [(2, Cause::AmbiguousKey("2".into()))]);
    assert_eq!(told(&read(format!("{header}5+5?,9,10,11,10")))[0], "1+1? = 2 ~ 3 | 1");
    assert_eq!(told(&read(format!("{header}5+5?,9,10,11,2")))[0], "1+1? = 3 ~ 2 | 1");
}

#[test]
fn every_guess_and_every_unused_column_is_noted() {
    let notes = |file| Vec::from_iter(read(file).notes.into_iter().map(|(_, note)| note));
    assert_eq!(notes("Red?,a,b,c\nBlue?,d,e,f"), [Note::GuessedColumns]);
    assert_eq!(notes("Question,Answer,Author\nRed?,a,me"), [Note::UnusedColumn("Author".into())]);
    assert_eq!(notes("Question,Option 1,Option 2,Correct\nRed?,x,y,0\nBlue?,x,y,0"), [Note::CountedFromZero]);
    assert_eq!(
        notes("Question,Answer,Time,Image\nRed?,a,soon,https://pictures.invalid/red.png"),
        [Note::BadSeconds("soon".into()), Note::PictureLeftOut]
    );
}

#[test]
fn corrected_columns_are_read_again() {
    let mut source =
        Source::open(b"Lima\tCapital of Peru?\nQuito\tAnd of Ecuador?", Tongue::English).unwrap();
    (source.tables[0].roles, source.tables[0].first_row) = (vec![Role::Right, Role::Question], 2);
    assert_eq!(told(&source.read().unwrap()), ["And of Ecuador? = Quito"]);
}

#[test]
fn signs_in_every_row_of_a_table_without_a_header_are_not_its_separator() {
    assert_eq!(told(&read("A ___ purrs.,cat\nA ___ barks.,dog"))[1], "A ___ barks. = dog");
    assert_eq!(told(&read("One less two:,-1,1\nTwo less four:,-2,2"))[1], "Two less four: = -2 ~ 2");
}
