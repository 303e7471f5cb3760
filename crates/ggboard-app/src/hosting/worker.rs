//! The page's end of the Worker in which this same module plans, so that no thought holds up the page.

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::{Array, Date, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker, WorkerOptions, WorkerType};

/// How long a Worker's scripts are waited for, and the pause after one has failed, in milliseconds.
const PATIENCE_MS: f64 = 10_000.0;

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    /// Whether its scripts have come.
    ready: bool,
    /// When the last Worker was started.
    started_at: f64,
    /// What takes each answer, in the order of the questions.
    waiting: VecDeque<Function>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    static HEAR: Closure<dyn Fn(Event)> = Closure::new(|event| STATE.with_borrow_mut(|state| state.hear(&event)));
}

/// The planner's answer, which is empty if no Worker can be had.
pub(crate) fn ask(board: &JsValue, question: &JsValue) -> Promise {
    // The Worker is handed the compiled module, and so downloads none.
    let message = Array::of3(&wasm_bindgen::module(), board, question);
    Promise::new(&mut |resolve, _| {
        STATE.with_borrow_mut(|state| {
            state.waiting.push_back(resolve);
            if state.worker().is_none_or(|worker| worker.post_message(&message).is_err()) {
                state.give_up();
            }
        });
    })
}

impl State {
    fn worker(&mut self) -> Option<&Worker> {
        let is_late = Date::now() > self.started_at + PATIENCE_MS;
        if self.worker.is_none() && is_late {
            (self.worker, self.ready, self.started_at) = (start(), false, Date::now());
            return self.worker.as_ref();
        }
        self.worker.as_ref().filter(|_| self.ready || !is_late)
    }

    /// Takes a message, or an error.
    fn hear(&mut self, event: &Event) {
        let data = js_sys::Reflect::get(event, &"data".into()).unwrap_or_default();
        if data == true {
            self.ready = true;
        } else if let Some(resolve) = self.waiting.pop_front_if(|_| data.is_truthy()) {
            _ = resolve.call1(&JsValue::NULL, &data);
        } else {
            self.give_up();
        }
    }

    fn give_up(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
            self.started_at = Date::now();
        }
        for resolve in self.waiting.drain(..) {
            _ = resolve.call1(&JsValue::NULL, &Uint8Array::new_with_length(0));
        }
    }
}

fn start() -> Option<Worker> {
    let script = web_sys::window()?.document()?.body()?.get_attribute("data-hosting")? + "/worker.js";
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&script, &options).ok()?;
    HEAR.with(|hear| {
        worker.set_onmessage(Some(hear.as_ref().unchecked_ref()));
        worker.set_onerror(Some(hear.as_ref().unchecked_ref()));
    });
    Some(worker)
}
