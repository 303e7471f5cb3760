//! The module that knows which names look alike. Its tables are large and only a host needs them, so the play
//! page loads it once it hosts.

use wasm_bindgen::prelude::*;

/// The same for any two texts that Unicode calls confusable.
#[wasm_bindgen]
pub fn shape(text: &str) -> String {
    ggboard_net::shape(text)
}

/// The module has nothing to do until it is called.
fn main() {}
