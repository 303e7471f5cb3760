//! Hands the person a file.

use sycamore::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::picture::{Error, ObjectUrl};

/// How long a download's address stays valid, in milliseconds: a browser may first ask where to save it.
const VALID_MS: i32 = 120_000;

/// Starts the download of `file` under this name.
pub fn save(name: &str, media_type: &str, file: &[u8]) -> Result<(), Error> {
    let url = ObjectUrl::new(file, media_type)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", url.as_str())?;
    link.set_attribute("download", name)?;
    link.click();
    let release = Closure::once_into_js(move || drop(url));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), VALID_MS)?;
    Ok(())
}
