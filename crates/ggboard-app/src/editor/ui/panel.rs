//! The panel: the selected tile's form, the steps from picture to game, and what is needed less often.

use ggboard_app::element::{Element, html, when};
use ggboard_app::language::fill;
use ggboard_editor::{Document, GENERATED_TILES, Tile, TileKey, Tool, Words};
use ggboard_rules::{FinishRule, limits};
use sycamore::prelude::{View, create_signal, window};
use wasm_bindgen_futures::spawn_local;

use super::controls::{Number, Translatable, button, checkbox, drawer, icon_button, keyed, select};
use super::files::file_input;
use super::icons::{self, icon};
use super::picking::CARDS_DRAWER;
use super::viewport::focus_board;
use super::{
    decks_form, dice_form, forecast, keys, laying_forms, maps_form, passing_form, pieces_form, problems,
    questions_form, rolls, scenery_forms, side_form, tile_form,
};
use crate::app::{App, Busy, Pdf};
use crate::loading::{self, Wanted};
use crate::window::sleep;
use crate::{finding, pictures, sharing, shelving, worlds};

/// The ids of the two file inputs, which are also their test ids.
pub(super) const IMAGE_FILE: &str = "image-file";
pub(super) const BOARD_FILE: &str = "board-file";
/// As many tiles as `ggboard generate` makes.
pub(super) const GENERATED_BY_DEFAULT: u32 = 60;
const MAX_RADIUS_PX: u32 = 1000;
/// The two taps of a double tap are less than this many milliseconds apart.
const SETTLING_MS: i32 = 350;

/// What stands at the top of the panel.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    None,
    Tile(TileKey),
    Grid,
    Side,
    Trace,
    Straighten,
    Ground,
    Props,
    Handmade,
}

pub(super) fn panel(app: &'static App) -> Element {
    let words = app.words();
    let panel = html("section", "panel").attr("aria-label", words.settings);

    let node = panel.node();
    // A form that closes lets the steps slide under the finger that closed it.
    let is_settling = create_signal(false);
    let had_form = std::cell::Cell::new(false);
    let form = keyed(
        || match (app.editor().tool(), app.editor().subject().map(Tile::key)) {
            // The keyboard selects each tile that it paints, and the brush must stay in sight.
            (Tool::Side, _) => Form::Side,
            (Tool::Trace, _) => Form::Trace,
            (Tool::Straighten, _) => Form::Straighten,
            (Tool::Ground, _) => Form::Ground,
            (Tool::Props, _) => Form::Props,
            (Tool::Handmade, _) => Form::Handmade,
            (_, Some(key)) => Form::Tile(key),
            (Tool::Grid, None) => Form::Grid,
            (_, None) => Form::None,
        },
        move |shown| {
            if had_form.replace(shown != Form::None) && shown == Form::None {
                spawn_local(async move {
                    for (is_on, wait_ms) in [(true, SETTLING_MS), (false, 0)] {
                        is_settling.is_alive().then(|| is_settling.set(is_on));
                        sleep(wait_ms).await;
                    }
                });
            }
            let form = match shown {
                Form::Tile(key) => tile_form::tile_form(app, key),
                Form::Grid => laying_forms::grid_form(app),
                Form::Trace => laying_forms::trace_form(app),
                Form::Straighten => laying_forms::straighten_form(app),
                Form::Side => side_form::side_form(app),
                Form::Ground => scenery_forms::ground_form(app),
                Form::Props => scenery_forms::props_form(app),
                Form::Handmade => scenery_forms::handmade_form(app),
                Form::None => return View::new(),
            };
            node.set_scroll_top(0);
            form.into()
        },
    );

    panel
        .child(form)
        .children(
            [picture_step(app), tiles_step(app)]
                .map(|step| step.flag_with("disabled", move || is_settling.get())),
        )
        .child(step("3", words.check).child(problems::problems(app)))
        .child(forecast::forecast(app))
        .child(drawer(words.name_and_rules, rules(app)))
        .child(drawer(words.maps_and_scenery, maps_form::maps_form(app)))
        .child(drawer(words.dice, dice_form::dice_form(app)))
        .child(drawer(words.pieces_and_sides, pieces_form::pieces_form(app)))
        .child(drawer(words.cards, decks_form::decks_form(app)).attr("id", CARDS_DRAWER))
        .child(
            drawer(words.questions, questions_form::questions_form(app)).attr("id", questions_form::DRAWER),
        )
        .child(drawer(words.pass_on, passing_form::passing_form(app)).test_id("pass-on"))
        .child(drawer(words.print_and_files, files(app)))
        .child(drawer(words.another_board, another_board(app)))
        .child(drawer(words.keyboard, keys::help(app)))
}

