//! Houses, shops and towers, seen from the front with the roof and the right side showing.

use crate::canvas::Canvas;
use crate::curve::Point;
use crate::palette::*;

/// From a front corner to the one behind it, in pixels.
const DEPTH: Point = (12.0, -11.0);
/// A storey's height and the room that a window takes, in pixels.
const STOREY: f64 = 18.0;
const BAY: f64 = 15.0;
/// A shop's ground floor with its signboard, in pixels.
const SHOP_HEIGHT: f64 = 38.0;
const PANE: Colour = Colour(0x5f9fcf);

#[derive(Clone, Copy)]
pub(super) enum Roof {
    Flat,
    Gable(Colour),
    Hip(Colour),
}

#[derive(Clone, Copy)]
pub(super) enum Front {
    Home,
    Offices,
    /// Its name, and the colour of its sign and awning.
    Shop(&'static str, Colour),
    /// The same, with arches for an awning.
    Hall(&'static str, Colour),
}

#[derive(Clone, Copy)]
pub(super) struct Building {
    /// The middle of the front wall's foot.
    pub(super) foot: Point,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) wall: Colour,
    pub(super) roof: Roof,
    pub(super) front: Front,
}

impl Building {
    pub(super) fn paint(&self, canvas: &mut Canvas) {
        canvas.turned((self.foot.0 - self.width / 2.0, self.foot.1), 0.0, |canvas| {
            self.walls(canvas);
            match self.front {
                Front::Home => self.home(canvas),
                Front::Offices => self.offices(canvas),
                Front::Shop(name, colour) => {
                    self.awning(canvas, colour);
                    self.sign(canvas, name, colour);
                }
                Front::Hall(name, colour) => {
                    self.arches(canvas);
                    self.sign(canvas, name, colour);
                }
            }
            canvas.turned((0.0, -self.height), 0.0, |canvas| match self.roof {
                Roof::Flat => self.flat_roof(canvas),
                Roof::Gable(colour) => self.gable_roof(canvas, colour),
                Roof::Hip(colour) => self.hip_roof(canvas, colour),
            });
        });
    }

    fn walls(&self, canvas: &mut Canvas) {
        let (Self { width, height, wall, .. }, (dx, dy)) = (*self, DEPTH);
        let reach = 8.0 + height * 0.16;
        canvas.blurred(|canvas| {
            canvas.fill(
                format!("M-2 3H{}l{} {}h-{width}Z", width + reach, dx + 4.0, dy - 7.0),
                INK.faded(0.26),
            );
        });
        canvas.fill(format!("M{} 0h1l{dx} {dy}v-{height}h-{}Z", width - 1.0, dx + 1.0), wall.darker(0.3));
        let paint = canvas.gradient(wall.lighter(0.12), wall);
        canvas.rect([0.0, -height, width, height], 0.0, paint);
        canvas.rect([0.0, -3.5, width, 3.5], 0.0, wall.darker(0.16));
        canvas.rect([0.0, -height, width, 3.5], 0.0, SHADE.faded(0.16));
        for storey in 0..(height / STOREY) as u8 {
            let y = -12.0 - f64::from(storey) * STOREY;
            canvas.fill(format!("M{} {y}l5-4.6v-7l-5 4.6Z", width + 3.5), PANE.darker(0.45));
        }
    }

    /// The middles of as many bays of `room` pixels as fit the front.
    fn bays(&self, room: f64) -> impl Iterator<Item = f64> + use<> {
        let count = ((self.width - 3.0) / room).floor();
        let step = (self.width - 4.0) / count;
        (0..count as u8).map(move |bay| 2.0 + step * (f64::from(bay) + 0.5))
    }

    fn upper_windows(&self, canvas: &mut Canvas, above: f64) {
        for storey in 0..((self.height - above) / STOREY) as usize {
            for (bay, x) in self.bays(BAY).enumerate() {
                let foot = (x, -above - 3.5 - storey as f64 * STOREY);
                window(canvas, foot, storey * 3 + bay * 5 + self.foot.0 as usize);
            }
        }
    }

    fn home(&self, canvas: &mut Canvas) {
        let door = self.bays(BAY).count() / 2;
        for (bay, x) in self.bays(BAY).enumerate() {
            if bay == door {
                canvas.fill(format!("M{} 0v-13a5.5 5.5 0 0 1 11 0V0Z", x - 5.5), WHITE);
                canvas.fill(
                    format!("M{} 0v-13a4 4 0 0 1 8 0V0Z", x - 4.0),
                    self.wall.mix(BARK, 0.6).darker(0.4),
                );
                canvas.disc((x + 2.0, -7.0), 0.9, GOLD);
            } else {
                window(canvas, (x, -7.0), bay * 3 + self.foot.0 as usize);
            }
        }
        self.upper_windows(canvas, 20.0);
    }

    fn offices(&self, canvas: &mut Canvas) {
        let width = self.width - 10.0;
        for storey in 1..(self.height / 15.0) as u8 {
            let y = -12.0 - f64::from(storey) * 15.0;
            canvas.rect([5.0, y, width, 9.0], 1.0, PANE.darker(0.12));
            let glint = 6.0 + (f64::from(storey) * 9.0) % (width - 18.0);
            canvas.fill(format!("M{glint} {}l6-9h10l-6 9Z", y + 9.0), GLASS.faded(0.6));
            canvas.dashes(
                format!("M{} {}h{}", 5.0 + width / 4.0, y + 4.5, width * 0.6),
                9.0,
                &format!("1.2 {}", width / 4.0 - 1.2),
                self.wall,
            );
        }
        canvas.rect([self.width / 2.0 - 8.0, -12.0, 16.0, 12.0], 0.0, PANE.darker(0.4));
        canvas.rect([self.width / 2.0 - 11.0, -14.5, 22.0, 3.0], 1.0, WHITE);
    }

