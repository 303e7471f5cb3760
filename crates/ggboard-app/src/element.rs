//! One builder for every HTML and SVG element, on top of Sycamore's nodes and signals.
//!
//! Sycamore's `view!` compiles a copy of its machinery for each tag and each closure. Here closures are boxed
//! at once and there is one element type, which keeps the page that every guest downloads small.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use sycamore::prelude::*;
use sycamore::web::{HtmlNode, ViewHtmlNode, ViewNode};
use wasm_bindgen::JsValue;

type Text = Cow<'static, str>;

/// An element being built. Methods that end in `_with` take a closure, and run again when its signals change.
#[must_use]
pub struct Element(HtmlNode);

/// An HTML element with these classes, if any.
pub fn html(tag: &'static str, class: &'static str) -> Element {
    let element = Element(HtmlNode::create_element(tag.into())).with_class(class);
    // It holds a name, which the browser's page translation must leave alone.
    if tag == "bdi" { element.attr("translate", "no") } else { element }
}

/// An SVG element with these classes, if any.
pub fn svg(tag: &'static str, class: &'static str) -> Element {
    Element(HtmlNode::create_element_ns("http://www.w3.org/2000/svg", tag.into())).with_class(class)
}

/// A part of the page that is built again whenever a signal that `build` read changes.
pub fn live(build: impl Fn() -> View + 'static) -> View {
    live_boxed(Box::new(build))
}

fn live_boxed(build: Box<dyn Fn() -> View>) -> View {
    View::from_dynamic(build)
}

/// A part of the page that exists while `condition` holds. It is built once each time, whatever it reads.
pub fn when(condition: impl Fn() -> bool + 'static, build: impl Fn() -> Element + 'static) -> View {
    when_boxed(Box::new(condition), Box::new(build))
}

fn when_boxed(condition: Box<dyn Fn() -> bool>, build: Box<dyn Fn() -> Element>) -> View {
    let shown = create_selector(condition);
    live(move || if shown.get() { untrack(&build).into() } else { View::new() })
}

/// One element for each of `keys`. An element lives as long as its key, so it keeps its focus, and a screen
/// reader hears only what is new.
pub fn each(keys: impl Fn() -> Vec<u32> + 'static, build: impl Fn(u32) -> Element + 'static) -> View {
    each_boxed(Box::new(keys), Box::new(build))
}

fn each_boxed(keys: Box<dyn Fn() -> Vec<u32>>, build: Box<dyn Fn(u32) -> Element>) -> View {
    let keys = create_selector(keys);
    view! { Keyed(list=keys, view=move |key| untrack(|| build(key)), key=|key| *key) }
}

/// As [`each`], for a short list whose keys are not numbers.
pub fn each_of<Key: Copy + PartialEq + 'static>(
    keys: impl Fn() -> Vec<Key> + 'static,
    build: impl Fn(Key) -> Element + 'static,
) -> View {
    each_of_boxed(Box::new(keys), Box::new(build))
}

/// Numbers the keys as they come, so that Sycamore's keyed list is compiled once.
fn each_of_boxed<Key: Copy + PartialEq + 'static>(
    keys: Box<dyn Fn() -> Vec<Key>>,
    build: Box<dyn Fn(Key) -> Element>,
) -> View {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let numbered = seen.clone();
    let number = move |key| {
        let mut seen = seen.borrow_mut();
        seen.iter().position(|&old| old == key).unwrap_or_else(|| {
            seen.push(key);
            seen.len() - 1
        }) as u32
    };
    let key = move |number| numbered.borrow()[number as usize];
    each(move || keys().into_iter().map(&number).collect(), move |number| build(key(number)))
}

/// A value that follows the signals that `compute` reads, and tells its own readers only when it differs.
pub fn derived<T: PartialEq>(compute: impl Fn() -> T + 'static) -> ReadSignal<T> {
    create_selector(Box::new(compute) as Box<dyn Fn() -> T>)
}

/// Runs `work` now, and again whenever a signal that it read changes.
pub fn effect(work: impl FnMut() + 'static) {
    create_effect(Box::new(work) as Box<dyn FnMut()>);
}

