//! The 3D module: when it loads, and who hears its reports. The page never waits for it, and outlives it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use ggboard_app::element::{derived, effect};
use ggboard_app::solid::{Running, load_scene};
use ggboard_scene::{Cue, Report};
use js_sys::{JSON, JsString};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::modules::RETRY_MS;
use crate::browser::{self, address};

/// The home page's own pictures get this head start on the module, in milliseconds.
const HEAD_START_MS: u32 = 400;
/// An invited guest gets longer, so that on a slow link the download does not delay their seat.
const GUEST_HEAD_START_MS: u32 = 6000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Life {
    NotStarted,
    /// With the percentage that has come.
    Loading(u8),
    Ready,
    Dead,
}

type Listener = Rc<dyn Fn(Report)>;

pub(crate) struct Scene {
    scope: NodeHandle,
    running: OnceCell<(Running, Codec)>,
    /// The view that has the canvas.
    listener: RefCell<Option<Listener>>,
    /// Whether the player wants 3D.
    pub(crate) wanted: Signal<bool>,
    pub(crate) life: Signal<Life>,
}

impl Scene {
    pub(crate) fn new(prefers_flat: bool) -> Self {
        let wanted = match address::parameter("view").as_deref() {
            Some("2d") => false,
            Some("3d") => true,
            _ => !prefers_flat,
        };
        Self {
            scope: use_global_scope(),
            running: OnceCell::new(),
            listener: RefCell::new(None),
            wanted: create_signal(wanted),
            life: create_signal(Life::NotStarted),
        }
    }

    /// Whether the scene is wanted, and can take cues.
    pub(crate) fn usable(&self) -> bool {
        self.wanted.get() && self.life.get() == Life::Ready
    }

    /// Moves the one canvas into `parent`. Until the current reactive scope ends, `listener` gets the reports.
    pub(crate) fn attach(&'static self, parent: &web_sys::Element, listener: Listener) {
        if let Some((running, _)) = self.running.get() {
            let _ = parent.append_child(&running.canvas());
        }
        self.listener.replace(Some(listener));
        on_cleanup(move || drop(self.listener.take()));
    }

    pub(crate) fn cue(&self, cue: &Cue) {
        let Some((running, codec)) = self.running.get() else { return };
        if let Some(json) = (codec.write)(cue) {
            running.cue(&json);
        }
    }

    /// Sends a cue now, and again whenever it would differ.
    pub(crate) fn keep_cueing(&'static self, cue: impl Fn() -> Cue + 'static) {
        self.keep_sending(derived(cue));
    }

    fn keep_sending(&'static self, cue: ReadSignal<Cue>) {
        effect(move || cue.with(|cue| self.cue(cue)));
    }

    pub(crate) fn start_soon(&'static self, invited: bool) {
        browser::after(if invited { GUEST_HEAD_START_MS } else { HEAD_START_MS }, move || self.start());
    }

    /// Loads the module, if it is wanted and has not been tried.
    pub(crate) fn start(&'static self) {
        if !self.wanted.get() || self.life.get() != Life::NotStarted {
            return;
        }
        self.life.set(Life::Loading(0));
        browser::spawn(async move {
            let codec = loop {
                match codec().await {
                    Ok(codec) => break codec,
                    Err(_) => _ = browser::sleep(RETRY_MS).await,
                }
            };
            let on_report = Closure::<dyn Fn(String)>::new(move |json: String| {
                if let Some(report) = (codec.read)(&json) {
                    self.scope.run_in(|| batch(|| self.take(report)));
                }
            });
            match load_scene(&on_report.into_js_value()).await {
                Ok(running) => drop(self.running.set((running.unchecked_into(), codec))),
                Err(_) => self.life.set(Life::Dead),
            }
        });
    }

    fn take(&self, report: Report) {
        match &report {
            Report::Progress(share) => self.life.set(Life::Loading((share * 100.0) as u8)),
            Report::Ready => self.life.set(Life::Ready),
            Report::Died(reason) => {
                web_sys::console::warn_1(&reason.into());
                self.life.set(Life::Dead);
            }
            _ => {}
        }
        let listener = self.listener.borrow().clone();
        if let Some(listener) = listener {
            listener(report);
        }
    }
}

/// How cues and reports cross to the module and back. A page without 3D starts without this code.
#[derive(Clone, Copy)]
struct Codec {
    write: fn(&Cue) -> Option<JsString>,
    read: fn(&str) -> Option<Report>,
}

#[wasm_split(extras, fallible)]
fn codec() -> Result<Codec, SplitLoaderError> {
    Ok(Codec { write, read })
}

/// The browser writes and reads the JSON, so that the page downloads no code for it.
fn write(cue: &Cue) -> Option<JsString> {
    JSON::stringify(&cue.serialize(&Serializer::json_compatible()).ok()?).ok()
}

fn read(json: &str) -> Option<Report> {
    serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok()
}
