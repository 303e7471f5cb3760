//! Tiles as discs, connections as translucent lines, and labels: two meshes, however many tiles there are.

use std::collections::BTreeMap;

use bevy::prelude::*;
use ggboard_scene::plan::Plan;
use ggboard_scene::{Layout, Tile, TileLook};

use crate::drape::draped;
use crate::look::{Finish, Part};
use crate::shape::{Disc, Shape, rgba};

const INK: Vec4 = rgba(0x26303d, 1.0);
const PORTAL: Vec4 = rgba(0x12c4d9, 1.0);
const JUMP: Vec4 = rgba(0xffd45e, 0.8);
/// A longer jump gets longer dashes, which bounds the mesh.
const MAX_DASHES: f32 = 24.0;
/// Where the label of a painted tile lies, from its centre, and how large it is there.
const TAG: (Vec2, f32) = (Vec2::splat(-0.68), 0.46);
/// Around a home's disc, and on a safe tile's rim. `board_svg.rs` of the pages draws the same signs.
const HOUSE: [[f32; 2]; 5] = [[0.0, -1.55], [-1.1, -0.65], [-1.1, 1.1], [1.1, 1.1], [1.1, -0.65]];
const SHIELD: [[f32; 2]; 6] = [[0.0, -1.0], [-0.9, -0.7], [-0.75, 0.4], [0.0, 1.1], [0.75, 0.4], [0.9, -0.7]];

pub(crate) fn parts(world: &mut World, layout: &Layout, plan: &Plan, on_picture: bool) -> Vec<Part> {
    let mut marks = Shape::default();
    let line = rgba(0xffffff, if on_picture { 0.3 } else { 0.55 });
    for (tile, from) in placed(layout, plan) {
        for to in tile.connections.iter().filter_map(|&id| plan.tile(id)) {
            // A picture mostly shows the way itself; only at a fork is there doubt.
            let arrow = !on_picture || (tile.connections.len() > 1 && from.distance(to) > 3.5);
            connect(&mut marks, from, to, line, arrow);
        }
        if !on_picture || (layout.scenery.is_some() && !layout.painted) {
            for to in tile.jumps.iter().filter_map(|&id| plan.tile(id)) {
                dash(&mut marks, from, to);
            }
        }
    }
    for (tile, centre) in placed(layout, plan) {
        let side = tile.side.map(|[red, green, blue]| rgba(u32::from_be_bytes([0, red, green, blue]), 1.0));
        let rim = side.unwrap_or(rim(tile.look));
        if tile.portal {
            marks.disc(centre, 0.0, 1.42, Disc { opacity: 0.35, ..Disc::ring(PORTAL, 0.86) });
        }
        // A world's picture shows land and no tiles, unless its author says so.
        if on_picture && (layout.painted || layout.scenery.is_none()) {
            // The picture shows through, unless a label needs a quiet ground.
            let opacity = if tile.label.is_empty() || layout.painted { 0.06 } else { 0.72 };
            marks.disc(centre, 0.0, 1.0, Disc { rim: rim.with_w(0.85), inner: 0.9, whiteness: 0.9, opacity });
            if layout.painted && !tile.label.is_empty() {
                marks.disc(
                    centre + TAG.0,
                    0.0,
                    TAG.1,
                    Disc { rim, inner: 0.84, whiteness: 0.85, opacity: 1.0 },
                );
            }
        } else {
            if tile.look == TileLook::Home {
                sign(&mut marks, &HOUSE, centre, 1.0, rim);
            }
            let whiteness = if tile.look == TileLook::Normal { 0.85 } else { 0.62 };
            if side.is_some() && !matches!(tile.look, TileLook::Normal | TileLook::Home) {
                // The side has the disc, so the tile's type goes round it.
                marks.disc(centre, 0.0, 1.2, Disc::plain(self::rim(tile.look)));
            }
            marks.disc(centre, 0.0, 1.0, Disc { rim, inner: 0.84, whiteness, opacity: 1.0 });
            marks.bevel();
        }
        if tile.safe {
            sign(&mut marks, &SHIELD, centre + Vec2::new(-0.85, 0.85), 0.45, rgba(0x1d6fb8, 1.0));
        }
        if tile.asks {
            question_sign(&mut marks, centre);
        }
        if tile.contests {
            challenge_sign(&mut marks, centre);
        }
    }
    (!marks.is_empty())
        .then(|| Part::new(draped(marks, plan).add_to(world), Finish::Mark))
        .into_iter()
        .collect()
}

fn placed<'a>(layout: &'a Layout, plan: &'a Plan) -> impl Iterator<Item = (&'a Tile, Vec2)> {
    layout.tiles.iter().filter_map(|tile| Some((tile, plan.tile(tile.id)?)))
}

fn rim(look: TileLook) -> Vec4 {
    let hex = match look {
        TileLook::Start => 0x3dbb6c,
        TileLook::Finish => 0xe8504f,
        TileLook::Normal => 0xf3ead3,
        TileLook::Special => 0xf7b32b,
        TileLook::Roundabout => 0x4aa3e8,
        TileLook::Home => 0xb78be8,
    };
    rgba(hex, 1.0)
}

/// A ring round the tile, with a question mark on it.
fn question_sign(marks: &mut Shape, centre: Vec2) {
    const HOOK: [[f32; 2]; 7] =
        [[-0.22, -0.12], [-0.17, -0.3], [0.0, -0.37], [0.18, -0.3], [0.21, -0.13], [0.0, 0.02], [0.0, 0.16]];
    let badge = ring_and_badge(marks, centre, rgba(0x6d32c9, 1.0));
    for stroke in HOOK.map(|corner| badge + Vec2::from(corner)).windows(2) {
        marks.line(stroke[0], stroke[1], 0.13, Vec4::ONE);
    }
    marks.disc(badge + Vec2::new(0.0, 0.33), 0.0, 0.08, Disc::plain(Vec4::ONE));
}

