//! Any bytes as a board file: nothing panics, the readers agree, and a valid board can be played and solved.
#![no_main]

use ggboard_rules::{Board, Budget, Match, PictureHeader, Policy, check, mean_turns, normalize};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    _ = PictureHeader::read(file);
    let report = check(file, |_| None);
    for problem in report.errors().iter().chain(report.warnings()) {
        assert!(!problem.message().contains(char::is_control));
    }
    if let Ok(clean) = normalize(file) {
        // Wrapping a bare list of tiles can take it one level past the limit on nesting.
        assert!(normalize(clean.as_bytes()).ok().is_none_or(|again| again == clean));
        assert!(Board::read(clean.as_bytes()).is_err() || report.board().is_some());
    }
    if let Some(board) = report.board() {
        let [random, optimal] =
            [Policy::Random, Policy::Optimal].map(|policy| mean_turns(board, policy, Budget::QUICK));
        if let (Ok(random), Ok(optimal)) = (random, optimal) {
            assert!(1.0 - 1e-9 <= optimal && optimal <= random * (1.0 + 1e-9));
        }
        let table = Match::new(board, vec![Box::new(Policy::Shortest.table_bot(board))]).unwrap();
        table.max_rolls(200).play(0).unwrap();
    }
});
