use std::path::Path;

use super::*;

/// The circles of a crate whose root is the first file.
fn found(between: Between, files: &[(&str, &str)]) -> Vec<String> {
    let read = |path: &Path| files.iter().find(|(name, _)| path == Path::new(name)).map(|it| it.1.to_owned());
    let source = Crate::read(files[0].0.as_ref(), &read).unwrap();
    circles(&source.imports(), between).into_iter().collect()
}

/// `a` uses `b`, whose `B` the root re-exports.
fn with_b(b: &str) -> Vec<String> {
    let root = "mod a; mod b; pub use a::{A as Renamed, a}; pub use b::*;";
    let a = "use crate::B; pub struct A; pub fn a() {} catalogue!(Words { title });";
    found(Between::Files, &[("lib.rs", root), ("a.rs", a), ("b.rs", &format!("pub struct B; {b}"))])
}

#[test]
fn a_circle_is_named_once_with_its_imports() {
    let files = [
        ("lib.rs", "mod a; mod b; mod c; mod d;"),
        ("a.rs", "use crate::b::B; use crate::d::D; pub struct A;"),
        ("b.rs", "use super::c::C; pub struct B;"),
        ("c.rs", "pub struct C(crate::a::A);"),
        ("d.rs", "pub struct D;"),
    ];
    let circle =
        "a.rs uses crate::b::B of b.rs\nb.rs uses super::c::C of c.rs\nc.rs uses crate::a::A of a.rs";
    assert_eq!(found(Between::Files, &files), [circle]);
}

#[test]
fn no_way_of_naming_an_item_hides_a_circle() {
    for back in [
        "use crate::Renamed;",
        "use super::a;",
        "use crate::a::*;",
        "use crate::a::Words;",
        "use crate::a::{self as other}; fn f(_: Vec<other::A>) {}",
        "fn f() { use crate::a::A; }",
        "fn f() { assert!(matches!(x, Some(crate::Renamed))); }",
        "mod inner { use super::super::a::A; }",
        "#[cfg(not(test))] use crate::a::A;",
    ] {
        assert_eq!(with_b(back).len(), 1, "{back}");
    }
}

#[test]
fn tests_reexports_and_other_crates_make_no_circle() {
    for harmless in [
        "",
        "#[cfg(test)] mod tests { use crate::a::A; }",
        "#[cfg(test)] use crate::a::A;",
        "impl B { #[cfg(test)] fn f(_: crate::a::A) {} }",
        "use anyhow::anyhow; use other::*; use std::*; fn f(a: other::a::A) { anyhow::bail!(a) }",
    ] {
        assert_eq!(with_b(harmless), [""; 0], "{harmless}");
    }
}

#[test]
fn a_parent_and_its_child_circle_as_files_but_not_as_one_top_module() {
    let files = [
        ("lib.rs", "mod ui;"),
        ("ui/mod.rs", "mod dock; struct Shared; fn page() { dock::dock() }"),
        ("ui/dock.rs", "use super::Shared; pub fn dock() {}"),
    ];
    assert_eq!([Between::Files, Between::TopModules].map(|between| found(between, &files).len()), [1, 0]);
}

#[test]
fn top_modules_circle_even_where_no_files_do() {
    let files = [
        ("lib.rs", "mod game; mod bot;"),
        ("game/mod.rs", "pub mod seat; use crate::bot::Bot;"),
        ("game/seat.rs", "pub struct Seat;"),
        ("bot.rs", "use crate::game::seat::Seat; pub struct Bot;"),
    ];
    assert_eq!([Between::Files, Between::TopModules].map(|between| found(between, &files).len()), [0, 1]);
}

#[test]
fn each_platforms_file_is_read() {
    let files = [
        ("lib.rs", r#"mod a; #[cfg_attr(web, path = "web.rs")] #[cfg_attr(unix, path = "unix.rs")] mod b;"#),
        ("a.rs", "use crate::b::B; pub struct A;"),
        ("web.rs", "pub struct B;"),
        ("unix.rs", "pub struct B(crate::a::A);"),
    ];
    assert_eq!(found(Between::TopModules, &files).len(), 1);
}