fn step(number: &'static str, title: &'static str) -> Element {
    html("fieldset", "step").child(html("h2", "").child(html("span", "number").text(number)).text(title))
}

fn picture_step(app: &'static App) -> Element {
    let words = app.words();
    let has_picture = || app.document.get_clone().picture().is_some();
    let label = move || match app.busy.get() {
        Some(Busy::Loading) => words.loading,
        _ if has_picture() => words.change_picture,
        _ => words.choose_picture,
    };
    let choose = html("label", "button grow")
        .child(icon(icons::PICTURE))
        .child(html("span", "").text_with(move || label().to_owned()))
        .child(file_input(app, IMAGE_FILE, Wanted::Picture).attr("accept", "image/*,application/pdf"));
    let remove = move || {
        icon_button("round", icons::REMOVE, words.remove_picture, move || {
            app.change(Document::remove_picture)
        })
    };
    let straighten = move || {
        icon_button("round", icons::STRAIGHTEN, words.straighten_photo, || {
            app.act(|editor| editor.set_tool(Tool::Straighten));
            focus_board();
        })
    };
    let pages = move || {
        let is_shown = |pdf: &Pdf| {
            pdf.pages > 1 && app.document.get_clone().picture().is_some_and(|it| **it == pdf.page.1)
        };
        app.pdf.with(|pdf| pdf.as_deref().filter(|pdf| is_shown(pdf)).map(|pdf| pdf.pages))
    };
    let page = keyed(pages, move |pages| {
        let page = || app.pdf.with(|pdf| pdf.as_ref().map(|pdf| pdf.page.0));
        let field = |pages| {
            Number::new(fill(words.page_of, &[&pages]), 1..=pages)
                .field(app, page, move |page| pictures::turn_to(app, page))
        };
        pages.map_or_else(View::new, |pages| field(pages).into())
    });
    step("1", words.picture)
        .attr("data-step", "picture")
        .child(
            html("div", "row")
                .child(choose)
                .child(when(has_picture, straighten))
                .child(when(has_picture, remove)),
        )
        .child(page)
}

fn tiles_step(app: &'static App) -> Element {
    let words = app.words();
    let is_empty = || app.document.get_clone().tiles_here().next().is_none();
    let is_detecting = || app.busy.get() == Some(Busy::Detecting);
    let detect = html("button", "")
        .test_id("detect")
        .attr_with("class", move || if is_empty() { "primary large" } else { "" }.to_owned())
        .flag_with("disabled", || app.busy.get().is_some() || app.document.get_clone().picture().is_none())
        .state_with("aria-busy", is_detecting)
        .child(icon(icons::DETECT))
        .child(
            html("span", "")
                .text_with(move || if is_detecting() { words.detecting } else { words.detect }.to_owned()),
        )
        .on("click", move |_| finding::detect(app));
    let order = html("div", "pair")
        .flag_with("hidden", is_empty)
        .child(
            button("", icons::REVERSE, words.reverse, move || app.change(Document::reverse))
                .test_id("reverse")
                .flag_with("disabled", || !app.read(Document::is_reversible)),
        )
        .child(button("", icons::RENUMBER, words.renumber, move || app.change(Document::renumber)));

    let doubt = move || {
        let trace = button("primary", icons::TRACE, words.trace_trail, || {
            app.act(|editor| editor.set_tool(Tool::Trace));
            focus_board();
        });
        html("div", "stack doubt").test_id("unsure").child(trace).child(html("p", "").text(words.unsure))
    };
    let painted = checkbox(
        words.painted,
        || app.read(Document::is_painted),
        |is_painted| app.change(|document| document.set_painted(is_painted)),
    )
    .flag_with("hidden", move || is_empty() || app.document.get_clone().picture().is_none());
    step("2", words.tiles).child(when(|| app.is_in_doubt(), doubt)).child(detect).child(order).child(painted)
}

