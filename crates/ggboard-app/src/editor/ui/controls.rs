//! Buttons and labelled fields. A field shows what `get` reads, and hands what the user enters to `set`.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

use ggboard_app::element::{Element, html, live};
use ggboard_app::language::Language;
use ggboard_editor::{Document, Words};
use sycamore::prelude::{View, create_selector, document, untrack};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::icons::icon;
use super::text::authored;
use crate::app::App;

/// The most of a text that a field holds: far more than any that is allowed. Megabytes would freeze the page.
const FIELD_BYTES: usize = 20_000;

/// Matches a field whose text has been changed, and not yet handed over.
pub(super) const BEING_TYPED_IN: &str = "[data-typing]";

type Text = Cow<'static, str>;

pub(super) fn button(
    class: &'static str,
    path: &'static str,
    label: &'static str,
    click: impl Fn() + 'static,
) -> Element {
    html("button", class).child(icon(path)).child(html("span", "").text(label)).on("click", move |_| click())
}

/// A button that shows only its icon.
pub(super) fn icon_button(
    class: &'static str,
    path: &'static str,
    label: impl Into<Text>,
    click: impl Fn() + 'static,
) -> Element {
    let label: Text = label.into();
    html("button", class)
        .attr("aria-label", label.clone())
        .attr("title", label)
        .child(icon(path))
        .on("click", move |_| click())
}

/// A dialog that keeps the rest of the page out of reach for as long as it exists.
pub(super) fn dialog(class: &'static str, name: &'static str, dismiss: impl Fn() + 'static) -> Element {
    let dialog = html("dialog", class).attr("aria-label", name).on("close", move |_| dismiss());
    let node: HtmlDialogElement = dialog.node().unchecked_into();
    spawn_local(async move { _ = node.show_modal() });
    dialog
}

/// A part of the panel that opens on demand.
pub(super) fn drawer(title: &'static str, contents: Element) -> Element {
    html("details", "").child(html("summary", "").text(title)).child(contents)
}

/// A part that is built again only when `key` changes, so that a field in it keeps the focus through other edits.
pub(super) fn keyed<K: Copy + PartialEq + 'static>(
    key: impl Fn() -> K + 'static,
    build: impl Fn(K) -> View + 'static,
) -> View {
    let key = create_selector(key);
    live(move || {
        let key = key.get();
        untrack(|| build(key))
    })
}

/// A whole number within `range`. Any other entry is refused with a message, and the field goes back.
pub(super) struct Number {
    pub(super) label: Text,
    pub(super) range: RangeInclusive<u32>,
    /// What an empty field means, where it may be empty.
    pub(super) placeholder: Option<&'static str>,
    /// The input's test id.
    pub(super) hook: Option<&'static str>,
}

impl Number {
    pub(super) fn new(label: impl Into<Text>, range: RangeInclusive<u32>) -> Self {
        Self { label: label.into(), range, placeholder: None, hook: None }
    }

    pub(super) fn field(
        self,
        app: &'static App,
        get: impl Fn() -> Option<u32> + 'static,
        set: impl Fn(u32) + 'static,
    ) -> Element {
        self.build(app, Rc::new(get), Box::new(move |number| number.into_iter().for_each(&set)))
    }

    pub(super) fn optional_field(
        self,
        app: &'static App,
        placeholder: &'static str,
        get: impl Fn() -> Option<u32> + 'static,
        set: impl Fn(Option<u32>) + 'static,
    ) -> Element {
        Self { placeholder: Some(placeholder), ..self }.build(app, Rc::new(get), Box::new(set))
    }

    fn build(
        self,
        app: &'static App,
        get: Rc<dyn Fn() -> Option<u32>>,
        set: Box<dyn Fn(Option<u32>)>,
    ) -> Element {
        let Self { label, range, placeholder, hook } = self;
        let shown = move || get().map(|number| number.to_string()).unwrap_or_default();
        let (name, shown_again) = (label.clone(), shown.clone());
        let input = marking_typing(html("input", ""))
            .attr("type", "number")
            .attr("inputmode", "numeric")
            .attr("min", range.start().to_string())
            .attr("max", range.end().to_string())
            .attr("placeholder", placeholder.unwrap_or_default())
            .prop_with("value", move || shown().into())
            .on("change", move |event| {
                match value(&event).trim() {
                    "" if placeholder.is_some() => set(None),
                    text => match text.parse().ok().filter(|number| range.contains(number)) {
                        Some(number) => set(Some(number)),
                        None => app.fail(app.words().out_of_range, &[&name, range.start(), range.end()]),
                    },
                }
                input_of(&event).inspect(|input| input.set_value(&shown_again()));
            });
        field(label, hook.into_iter().fold(input, Element::test_id))
    }
}

/// One of `options`, each a value and its label.
pub(super) fn select<T: Copy + PartialEq + 'static>(
    label: impl Into<Text>,
    options: Vec<(T, Text)>,
    get: impl Fn() -> T + 'static,
    set: impl Fn(T) + 'static,
) -> Element {
    let values: Rc<[T]> = options.iter().map(|&(value, _)| value).collect();
    let listed = Rc::clone(&values);
    let menu = html("select", "")
        .children(options.into_iter().map(|(_, label)| html("option", "").text(label)))
        .prop_with("selectedIndex", move || {
            let current = get();
            listed.iter().position(|&value| value == current).map_or(-1, |index| index as i32).into()
        })
        .on("change", move |event| {
            let index = property(&event, "selectedIndex").as_f64().unwrap_or_default();
            values.get(index as usize).copied().into_iter().for_each(&set);
        });
    field(label, menu)
}

