//! The picture that chats show beside an invite link.

use anyhow::Result;
use image::{RgbaImage, imageops};

use crate::palette::*;
use crate::pieces::{CAST, portrait};
use crate::{city, raster};

/// Pixels, as link previews expect.
const SIZE: (u32, u32) = (1200, 630);
const PIECE_SIDE: u32 = 156;
const ICON: &str = include_str!("../../assets/icon.svg");

/// Where the piece stands: in a row that bows towards the viewer.
fn foot(seat: u8) -> (f64, f64) {
    let from_middle = f64::from(seat) - 3.5;
    (600.0 + from_middle * 144.0, 588.0 - from_middle * from_middle * 2.2)
}

/// The name is in the middle, since some chats crop the picture to a square.
pub(crate) fn picture() -> Result<RgbaImage> {
    let mut canvas =
        city::paint(&city::board()).transformed("rotate(-3 600 300) translate(-22 -72) scale(1.05)");
    canvas.fill("M0 372Q600 452 1200 372V630H0Z", INK.faded(0.2));
    let table = canvas.gradient(CREAM, SAND);
    canvas.fill("M0 380Q600 460 1200 380V630H0Z", table);
    for (seat, colour) in (0..).zip([RED, BLUE, LEAF, GOLD, VIOLET, ORANGE, TEAL, PINK]) {
        let (x, y) = foot(seat);
        canvas.oval((x + 5.0, y + 9.0), (70.0, 24.0), "url(#soft-shadow)");
        canvas.oval((x, y + 4.0), (58.0, 20.0), colour.darker(0.3));
        canvas.oval((x, y - 3.0), (58.0, 20.0), colour);
    }
    canvas.turned((600.0, 192.0), -3.0, |canvas| {
        canvas.blurred(|canvas| canvas.rect([-304.0, -70.0, 620.0, 168.0], 44.0, INK.faded(0.4)));
        canvas.rect([-310.0, -84.0, 620.0, 168.0], 44.0, CREAM);
        canvas.rect([-302.0, -76.0, 604.0, 152.0], 37.0, INK);
        canvas.markup(ICON.replacen("<svg ", r#"<svg x="-282" y="-56" width="112" height="112" "#, 1));
        canvas.weighted_text("GG", (-88.0, 0.0), 60.0, 2.3, GOLD);
        canvas.weighted_text("BOARD", (128.0, 0.0), 60.0, 2.3, CREAM);
    });
    let mut picture = raster::render(&canvas.finish(SIZE), SIZE.0)?;
    for (seat, character) in (0..).zip(&CAST) {
        let (x, y) = foot(seat);
        let (left, top) = (x as i64 - i64::from(PIECE_SIDE / 2), y as i64 + 14 - i64::from(PIECE_SIDE));
        imageops::overlay(&mut picture, &portrait(&character.model(), PIECE_SIDE), left, top);
    }
    Ok(picture)
}
