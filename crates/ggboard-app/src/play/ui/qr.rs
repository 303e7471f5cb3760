//! The invitation as a QR code.

use std::fmt::Write;

use ggboard_app::element::{Element, svg};
use qrcodegen::{QrCode, QrCodeEcc};
use sycamore::prelude::*;

use super::widgets::Control;
use crate::room::state::Room;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn qr(room: Room, link: ReadSignal<String>) -> Element {
    let encode = move || QrCode::encode_binary(link.get_clone().as_bytes(), QrCodeEcc::Medium).ok();
    let frame = move || {
        let side = encode().map_or(0, |code| code.size()) + 2 * QUIET_ZONE;
        format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")
    };
    let modules = move || {
        let (mut path, Some(code)) = (String::new(), encode()) else { return String::new() };
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let _ = write!(path, "M{x} {y}h1v1h-1z");
            }
        }
        path
    };
    svg("svg", "qr")
        .test_id("qr-code")
        .attr("role", "img")
        .named(room.extra_words().qr_code)
        .attr_with("viewBox", frame)
        .child(svg("path", "").attr_with("d", modules))
}