pub(super) fn checkbox(
    label: &'static str,
    get: impl Fn() -> bool + 'static,
    set: impl Fn(bool) + 'static,
) -> Element {
    let input = html("input", "")
        .attr("type", "checkbox")
        .prop_with("checked", move || get().into())
        .on("change", move |event| set(property(&event, "checked").is_truthy()));
    html("label", "check").child(input).text(label)
}

/// A text in an `input` or a `textarea`, handed over at each letter.
pub(super) fn text(
    input: Element,
    max_chars: usize,
    get: impl Fn() -> String + 'static,
    set: impl Fn(&str) + 'static,
) -> Element {
    authored(input)
        .attr("maxlength", max_chars.to_string())
        .prop_with("value", move || fitting(&get()).into())
        .on("input", move |event| set(&value(&event)))
}

/// A line of text that is handed over once it is complete. If `set` refuses it, the field goes back.
pub(super) fn line(get: impl Fn() -> String + Copy + 'static, set: impl Fn(&str) + 'static) -> Element {
    completed(html("input", ""), get, set)
}

/// Likewise, in any `input` or `textarea`.
pub(super) fn completed(
    input: Element,
    get: impl Fn() -> String + Copy + 'static,
    set: impl Fn(&str) + 'static,
) -> Element {
    marking_typing(input).prop_with("value", move || fitting(&get()).into()).on("change", move |event| {
        set(&value(&event));
        input_of(&event).inspect(|input| input.set_value(fitting(&get())));
    })
}

fn marking_typing(input: Element) -> Element {
    let mark = |is_typing: bool| {
        move |event: Event| {
            event.target().inspect(|input| {
                _ = input.unchecked_ref::<HtmlElement>().toggle_attribute_with_force("data-typing", is_typing)
            });
        }
    };
    input.on("input", mark(true)).on("change", mark(false)).on("blur", mark(false))
}

/// Has the field that is being typed in hand over its text, as it would on losing the focus.
pub(super) fn hand_over_typing() {
    if let (Ok(Some(field)), Ok(change)) = (document().query_selector(BEING_TYPED_IN), Event::new("change")) {
        let _ = field.dispatch_event(&change);
    }
}

fn fitting(text: &str) -> &str {
    &text[..text.floor_char_boundary(FIELD_BYTES)]
}

/// A name or a message: one text for all, until the user asks for one a language.
#[derive(Clone, Copy)]
pub(super) struct Translatable<R, W> {
    pub(super) label: &'static str,
    pub(super) tag: &'static str,
    /// The test id of the field for all languages, or for the page's.
    pub(super) hook: &'static str,
    pub(super) max_chars: usize,
    pub(super) read: R,
    pub(super) write: W,
}

impl<R, W> Translatable<R, W>
where
    R: for<'a> Fn(&'a Document) -> Option<Words<'a>> + Copy + 'static,
    W: Fn(&mut Document, Option<&str>, &str) + Copy + 'static,
{
    pub(super) fn fields(self, app: &'static App) -> View {
        let written = move |language| {
            (self.read)(&app.document.get_clone())
                .map(|words| words.written(language).to_owned())
                .unwrap_or_default()
        };
        let one = move |language: Option<Language>| {
            let code = language.map(Language::code);
            let label =
                language.map_or(self.label.into(), |it| format!("{} · {}", self.label, it.own_name()));
            let set = move |entered: &str| {
                app.act(|editor| {
                    editor.keep_changing(self.label, |document| (self.write)(document, code, entered))
                });
            };
            let input = text(html(self.tag, ""), self.max_chars, move || written(code), set);
            let is_main = language.is_none_or(|it| it == app.language.get_untracked());
            field(label, if is_main { input.test_id(self.hook) } else { input })
        };
        let translate = move |_| {
            let (language, all) = (app.language.get().code(), written(None));
            app.act(|editor| editor.change(|document| (self.write)(document, Some(language), &all)));
        };

        // Once there are two fields they stay, also while both are empty.
        let was_translated = std::cell::Cell::new(false);
        let is_translated = move || {
            let now = (self.read)(&app.document.get_clone()).is_some_and(Words::is_translated);
            was_translated.set(now || (was_translated.get() && written(None).is_empty()));
            was_translated.get()
        };
        keyed(is_translated, move |is_translated| {
            let fields = html("div", "stack");
            if is_translated {
                return fields.children([Language::En, Language::Pt].map(Some).map(one)).into();
            }
            let offer = html("button", "link").text(app.words().translate).on("click", translate);
            fields.child(one(None)).child(offer.flag_with("hidden", move || written(None).is_empty())).into()
        })
    }
}

pub(super) fn field(label: impl Into<Text>, input: Element) -> Element {
    html("label", "field").child(html("span", "").text(label)).child(input)
}

/// Gives the focus to the first element that matches, for when the one that had it is gone.
pub(super) fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

pub(super) fn input_of(event: &Event) -> Option<HtmlInputElement> {
    event.target()?.dyn_into().ok()
}

fn value(event: &Event) -> String {
    property(event, "value").as_string().unwrap_or_default()
}

fn property(event: &Event, name: &str) -> JsValue {
    js_sys::Reflect::get(&event.target().into(), &name.into()).unwrap_or_default()
}
