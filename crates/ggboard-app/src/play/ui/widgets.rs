//! The small parts that several screens are made of.

use ggboard_app::element::{Element, derived, effect, html, live};
use ggboard_app::language::{Part, isolated, parts};
use sycamore::prelude::{Signal, View, create_signal};
use wasm_bindgen::JsValue;

use super::icons::Icon;
use crate::browser::{self, address, property};
use crate::entry::{self, Entrance};
use crate::page::{Page, WayIn};
use crate::trouble::Remedy;

/// How long a control that has just come under a finger stays disabled, in milliseconds: a double tap's gap.
const SETTLE_MS: u32 = 350;

/// Holds for a moment after each time that `moved` says so. That runs now, and whenever its signals change.
pub(super) fn settling(moved: Box<dyn Fn() -> bool>) -> impl Fn() -> bool + Copy {
    let waits = create_signal(0);
    effect(move || {
        if moved() {
            waits.update(|waits| *waits += 1);
            browser::after(SETTLE_MS, move || {
                if waits.is_alive() {
                    waits.update(|waits| *waits -= 1);
                }
            });
        }
    });
    move || waits.get() > 0
}

pub(super) fn button(class: &'static str, on_click: impl Fn() + 'static) -> Element {
    button_boxed(class, Box::new(on_click))
}

fn button_boxed(class: &'static str, on_click: Box<dyn Fn()>) -> Element {
    html("button", class).attr("type", "button").on("click", move |_| on_click())
}

/// What makes a control of a bare element.
pub(super) trait Control {
    /// An icon, with a name for those who point at it or cannot see it.
    fn icon_named(self, icon: Icon, name: &str) -> Self;
    /// An icon and a name beside it.
    fn icon_and(self, icon: Icon, name: &'static str) -> Self;
    fn named(self, name: &str) -> Self;
    /// Disabled for its first moment, so that it takes no tap that was meant for what stood there before.
    fn unhurried(self) -> Self;
}

impl Control for Element {
    fn icon_named(self, icon: Icon, name: &str) -> Self {
        self.child(icon.draw()).named(name).attr("title", name.to_owned())
    }

    fn icon_and(self, icon: Icon, name: &'static str) -> Self {
        self.child(icon.draw()).text(name)
    }

    fn named(self, name: &str) -> Self {
        self.attr("aria-label", name.to_owned())
    }

    fn unhurried(self) -> Self {
        self.flag_with("disabled", settling(Box::new(|| true)))
    }
}

/// A property of the field that an event came from.
pub(super) fn field(event: &web_sys::Event, name: &str) -> JsValue {
    property(&event.target().into(), name)
}

pub(super) fn value(event: &web_sys::Event) -> String {
    field(event, "value").as_string().unwrap_or_default()
}

pub(super) fn option(value: String, text: String) -> Element {
    html("option", "").attr("value", value).text(text)
}

pub(super) fn paragraph(class: &'static str, text: &'static str) -> Element {
    html("p", class).text(text)
}

pub(super) fn card(title: &'static str) -> Element {
    html("section", "card stack").child(html("h2", "").text(title))
}

pub(super) fn logo(tag: &'static str) -> Element {
    let letter = || html("span", "").text("G");
    html(tag, "logo").child(letter()).child(letter()).text("Board")
}

/// A picture that says nothing that the text beside it does not.
pub(super) fn picture(class: &'static str) -> Element {
    html("img", class).attr("alt", "").attr("draggable", "false")
}

/// A player's name, isolated so that its direction of writing cannot reorder the words around it.
pub(super) fn name(text: &str) -> Element {
    html("bdi", "").text(text.to_owned())
}

/// Appends names, with commas between them.
pub(super) fn names(parent: Element, names: &[String]) -> Element {
    names.iter().enumerate().fold(parent, |parent, (index, text)| {
        parent.text(if index > 0 { ", " } else { "" }).child(name(text))
    })
}

/// What a board's author wrote, in whichever direction it runs.
pub(super) fn authored(class: &'static str, text: String) -> Element {
    html("span", class).attr("dir", "auto").text(text)
}

/// Appends a sentence in which `{0}` is a name and `{1}` is `value`.
pub(super) fn sentence(parent: Element, sentence: &'static str, who: &str, value: &str) -> Element {
    parts(sentence).fold(parent, |parent, part| match part {
        Part::Text(text) => parent.text(text),
        Part::Blank(0) => parent.child(name(who)),
        Part::Blank(_) => parent.text(isolated(value.to_owned())),
    })
}

/// For a part that goes away, and set a signal of the screen around it. That screen may be going too.
pub(super) fn reset_once_drawn<T>(signal: Signal<T>, value: T) {
    browser::once_drawn(move || {
        if signal.is_alive() {
            signal.set(value);
        }
    });
}

pub(super) fn language_switch(page: Page) -> Element {
    let other = page.language.get().other();
    let switch = move || {
        other.remember();
        page.clear_alert();
        page.language.set(other);
        browser::focus("[data-testid=language]");
    };
    button("quiet", switch)
        .test_id("language")
        .attr("lang", other.tag())
        .child(Icon::GLOBE.draw())
        .child(html("span", "").text(other.own_name()))
}

pub(super) fn mute_switch(page: Page, class: &'static str) -> Element {
    let muted = derived(move || page.settings().muted);
    button(class, move || page.change_settings(&|settings| settings.muted = !settings.muted))
        .test_id("mute")
        .named(page.words().mute)
        .attr("title", page.words().mute)
        .state_with("aria-pressed", move || muted.get())
        .child(live(move || if muted.get() { Icon::MUTED } else { Icon::SOUND }.draw().into()))
}

/// The alert, while there is one.
pub(super) fn alert(page: Page) -> View {
    live(move || {
        let Some(alert) = page.alert.get_clone() else { return View::new() };
        let words = page.words();
        let details = alert.details.iter().map(|detail| html("li", "").text(detail.clone()));
        let details =
            (!alert.details.is_empty()).then(|| html("ul", "").attr("tabindex", "0").children(details));
        let remedy = alert.remedy.clone().map(|remedy| match remedy {
            Remedy::Watch => button("", move || entry::join(page, Entrance::Watcher))
                .test_id("watch")
                .text(words.watch_instead),
            Remedy::Reload => button("", address::reload).text(words.reload),
            Remedy::NewGame(board) => button("", move || entry::create(page, WayIn::CreateOn(board.clone())))
                .test_id("new-game")
                .text(words.new_game),
        });
        let text = html("div", "grow stack").child(html("p", "").text(alert.text.clone()));
        let alert = html("div", "error")
            .test_id("error")
            .attr("role", "alert")
            .child(text.children(details).children(remedy))
            .child(button("quiet round", move || page.clear_alert()).icon_named(Icon::CLOSE, words.dismiss));
        let node = alert.node();
        browser::once_drawn(move || browser::device::reveal(&node));
        alert.into()
    })
}
