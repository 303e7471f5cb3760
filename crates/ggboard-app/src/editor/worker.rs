//! The page's end of a Worker, for work that must not hold up the page.

use std::cell::RefCell;
use std::pin::pin;

use futures::future::{Either, select};

use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::jobs::Job;
use crate::window::sleep;

/// How long the Worker's script may take to come, in milliseconds. The program itself is in the browser's cache.
const STALL_MS: i32 = 15_000;
/// The pause before a second Worker is tried, in milliseconds.
const RETRY_MS: i32 = 1000;

/// The page's end of a Worker, which starts at the first question and ends when this is dropped.
#[derive(Default)]
pub(crate) struct Background(RefCell<Option<Worker>>);

impl Background {
    /// The answer, unless two Workers in a row could not start or died. Ask one thing at a time.
    pub(crate) async fn ask<T: DeserializeOwned>(&self, job: &Job, bytes: &[u8]) -> Option<T> {
        Some(self.ask_for_file(job, bytes).await?.0)
    }

    /// Likewise, with the file that the job has made.
    pub(crate) async fn ask_for_file<T: DeserializeOwned>(
        &self,
        job: &Job,
        bytes: &[u8],
    ) -> Option<(T, Vec<u8>)> {
        if let Some(answer) = self.ask_once(job, bytes, "").await {
            return Some(answer);
        }
        sleep(RETRY_MS).await;
        // Under the same address, the browser would wait for the download that has stalled.
        self.ask_once(job, bytes, "?again").await
    }

    async fn ask_once<T: DeserializeOwned>(
        &self,
        job: &Job,
        bytes: &[u8],
        query: &str,
    ) -> Option<(T, Vec<u8>)> {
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
        let Some(answer) =
            answer.and_then(|event| event.unchecked_into::<MessageEvent>().data().dyn_into::<Array>().ok())
        else {
            worker.terminate();
            return None;
        };
        self.0.replace(Some(worker));
        Some((
            serde_json::from_str(&answer.get(0).as_string()?).ok()?,
            Uint8Array::from(answer.get(1)).to_vec(),
        ))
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

/// The address of a module's script, for a Worker, once the page has downloaded the module.
pub(crate) async fn module(name: &str) -> Option<String> {
    ggboard_app::importer::load_module(name).await.ok()?;
    let page = web_sys::window()?.document()?;
    let script = format!("{}/{name}.js", page.body()?.get_attribute(&format!("data-{name}"))?);
    Some(web_sys::Url::new_with_base(&script, &page.base_uri().ok()??).ok()?.href())
}