/// Likewise, with a cup.
fn challenge_sign(marks: &mut Shape, centre: Vec2) {
    const BOWL: [[f32; 2]; 6] =
        [[-0.28, -0.33], [0.28, -0.33], [0.25, -0.05], [0.1, 0.1], [-0.1, 0.1], [-0.25, -0.05]];
    let badge = ring_and_badge(marks, centre, rgba(0xc2185b, 1.0));
    marks.polygon(BOWL.iter().map(|&corner| badge + Vec2::from(corner)), Vec4::ONE);
    for [from, to] in [[[0.0, 0.0], [0.0, 0.3]], [[-0.2, 0.3], [0.2, 0.3]]] {
        marks.line(badge + Vec2::from(from), badge + Vec2::from(to), 0.12, Vec4::ONE);
    }
}

/// Gives the badge's centre.
fn ring_and_badge(marks: &mut Shape, centre: Vec2, colour: Vec4) -> Vec2 {
    let badge = centre + Vec2::new(0.8, -0.8);
    marks.disc(centre, 0.0, 1.14, Disc::ring(colour, 0.78));
    marks.disc(badge, 0.0, 0.64, Disc::plain(Vec4::ONE));
    marks.disc(badge, 0.0, 0.57, Disc::plain(colour));
    badge
}

/// A shape with a white edge.
fn sign(marks: &mut Shape, outline: &[[f32; 2]], centre: Vec2, size: f32, color: Vec4) {
    for (size, color) in [(size + 0.08, Vec4::ONE), (size, color)] {
        marks.polygon(outline.iter().map(|&corner| centre + size * Vec2::from(corner)), color);
    }
}

/// The stretch between two discs' edges, and its direction; none if the discs touch.
fn gap(from: Vec2, to: Vec2) -> Option<(Vec2, Vec2, Vec2)> {
    let along = (to - from).try_normalize().filter(|_| from.distance(to) > 2.0)?;
    Some((from + along, to - along, along))
}

fn connect(marks: &mut Shape, from: Vec2, to: Vec2, color: Vec4, arrow: bool) {
    let Some((from, to, along)) = gap(from, to) else { return };
    let head = if arrow && from.distance(to) > 0.45 { 0.42 } else { 0.0 };
    marks.line(from, to - along * head, 0.22, color);
    marks.arrowhead(to, along * head, color);
}

fn dash(marks: &mut Shape, from: Vec2, to: Vec2) {
    let Some((from, tip, along)) = gap(from, to) else { return };
    let to = tip - along * 0.5;
    let dashes = (from.distance(to) / 0.7).clamp(1.0, MAX_DASHES).round();
    for dash in 0..dashes as u32 {
        let [start, end] = [0.0, 0.6].map(|share| from.lerp(to, (dash as f32 + share) / dashes));
        marks.line(start, end, 0.14, JUMP);
    }
    marks.arrowhead(tip, along * 0.5, JUMP);
}

/// A sheet of square cells that the browser letters, in any script. A number is set digit by digit, so ten
/// cells serve 10,000 tiles; any other label has a cell to itself.
pub(crate) struct Lettering(BTreeMap<String, u32>);

impl Lettering {
    /// A digit's width, as a share of its cell; `web/pixels.js` letters to it.
    const DIGIT: f32 = 0.5;

    pub fn new(layout: &Layout) -> Self {
        let mut cells = BTreeMap::new();
        for cell in layout.tiles.iter().flat_map(|tile| Self::split(&tile.label)) {
            cells.insert(cell.to_owned(), 0);
        }
        cells.values_mut().zip(0..).for_each(|(place, index)| *place = index);
        Self(cells)
    }

    pub fn cells(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    pub fn columns(&self) -> u32 {
        (self.0.len() as f32).sqrt().ceil().max(1.0) as u32
    }

    fn is_number(label: &str) -> bool {
        label.len() <= 10 && label.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn split(label: &str) -> Vec<&str> {
        if Self::is_number(label) { label.split_inclusive(|_| true).collect() } else { vec![label] }
    }

    pub fn part(
        &self,
        world: &mut World,
        layout: &Layout,
        plan: &Plan,
        sheet: Handle<Image>,
    ) -> Option<Part> {
        let (mut text, columns) = (Shape::default(), self.columns());
        for (tile, centre) in placed(layout, plan) {
            let cells = Self::split(&tile.label);
            let (crop, tallest) = if Self::is_number(&tile.label) { (Self::DIGIT, 1.15) } else { (1.0, 1.6) };
            let crop = Vec2::new(crop, 1.0);
            let (offset, scale) = if layout.painted { TAG } else { (Vec2::ZERO, 1.0) };
            let size = scale * crop * (1.5 / (crop.x * cells.len() as f32)).min(tallest);
            let mut corner = centre + offset - size * Vec2::new(cells.len() as f32, 1.0) / 2.0;
            for &index in cells.iter().filter_map(|&cell| self.0.get(cell)) {
                let middle = UVec2::new(index % columns, index / columns).as_vec2() + 0.5;
                let uv = [middle - crop / 2.0, middle + crop / 2.0].map(|uv| uv / columns as f32);
                text.rectangle([corner, corner + size], uv, INK);
                corner.x += size.x;
            }
        }
        (!text.is_empty())
            .then(|| Part { texture: sheet, ..Part::new(draped(text, plan).add_to(world), Finish::Text) })
    }
}