impl Element {
    fn with_class(self, class: &'static str) -> Self {
        if class.is_empty() { self } else { self.attr("class", class) }
    }

    /// Sets an attribute.
    pub fn attr(self, name: &'static str, value: impl Into<Text>) -> Self {
        self.set_attr(name, value.into())
    }

    fn set_attr(mut self, name: &'static str, value: Text) -> Self {
        self.0.set_attribute(name.into(), MaybeDyn::Static(Some(value)));
        self
    }

    /// Keeps an attribute up to date.
    pub fn attr_with(self, name: &'static str, value: impl Fn() -> String + 'static) -> Self {
        self.track_attr(name, Box::new(move || Some(value().into())))
    }

    /// Keeps an attribute up to date, and absent while there is no value.
    pub fn optional_with(self, name: &'static str, value: impl Fn() -> Option<String> + 'static) -> Self {
        self.track_attr(name, Box::new(move || value().map(Text::from)))
    }

    /// Keeps an attribute at `"true"` or `"false"`, as ARIA states and data attributes want.
    pub fn state_with(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.track_attr(name, Box::new(move || Some(if on() { "true" } else { "false" }.into())))
    }

    /// Keeps an attribute such as `disabled` present or absent.
    pub fn flag_with(self, name: &'static str, on: impl Fn() -> bool + 'static) -> Self {
        self.track_attr(name, Box::new(move || on().then_some(Text::Borrowed(""))))
    }

    fn track_attr(mut self, name: &'static str, value: Box<dyn Fn() -> Option<Text>>) -> Self {
        // Writing an unchanged attribute would restart animations and reload pictures.
        self.0.set_attribute(name.into(), MaybeDyn::Signal(create_selector(value)));
        self
    }

    /// Sets a property. The property `style` is how to style one element under a strict content policy.
    pub fn prop(mut self, name: &'static str, value: impl Into<JsValue>) -> Self {
        self.0.set_property(name.into(), MaybeDyn::Static(value.into()));
        self
    }

    /// Keeps a property up to date.
    pub fn prop_with(self, name: &'static str, value: impl Fn() -> JsValue + 'static) -> Self {
        self.track_prop(name, Box::new(value))
    }

    fn track_prop(mut self, name: &'static str, value: Box<dyn Fn() -> JsValue>) -> Self {
        self.0.set_property(name.into(), MaybeDyn::Signal(create_selector(value)));
        self
    }

    /// Sets the name by which tests and scripts find the element.
    pub fn test_id(self, id: &'static str) -> Self {
        self.attr("data-testid", id)
    }

    /// Handles an event.
    pub fn on(self, event: &'static str, handler: impl Fn(web_sys::Event) + 'static) -> Self {
        self.listen(event, Box::new(handler))
    }

    fn listen(mut self, event: &'static str, handler: Box<dyn Fn(web_sys::Event)>) -> Self {
        let scope = use_global_scope();
        self.0.set_event_handler(event.into(), move |event| scope.run_in(|| untrack(|| handler(event))));
        self
    }

    /// Appends a child.
    pub fn child(self, child: impl Into<View>) -> Self {
        self.append(child.into())
    }

    fn append(mut self, view: View) -> Self {
        self.0.append_view(view);
        self
    }

    /// Appends children.
    pub fn children(self, children: impl IntoIterator<Item = Element>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Appends text, which is never read as markup.
    pub fn text(self, text: impl Into<Text>) -> Self {
        self.append(text.into().into())
    }

    /// Makes text that is kept up to date the element's whole content. A text node of its own would freeze
    /// under page translation, which puts other nodes in its place.
    pub fn text_with(self, text: impl Fn() -> String + 'static) -> Self {
        self.track_text(Box::new(text))
    }

    fn track_text(self, text: Box<dyn Fn() -> String>) -> Self {
        self.track_prop("textContent", Box::new(move || text().into()))
    }

    /// The element in the document. Only in a browser.
    pub fn node(&self) -> web_sys::Element {
        wasm_bindgen::JsCast::unchecked_into(self.0.as_web_sys().clone())
    }
}

impl From<Element> for View {
    fn from(element: Element) -> Self {
        View::from_node(element.0)
    }
}
