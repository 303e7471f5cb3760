//! Choosing among the rolls that the board's dice can make.

use ggboard_app::element::{Element, each, html};
use ggboard_editor::{Document, Rolls};

use crate::app::App;

/// The rolls that the dice can make, and any that are `chosen` though they cannot, so as to be taken off.
pub(super) fn offered(app: &App, chosen: Rolls) -> Vec<u32> {
    let rolls: Rolls = app.read(Document::rolls).iter().chain(chosen.iter()).collect();
    rolls.iter().map(u32::from).collect()
}

/// A switch for each roll from `least` on. The label speaks of faces or of totals, as suits the dice.
pub(super) fn switches(
    app: &'static App,
    [of_faces, of_totals]: [&'static str; 2],
    least: u32,
    get: impl Fn() -> Rolls + Copy + 'static,
    set: impl Fn(Rolls) + Copy + 'static,
) -> Element {
    let switch = move |roll: u32| {
        let roll = roll as u8;
        html("button", "round")
            .text(roll.to_string())
            .state_with("aria-pressed", move || get().contains(roll))
            .state_with("data-impossible", move || !app.read(Document::rolls).contains(roll))
            .on("click", move |_| {
                let others = get().iter().filter(|&other| other != roll);
                set(others.chain((!get().contains(roll)).then_some(roll)).collect());
            })
    };
    let listed = move || {
        offered(app, get()).into_iter().filter(|&roll| roll >= least || get().contains(roll as u8)).collect()
    };
    let label = move || if app.read(Document::adds_dice) { of_totals } else { of_faces }.to_owned();
    html("fieldset", "field")
        .child(html("legend", "").text_with(label))
        .child(html("div", "faces").child(each(listed, switch)))
}

/// `1, 2, 6`
pub(super) fn listed(rolls: impl IntoIterator<Item = impl ToString>) -> String {
    rolls.into_iter().map(|roll| roll.to_string()).collect::<Vec<_>>().join(", ")
}
