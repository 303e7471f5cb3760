//! The chosen character on the home page, turning in 3D once it can.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, effect, html};
use ggboard_scene::{Cue, Report};
use sycamore::prelude::*;

use crate::browser;
use crate::model::colours;
use crate::page::Page;

/// Holds the canvas, and sets `drawn` once the character is on it. A still picture shows until then.
pub(super) fn preview(page: Page, drawn: Signal<bool>) -> Element {
    let holder = html("div", "turning");
    let (scene, node) = (&page.scene, holder.node());
    let usable = derived(move || scene.usable());
    let hear = move |report| {
        if let Report::PreviewDrawn = report {
            drawn.set(true);
        }
    };
    effect(move || {
        if usable.get() {
            scene.attach(&node, Rc::new(hear));
            scene.cue(&Cue::ReducedMotion(browser::prefers_stillness()));
            scene.keep_cueing(move || Cue::Preview {
                character: page.settings().character.clone(),
                color: colours::rgb(0),
            });
        }
    });
    holder
}
