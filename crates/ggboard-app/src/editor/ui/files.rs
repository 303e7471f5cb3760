//! The inputs by which files are chosen.

use ggboard_app::element::{Element, html};

use super::controls::input_of;
use crate::app::App;
use crate::loading::{self, Wanted};

pub(super) fn file_input(app: &'static App, id: &'static str, wanted: Wanted) -> Element {
    html("input", "").attr("type", "file").attr("id", id).test_id(id).on("change", move |event| {
        let Some(input) = input_of(&event) else { return };
        input.files().inspect(|files| loading::take_files(app, files, wanted));
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    })
}
