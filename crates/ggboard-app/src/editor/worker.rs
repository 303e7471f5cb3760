//! Work that must not hold up the page, and both ends of the Worker that does it.

use std::cell::RefCell;
use std::pin::pin;

use futures::future::{Either, select};
use ggboard_app::picture;
use ggboard_editor::detect::{self, Detection};
use ggboard_editor::review;
use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::window::sleep;

/// How long the Worker's script may take to come, in milliseconds. The program itself is in the browser's cache.
const STALL_MS: i32 = 15_000;
/// The pause before a second Worker is tried, in milliseconds.
const RETRY_MS: i32 = 1000;

/// What a Worker is asked. The picture's file, or the board's outline, travels beside it as bytes.
#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    /// Answered with an `Option<Detected>`, absent if the picture is damaged.
    Detect,
    /// Answered with a `Vec<Finding>`.
    Findings,
    /// Answered with an `Option<Forecast>`.
    Forecast { players: usize },
}

/// The tiles in a picture, at the size in which it was searched.
#[derive(Serialize, Deserialize)]
pub(crate) struct Detected {
    pub(crate) found: Detection,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

/// The page's end of a Worker, which starts at the first question and ends when this is dropped.
#[derive(Default)]
pub(crate) struct Background(RefCell<Option<Worker>>);

impl Background {
    /// The answer, unless two Workers in a row could not start or died. Ask one thing at a time.
    pub(crate) async fn ask<T: DeserializeOwned>(&self, job: &Job, bytes: &[u8]) -> Option<T> {
        if let Some(answer) = self.ask_once(job, bytes, "").await {
            return Some(answer);
        }
        sleep(RETRY_MS).await;
        // Under the same address, the browser would wait for the download that has stalled.
        self.ask_once(job, bytes, "?again").await
    }

    async fn ask_once<T: DeserializeOwned>(&self, job: &Job, bytes: &[u8], query: &str) -> Option<T> {
        let worker = match self.0.take() {
            Some(worker) => worker,
            None => start(query).await?,
        };
        let reply = next_message(&worker);
        let question = Array::of2(&serde_json::to_string(job).ok()?.into(), &Uint8Array::from(bytes));
        let answer = match worker.post_message(&question) {
            Ok(()) => reply.await.ok(),
            Err(_) => None,
        };
        let Some(answer) = answer.and_then(|event| event.unchecked_into::<MessageEvent>().data().as_string())
        else {
            worker.terminate();
            return None;
        };
        self.0.replace(Some(worker));
        serde_json::from_str(&answer).ok()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0.take().inspect(Worker::terminate);
    }
}

async fn start(query: &str) -> Option<Worker> {
    let script = web_sys::window()?.document()?.body()?.get_attribute("data-worker")? + query;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&script, &options).ok()?;
    if let Either::Left((Ok(_), _)) = select(next_message(&worker), pin!(sleep(STALL_MS))).await {
        return Some(worker);
    }
    worker.terminate();
    None
}

fn next_message(worker: &Worker) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    }))
}

/// The Worker's end, which `worker.js` calls: does a [`Job`] and answers in JSON.
#[wasm_bindgen]
pub async fn work(job: String, bytes: Vec<u8>) -> Result<String, JsError> {
    let outline = || std::str::from_utf8(&bytes);
    Ok(match serde_json::from_str(&job)? {
        Job::Detect => serde_json::to_string(&detect_in(&bytes).await),
        Job::Findings => serde_json::to_string(&review::findings(outline()?)),
        Job::Forecast { players } => serde_json::to_string(&review::forecast(outline()?, players)),
    }?)
}

async fn detect_in(file: &[u8]) -> Option<Detected> {
    let picture::Pixels { width, height, rgba } =
        picture::decode(file).await.ok()?.pixels(detect::USEFUL_SIDE_PX).ok()?;
    Some(Detected { found: detect::detect(&rgba, width, height), width, height })
}
