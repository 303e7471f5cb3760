//! The chosen character on the home page, turning in 3D once it can.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, effect};
use ggboard_scene::{Cue, Report};
use sycamore::prelude::*;

use crate::browser;
use crate::model::colours;
use crate::page::Page;

/// Turns the character in `podium`, whose still picture shows until then.
pub(super) fn preview(page: Page, podium: Element) -> Element {
    let (scene, node, drawn) = (&page.scene, podium.node(), create_signal(false));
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
    podium.attr_with("data-view", move || if usable.get() && drawn.get() { "3d" } else { "2d" }.into())
}
