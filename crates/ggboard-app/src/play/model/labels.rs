//! Where names go above pieces, so that no name covers another or leaves the view.

use crate::model::framing::BUTTONS_PX;

/// A name tag's height with the gap to the next, in CSS pixels. `table.css` draws tags 20 high.
const ROW_PX: f32 = 22.0;
/// About how wide a piece and a fork's signpost are, in CSS pixels.
const PIECE_PX: f32 = 24.0;
const SIGNPOST_PX: f32 = 60.0;
/// Eight pieces on one tile need no more rows than this, even in a corner.
const ROWS: i8 = 12;

/// A name that wants its bottom centre at a point of the view, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tag {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
}

/// How wide `table.css` draws a name's tag. Measuring would lay the page out on every frame.
pub(crate) fn width(name: &str) -> f32 {
    let text: f32 = name.chars().map(|letter| if letter < '\u{2000}' { 7.0 } else { 13.0 }).sum();
    (text + 18.0).min(150.0)
}

/// The room that a piece takes below its head, as if it were a tag.
pub(crate) fn piece(x: f32, head: f32) -> Tag {
    Tag { x, y: head + ROW_PX, width: PIECE_PX }
}

/// The room that a fork's signpost takes around its centre.
pub(crate) fn signpost(x: f32, y: f32) -> [Tag; 3] {
    [-0.5, 0.4, 1.3].map(|rows| Tag { x, y: y + rows * ROW_PX, width: SIGNPOST_PX })
}

/// Where each tag goes, clear of what is `placed` already. Earlier tags get the better places.
pub(crate) fn arrange(tags: &[Tag], mut placed: Vec<Tag>, view: [f32; 2]) -> Vec<Tag> {
    let obstacles = placed.len();
    for tag in tags {
        let half = tag.width / 2.0;
        let mut best = (f32::MAX, *tag);
        for row in -2 * ROWS..2 * ROWS {
            // Half rows let tags of pieces at different heights close up.
            let y = tag.y - f32::from(row) * ROW_PX / 2.0;
            let beside = placed.iter().flat_map(|other| {
                let reach = other.width / 2.0 + half + 2.0;
                [other.x - reach, other.x + reach]
            });
            for x in beside.chain([tag.x]) {
                let spot = Tag { x: x.min(view[0] - half).max(half), y, width: tag.width };
                let cost = (spot.x - tag.x).abs() + (y - tag.y).abs() * if row < 0 { 2.0 } else { 1.0 };
                let inside = (f32::from(BUTTONS_PX) + ROW_PX..=view[1]).contains(&y);
                if inside && cost < best.0 && !placed.iter().any(|other| overlap(other, &spot)) {
                    best = (cost, spot);
                }
            }
        }
        // A piece outside the view keeps its name with it, rather than at the edge.
        let visible = (0.0..=view[0]).contains(&tag.x) && (-ROW_PX..=view[1]).contains(&tag.y);
        placed.push(if visible { best.1 } else { *tag });
    }
    placed.split_off(obstacles)
}

fn overlap(a: &Tag, b: &Tag) -> bool {
    (a.x - b.x).abs() < (a.width + b.width) / 2.0 && (a.y - b.y).abs() < ROW_PX - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: [f32; 2] = [320.0, 300.0];

    #[test]
    fn a_lone_name_stays_above_its_piece() {
        let tags = [Tag { x: 100.0, y: 100.0, width: width("Ana") }];
        assert_eq!(arrange(&tags, vec![piece(100.0, 100.0)], PHONE), tags);
    }

    #[test]
    fn a_name_makes_way_for_a_signpost() {
        let tag =
            arrange(&[Tag { x: 150.0, y: 150.0, width: 40.0 }], signpost(150.0, 140.0).to_vec(), PHONE)[0];
        assert!((tag.x - 150.0).abs() >= 44.0 || !(116.0..184.0).contains(&tag.y), "{tag:?}");
    }

    #[test]
    fn eight_long_names_on_one_tile_are_all_readable_anywhere_on_a_phone() {
        for (x, y) in [(160.0, 150.0), (5.0, 5.0), (315.0, 5.0), (5.0, 295.0), (315.0, 295.0)] {
            let tags = [Tag { x, y, width: width("Maria Aparecida") }; 8];
            let spots = arrange(&tags, vec![piece(x, y)], PHONE);
            for (index, spot) in spots.iter().enumerate() {
                assert!((spot.x - 160.0).abs() + spot.width / 2.0 <= 160.01, "{spot:?}");
                assert!((f32::from(BUTTONS_PX) + ROW_PX..=PHONE[1]).contains(&spot.y), "{spot:?}");
                assert!(!spots[..index].iter().any(|other| overlap(other, spot)), "{spots:?}");
            }
        }
    }
}
