//! Where names go above pieces, so that no name covers another or leaves the view.

/// A name tag's height with the gap to the next, in CSS pixels. `table.css` draws tags 20 high.
const ROW_PX: f32 = 22.0;
/// Eight pieces on one tile need no more rows than this, even in a corner.
const ROWS: i8 = 8;

/// A name that wants its bottom centre at a point of the view, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
}

/// How wide `table.css` draws a name's tag. Measuring would lay the page out on every frame.
pub(crate) fn width(name: &str) -> f32 {
    let text: f32 = name.chars().map(|letter| if letter < '\u{2000}' { 7.4 } else { 13.0 }).sum();
    (text + 18.0).min(150.0)
}

/// For each tag, how far it moves from where it wants to be. Earlier tags get the better places.
pub(crate) fn arrange(tags: &[Tag], view: [f32; 2]) -> Vec<[f32; 2]> {
    let mut placed: Vec<Tag> = Vec::new();
    for tag in tags {
        let half = tag.width / 2.0;
        let mut best = (f32::MAX, *tag);
        for row in -ROWS..ROWS {
            // Rows below begin under the piece, which they must not hide.
            let y = tag.y - f32::from(row) * ROW_PX + if row < 0 { 2.0 * ROW_PX } else { 0.0 };
            let beside = placed.iter().flat_map(|other| {
                let reach = other.width / 2.0 + half + 2.0;
                [other.x - reach, other.x + reach]
            });
            for x in beside.chain([tag.x]) {
                let spot = Tag { x: x.min(view[0] - half).max(half), y, width: tag.width };
                let cost = (spot.x - tag.x).abs() * 0.7 + (y - tag.y).abs();
                let inside = (ROW_PX..=view[1]).contains(&y);
                if inside && cost < best.0 && !placed.iter().any(|other| overlap(other, &spot)) {
                    best = (cost, spot);
                }
            }
        }
        // A piece outside the view keeps its name with it, rather than at the edge.
        let visible = (0.0..=view[0]).contains(&tag.x) && (-ROW_PX..=view[1]).contains(&tag.y);
        placed.push(if visible { best.1 } else { *tag });
    }
    placed.iter().zip(tags).map(|(spot, tag)| [spot.x - tag.x, spot.y - tag.y]).collect()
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
        assert_eq!(arrange(&[Tag { x: 100.0, y: 100.0, width: width("Ana") }], PHONE), [[0.0, 0.0]]);
    }

    #[test]
    fn eight_long_names_on_one_tile_are_all_readable_anywhere_on_a_phone() {
        for (x, y) in [(160.0, 150.0), (5.0, 5.0), (315.0, 5.0), (5.0, 295.0), (315.0, 295.0)] {
            let tags = [Tag { x, y, width: width("Maria Aparecida") }; 8];
            let moved = |[dx, dy]: [f32; 2]| Tag { x: x + dx, y: y + dy, ..tags[0] };
            let spots: Vec<_> = arrange(&tags, PHONE).into_iter().map(moved).collect();
            for (index, spot) in spots.iter().enumerate() {
                assert!((spot.x - 160.0).abs() + spot.width / 2.0 <= 160.01, "{spot:?}");
                assert!((ROW_PX..=PHONE[1]).contains(&spot.y), "{spot:?}");
                assert!(!spots[..index].iter().any(|other| overlap(other, spot)), "{spots:?}");
            }
        }
    }
}
