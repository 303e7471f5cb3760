//! The module with what only a host needs: which names look alike, and the planner, which plays the bots and
//! estimates a game's length. The play page loads it once it hosts.

mod worker;

use std::cell::RefCell;

use ggboard_net::Planner;
use wasm_bindgen::prelude::*;

thread_local! {
    static PLANNER: RefCell<Planner> = RefCell::default();
}

/// The same for any two texts that Unicode calls confusable.
#[wasm_bindgen]
pub fn shape(text: &str) -> String {
    ggboard_net::shape(text)
}

/// For the page: the promise of an [`answer`], which a Worker works out.
#[wasm_bindgen]
pub fn ask(board: &JsValue, question: &JsValue) -> js_sys::Promise {
    worker::ask(board, question)
}

/// For that Worker: the planner's answer.
#[wasm_bindgen]
pub fn answer(board: &[u8], question: &[u8]) -> Vec<u8> {
    PLANNER.with_borrow_mut(|planner| planner.answer(board, question))
}

/// The module has nothing to do until it is called.
fn main() {}
