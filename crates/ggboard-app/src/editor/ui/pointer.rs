//! Turns mice, pens and fingers into taps and drags for the editor, and into pan and zoom.

use std::cell::RefCell;
use std::rc::Rc;

use ggboard_app::element::Element;
use ggboard_editor::{Drag, Editor, Point, Tool};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use crate::app::App;
use crate::finding;

/// In screen pixels: how far a press may wander and still be a tap, and how far from a tile it still hits it.
const MOUSE: (f64, f64) = (3.0, 8.0);
const FINGER: (f64, f64) = (8.0, 22.0);
/// The two taps of a double tap are less than this many milliseconds apart.
const DOUBLE_TAP_MS: f64 = 400.0;
/// The zoom for each pixel that a wheel turns, as a natural logarithm: a notch of 100 is a fifth.
const ZOOM_A_WHEEL_PX: f64 = 0.0018;
/// A touchpad's pinch arrives as a wheel with Ctrl held, in steps this many times smaller.
const PINCH_GAIN: f64 = 5.0;
/// Firefox counts a wheel in lines, of about this many pixels.
const WHEEL_LINE_PX: f64 = 33.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    /// Pressed here, and not yet moved enough to tell a tap from a drag.
    Pressed(Point),
    /// The editor's tool has the drag.
    Tool,
    /// One pointer pans; two also zoom.
    View,
}

struct Pointers {
    app: &'static App,
    window: HtmlElement,
    /// The pointers that are down, and where each was last.
    down: Vec<(i32, Point)>,
    gesture: Gesture,
    /// Where and when a tap last removed something.
    last_removal: Option<(Point, f64)>,
}

pub(super) fn listen(app: &'static App, window: Element) -> Element {
    let pointers = Pointers {
        app,
        window: window.node().unchecked_into(),
        down: Vec::new(),
        gesture: Gesture::None,
        last_removal: None,
    };
    let pointers = Rc::new(RefCell::new(pointers));
    let handler = |handle: fn(&mut Pointers, &PointerEvent)| {
        let pointers = Rc::clone(&pointers);
        move |event: Event| handle(&mut pointers.borrow_mut(), event.unchecked_ref())
    };
    let wheeled = Rc::clone(&pointers);
    window
        .on("pointerdown", handler(Pointers::press))
        .on("pointermove", handler(Pointers::follow))
        .on("pointerup", handler(Pointers::release))
        .on("pointercancel", handler(Pointers::release))
        .on("wheel", move |event| wheeled.borrow().turn_wheel(event.unchecked_ref()))
}

impl Pointers {
    fn press(&mut self, event: &PointerEvent) {
        const MAIN: i16 = 0;
        const MIDDLE: i16 = 1;
        if !matches!(event.button(), MAIN | MIDDLE) {
            return;
        }
        // A field that is being typed in hands its value over first.
        let _ = self.window.focus();
        let _ = self.window.set_pointer_capture(event.pointer_id());
        let at = self.place(event);
        self.down.retain(|&(id, _)| id != event.pointer_id() && !event.is_primary());
        self.down.push((event.pointer_id(), at));
        self.begin(if self.down.len() == 1 && event.button() == MAIN {
            Gesture::Pressed(at)
        } else {
            Gesture::View
        });
    }

    fn follow(&mut self, event: &PointerEvent) {
        let Some(index) = self.down.iter().position(|&(id, _)| id == event.pointer_id()) else { return };
        let (at, view) = (self.place(event), self.app.viewport.get());
        if let Gesture::Pressed(start) = self.gesture {
            if start.distance(at) < tolerances(event).0 {
                return;
            }
            let taken = self.app.act(|editor| editor.begin_drag(view.to_board(start), self.reach(event)));
            self.begin(if taken { Gesture::Tool } else { Gesture::View });
        }
        let before = std::mem::replace(&mut self.down[index].1, at);
        let other = self.down.iter().find(|&&(id, _)| id != event.pointer_id()).map(|&(_, other)| other);
        match (self.gesture, other) {
            (Gesture::Tool, _) => self.app.act(|editor| editor.drag_to(view.to_board(at))),
            (_, None) => self.app.viewport.update(|view| view.pan(at.x - before.x, at.y - before.y)),
            // The board stays under both fingers.
            (_, Some(other)) => self.app.viewport.update(|view| {
                view.zoom(
                    at.distance(other).max(1.0) / before.distance(other).max(1.0),
                    before.towards(other, 0.5),
                );
                view.pan((at.x - before.x) / 2.0, (at.y - before.y) / 2.0);
            }),
        }
    }

    fn release(&mut self, event: &PointerEvent) {
        let pressed = self.down.len();
        self.down.retain(|&(id, _)| id != event.pointer_id());
        if self.down.len() == pressed || !self.down.is_empty() {
            return;
        }
        let reach = self.reach(event);
        match self.gesture {
            _ if event.type_() == "pointercancel" => {}
            Gesture::Pressed(at) => self.tap(at, event),
            Gesture::Tool => {
                let had_line = self.app.editor().line().len();
                let was_tracing = matches!(self.app.editor().drag(), Some(Drag::Line { .. }));
                self.app.attempt(|editor| editor.end_drag(reach));
                // A slip has been cut back to a tap.
                if was_tracing && self.app.editor().line().len() == had_line {
                    finding::trace(self.app);
                }
            }
            Gesture::None | Gesture::View => {}
        }
        self.begin(Gesture::None);
    }

    /// The second half of a double tap would hit what the first has put there, such as the arrow that mends a gap.
    fn tap(&mut self, at: Point, event: &PointerEvent) {
        let is_second = |&(last, time): &(Point, f64)| {
            event.time_stamp() - time < DOUBLE_TAP_MS && last.distance(at) < tolerances(event).1
        };
        let (app, steps) = (self.app, self.app.editor().steps_made());
        if self.last_removal.take().filter(is_second).is_none() {
            app.attempt(|editor| editor.tap(app.viewport.get().to_board(at), self.reach(event)));
            let has_removed = app.editor().tool() == Tool::Remove && app.editor().steps_made() != steps;
            self.last_removal = has_removed.then_some((at, event.time_stamp()));
        }
    }

    fn turn_wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE_PX };
        let turned =
            (event.delta_y() * unit * if event.ctrl_key() { PINCH_GAIN } else { 1.0 }).clamp(-200.0, 200.0);
        let at = self.place(event);
        self.app.viewport.update(|view| view.zoom((-turned * ZOOM_A_WHEEL_PX).exp(), at));
    }

    /// Goes over to another gesture, giving up a drag that the tool has not finished.
    fn begin(&mut self, gesture: Gesture) {
        if std::mem::replace(&mut self.gesture, gesture) == Gesture::Tool {
            self.app.act(Editor::cancel_drag);
        }
        let _ = self.window.class_list().toggle_with_force("moving", gesture == Gesture::View);
    }

    fn place(&self, event: &MouseEvent) -> Point {
        // Pointer events have fractions of a pixel, which web-sys's getters cut off.
        let read = |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|it| it.as_f64());
        let frame = self.window.get_bounding_client_rect();
        Point::new(
            read("clientX").unwrap_or_default() - frame.left(),
            read("clientY").unwrap_or_default() - frame.top(),
        )
    }

    /// In the board's pixels.
    fn reach(&self, event: &PointerEvent) -> f64 {
        tolerances(event).1 / self.app.viewport.get().scale()
    }
}

fn tolerances(event: &PointerEvent) -> (f64, f64) {
    if event.pointer_type() == "touch" { FINGER } else { MOUSE }
}