    fn awning(&self, canvas: &mut Canvas, colour: Colour) {
        let width = self.width;
        canvas.rect([4.0, -20.0, width - 22.0, 15.0], 1.0, PANE.lighter(0.3));
        canvas.stroke("M10-7l5-7M16-7l3-4", 1.4, GLASS);
        canvas.rect([width - 15.0, -20.0, 11.0, 20.0], 1.0, colour.darker(0.45));
        canvas.rect([0.0, -20.0, width, 6.5], 0.0, SHADE.faded(0.22));
        let stripes = ((width / 14.0).round() * 2.0 + 1.0) as u8;
        let step = (width + 4.0) / f64::from(stripes);
        for (n, paint) in (0..stripes).zip([colour, WHITE].into_iter().cycle()) {
            let x = f64::from(n) * step - 2.0;
            canvas.fill(format!("M{x} -25h{step}v6a1 1 0 0 1-{step} 0Z"), paint);
        }
    }

    fn arches(&self, canvas: &mut Canvas) {
        for x in self.bays(17.0) {
            canvas.fill(format!("M{} 0v-15a6.5 6.5 0 0 1 13 0V0Z", x - 6.5), WHITE);
            canvas.fill(format!("M{} 0v-15a4.8 4.8 0 0 1 9.6 0V0Z", x - 4.8), PANE.darker(0.35));
            canvas.stroke(format!("M{} -13h10M{x} -13V-1", x - 5.0), 0.9, WHITE);
        }
    }

    fn sign(&self, canvas: &mut Canvas, name: &str, colour: Colour) {
        canvas.rect([2.0, -SHOP_HEIGHT, self.width - 4.0, 13.0], 2.0, colour.darker(0.3));
        canvas.text(name, (self.width / 2.0, 6.5 - SHOP_HEIGHT), 7.0, CREAM);
        self.upper_windows(canvas, SHOP_HEIGHT);
    }

    fn flat_roof(&self, canvas: &mut Canvas) {
        let (width, (dx, dy)) = (self.width, DEPTH);
        let top = format!("M0 0h{width}l{dx} {dy}h-{width}Z");
        canvas.fill(&top, self.wall.mix(STEEL, 0.5).darker(0.1));
        canvas.stroke(&top, 2.6, self.wall.lighter(0.55));
    }

    fn gable_roof(&self, canvas: &mut Canvas, colour: Colour) {
        let (width, (dx, dy)) = (self.width, DEPTH);
        let (middle, rise) = (width / 2.0, width * 0.36);
        canvas.fill(format!("M0 4V0L{middle} -{rise} {width} 0V4Z"), self.wall.lighter(0.12));
        canvas.disc((middle, -rise * 0.3), 3.6, WHITE);
        canvas.disc((middle, -rise * 0.3), 2.3, PANE);
        canvas.fill(
            format!("M-3 1 {middle} -{rise}l{dx} {dy}L{} {}Z", dx - 3.0, dy + 1.0),
            colour.lighter(0.25),
        );
        canvas.fill(
            format!("M{middle} -{rise}l{dx} {dy}L{} {} {} 1Z", width + 3.0 + dx, dy + 1.0, width + 3.0),
            colour,
        );
        for share in [0.25, 0.5, 0.75] {
            let (x, y) = (middle + (middle + 3.0) * share, -rise + (rise + 1.0) * share);
            canvas.stroke(format!("M{x} {y}l{dx} {dy}"), 0.8, colour.darker(0.25));
        }
        canvas.stroke(format!("M-3 1 {middle} -{rise} {} 1", width + 3.0), 2.6, colour.darker(0.2));
    }

    fn hip_roof(&self, canvas: &mut Canvas, colour: Colour) {
        let (width, (dx, dy)) = (self.width, DEPTH);
        let (eave, ridge) = (width + 3.0, width - 4.0);
        canvas.fill(format!("M{eave} 1l{dx} {dy}L{ridge} -19h-2Z"), colour.darker(0.3));
        canvas.fill(format!("M-4 1H{eave}L{ridge} -19H13Z"), colour);
        for share in [0.2, 0.45, 0.7] {
            let row = format!("M{} {}H{}", 17.0 * share - 2.0, 1.0 - 20.0 * share, eave - 7.0 * share - 1.0);
            canvas.dashes(row, 1.2, "4 1.5", colour.darker(0.2));
        }
        canvas.stroke(format!("M-4 1 13-19H{ridge}L{eave} 1"), 1.4, colour.lighter(0.35));
        canvas.rect([17.0, -24.0, 6.0, 10.0], 0.0, CREAM.darker(0.1));
        canvas.rect([16.0, -25.5, 8.0, 2.5], 0.0, colour.darker(0.3));
    }
}

/// `variety` decides which windows are lit and which have flowers.
fn window(canvas: &mut Canvas, (x, y): Point, variety: usize) {
    canvas.rect([x - 4.8, y - 11.0, 9.6, 11.0], 1.0, WHITE);
    let pane = if variety.is_multiple_of(7) { GOLD.lighter(0.3) } else { PANE };
    canvas.rect([x - 3.5, y - 9.7, 7.0, 8.4], 0.0, pane);
    canvas.stroke(format!("M{x} {}v-9m-3.5 4h7", y - 1.0), 0.8, WHITE);
    if variety % 4 == 1 {
        canvas.stroke(format!("M{} {y}h8", x - 4.0), 3.0, LEAF);
        canvas.stroke(format!("M{} {}h.1m5 0h.1", x - 2.5, y - 1.0), 2.2, RED);
    }
}