fn rules(app: &'static App) -> Element {
    fn name_of(document: &Document) -> Option<Words<'_>> {
        Some(document.name())
    }
    let words = app.words();
    let name = Translatable {
        label: words.name,
        tag: "input",
        hook: "board-name",
        max_chars: limits::NAME_CHARS,
        read: name_of,
        write: Document::set_name,
    };
    let rules = [
        (FinishRule::Reach, words.finish_reach),
        (FinishRule::Exact, words.finish_exact),
        (FinishRule::Bounce, words.finish_bounce),
    ];
    let finish = select(
        words.finish_rule,
        rules.map(|(rule, label)| (Some(rule), label.into())).into(),
        move || app.document.get_clone().finish_rule(),
        move |rule| app.change(|document| document.set_finish_rule(rule.unwrap_or_default())),
    );
    let roll_again = rolls::switches(
        app,
        [words.roll_again, words.roll_again_totals],
        0,
        || app.document.get_clone().roll_again(),
        move |rolls| app.change(|document| document.set_roll_again(rolls)),
    );
    let challenges = Number::new(words.challenge_every, 1..=limits::CHALLENGE_ROUNDS.into()).optional_field(
        app,
        words.no_challenges,
        || app.read(Document::challenge_every),
        move |rounds| app.change(|document| document.set_challenge_every(rounds)),
    );
    let radius = Number::new(words.tile_radius, 1..=MAX_RADIUS_PX).field(
        app,
        || Some(app.document.get_clone().radius().round() as u32),
        move |radius| app.change(|document| document.set_radius(radius.into())),
    );
    html("div", "stack")
        .child(name.fields(app))
        .child(finish)
        .child(roll_again)
        .child(challenges)
        .child(radius)
}

fn files(app: &'static App) -> Element {
    let words = app.words();
    html("div", "stack")
        .child(button("", icons::PRINT, words.print, || drop(window().print())))
        .child(button("", icons::EXPORT, words.export_apart, move || sharing::export_apart(app)))
}

fn another_board(app: &'static App) -> Element {
    let words = app.words();
    let (tiles, seed) = (create_signal(GENERATED_BY_DEFAULT), create_signal(None));
    let input = file_input(app, BOARD_FILE, Wanted::Board).attr("accept", ".json,.txt,image/*");
    let recipe = html("div", "pair")
        .child(Number::new(words.tiles, GENERATED_TILES).field(
            app,
            move || Some(tiles.get()),
            move |count| tiles.set(count),
        ))
        .child(Number::new(words.seed, 0..=u32::MAX).optional_field(
            app,
            "",
            move || seed.get(),
            move |number| seed.set(number),
        ));
    html("div", "stack")
        .child(
            html("label", "button")
                .child(icon(icons::OPEN))
                .text(words.open_board)
                .child(input.attr("multiple", "")),
        )
        .child(button("", icons::CLOSE, words.start_again, move || shelving::begin(app, Document::default())))
        .child(recipe)
        .child(button("", icons::DIE, words.generate, move || {
            loading::generate(app, tiles.get(), seed.get())
        }))
        .child(
            button("", icons::MAP, words.invent_world, move || worlds::generate(app, seed.get()))
                .test_id("generate-world"),
        )
}
