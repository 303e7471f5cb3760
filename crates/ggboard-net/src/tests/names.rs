//! What a name may be, and which names look alike.

use ggboard_rules::Rng;

use super::script::HOST;
use super::world::World;
use crate::name::{self, is_plain};
use crate::{NameError, clean_name, shape};

const FAMILY: &str = "👨\u{200D}👩\u{200D}👧\u{200D}👦";

fn distinct(name: &str, taken: &[&str]) -> String {
    name::distinct(name, taken, shape)
}

#[test]
fn names_in_any_script_are_kept_as_they_are() {
    for name in [
        "Ana",
        "João",
        "★Luna★",
        "李明",
        "محمد",
        FAMILY,
        "<b>x</b>",
        "Nguyễn",
        "علی\u{200C}رضا",
        "ශ්\u{200D}රී",
        "အောင်ကျော်",
        "น้ำผึ้ง",
        "葛\u{E0100}城",
        "❤\u{FE0F}\u{200D}🔥",
        "👩🏽\u{200D}⚕\u{FE0F}",
        "1\u{FE0F}\u{20E3}",
        "🇧🇷",
        "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
    ] {
        assert_eq!(clean_name(name).as_deref(), Ok(name));
    }
}

#[test]
fn spaces_invisible_characters_and_piles_of_marks_are_cleaned_away() {
    for (typed, name) in [
        ("Joa\u{303}o", "João"),
        (" Ana \t\n\u{3000} Luz\u{A0}", "Ana Luz"),
        ("A\u{200B}n\u{200D}a\u{FE0F}\u{AD}", "Ana"),
        ("\u{202E}Ana\u{2066}\u{200F}", "Ana"),
        ("\u{1B}[31mAna\0", "[31mAna"),
        ("Ana \u{200B} Luz", "Ana Luz"),
        ("a\u{200B}\u{303}", "ã"),
        ("Ana\u{E0041}\u{E007F}", "Ana"),
        ("x\u{300}\u{301}\u{302}\u{303}\u{304}\u{305}", "x\u{300}\u{301}"),
        ("ก\u{E49}\u{E49}\u{E49}\u{E49}", "ก\u{E49}"),
        ("\u{301}Ana", "Ana"),
        ("🎲\u{200D}", "🎲"),
    ] {
        assert_eq!(clean_name(typed).as_deref(), Ok(name), "{typed:?}");
    }
}

#[test]
fn a_name_with_nothing_visible_is_refused() {
    for typed in
        ["", "   ", "\u{200B}\u{200D}", "\u{3164}", "\u{2800}", "\u{301}\u{302}", "\u{FE0F}", "\u{202E}"]
    {
        assert_eq!(clean_name(typed), Err(NameError::Empty), "{typed:?}");
    }
}

#[test]
fn a_name_has_at_most_16_characters_in_96_bytes() {
    assert!(clean_name(&"e\u{301}".repeat(16)).is_ok());
    assert_eq!(clean_name(&"e".repeat(17)), Err(NameError::TooLong));
    assert!(clean_name(&"🇧🇷".repeat(12)).is_ok());
    assert_eq!(clean_name(&("🇧🇷".repeat(12) + "x")), Err(NameError::TooLong));
    assert_eq!(clean_name(&"x".repeat(1 << 20)), Err(NameError::TooLong));
}

#[test]
fn names_that_look_alike_get_a_number() {
    for (first, second) in [
        ("Ana", "Ana"),
        ("Ana", "ANA"),
        ("Ana", "\u{410}na"),
        ("Ana", "An\u{200B}a"),
        ("Ana", "Ａｎａ"),
        ("Ana", "𝐀𝐧𝐚"),
        ("João", "Joa\u{303}o"),
        ("Ian", "lan"),
        ("bob", "\u{412}ob"),
        ("Strauß", "STRAUSS"),
    ] {
        let second = clean_name(second).unwrap();
        assert_eq!(distinct(&second, &[first]), format!("{second} 2"));
    }
    assert_eq!(distinct("Ana", &["Ana", "ana 2"]), "Ana 3");
    assert_eq!(distinct("Ana 2", &["Ana", "Ana 2"]), "Ana 2 2");
}

#[test]
fn the_longest_name_gets_a_new_number_in_place_of_a_second() {
    let name = "🇧🇷".repeat(12);
    let numbered = format!("{name} 2");
    assert_eq!(distinct(&numbered, &[&name, &numbered]), format!("{name} 3"));
}

#[test]
fn names_let_in_before_the_confusables_are_lent_are_told_apart_then() {
    let lend = |world: &mut World, shape| world.with_peer(HOST, |peer, now| peer.lend(now, shape));
    let mut world = World::lobby(&["Ana"]);
    lend(&mut world, str::to_owned);
    for name in ["\u{410}na", "ana", "Bo"] {
        world.enter(name);
    }
    world.watch("B\u{43E}");
    assert_eq!(world.names(1), ["Ana", "\u{410}na", "ana 2", "Bo"]);

    lend(&mut world, shape);
    world.enter("\u{391}na");
    assert_eq!(world.names(1), ["Ana", "\u{410}na 3", "ana 2", "Bo", "\u{391}na 4"]);
    assert_eq!(world.view(1).watchers[0].name, "B\u{43E} 2");
}

#[test]
fn names_that_differ_get_none() {
    let names =
        ["Ana", "Anna", "João", "Joao", "★Luna★", "Luna", "李明", "李朋", "محمد", FAMILY, "👨", "<b>x</b>"];
    for (index, name) in names.iter().enumerate() {
        assert_eq!(distinct(name, &names[..index]), *name);
    }
}

#[test]
fn any_text_gives_a_plain_name_that_cleans_to_itself_or_an_error() {
    let tricky: Vec<_> =
        " aeك്ന🏴👩❤1\u{200D}\u{200C}\u{FE0F}\u{20E3}\u{301}\u{323}\u{344}\u{F73}\u{202E}\u{E0067}\u{E007F}\u{1100}\u{1161}".chars().collect();
    let mut rng = Rng::new(1);
    for _ in 0..20_000 {
        let length = rng.below(12);
        let character = |_| match rng.below(4) {
            0 => char::from_u32(rng.below(0x3400) as u32),
            _ => rng.pick(&tricky),
        };
        let typed: String = (0..length).filter_map(character).collect();
        if let Ok(name) = clean_name(&typed) {
            assert!(is_plain(&name) && name.trim() == name && !name.contains("  "), "{typed:?}");
            assert_eq!(clean_name(&name), Ok(name), "{typed:?}");
        }
    }
}
