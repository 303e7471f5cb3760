//! A list of circles that knows which lie near a place.

use std::collections::BTreeMap;

use super::Circle;

/// Circles, filed by the square that holds their centre.
pub(super) struct Nearby {
    pub circles: Vec<Circle>,
    side: f32,
    squares: BTreeMap<(i32, i32), Vec<usize>>,
}

impl Nearby {
    /// `side` is about the distance that will be asked for.
    pub fn new(side: f32, circles: impl IntoIterator<Item = Circle>) -> Self {
        let mut nearby = Self { circles: Vec::new(), side, squares: BTreeMap::new() };
        circles.into_iter().for_each(|circle| nearby.push(circle));
        nearby
    }

    pub fn push(&mut self, circle: Circle) {
        let square = (self.square(circle.y), self.square(circle.x));
        self.squares.entry(square).or_default().push(self.circles.len());
        self.circles.push(circle);
    }

    /// The indices of the circles whose centre is within `reach` of that of `around`.
    pub fn within(&self, around: Circle, reach: f32) -> impl Iterator<Item = usize> {
        let (left, right) = (self.square(around.x - reach), self.square(around.x + reach));
        (self.square(around.y - reach)..=self.square(around.y + reach))
            .flat_map(move |row| self.squares.range((row, left)..=(row, right)))
            .flat_map(|(_, indices)| indices.iter().copied())
            .filter(move |&index| self.circles[index].distance(around) <= reach)
    }

    /// Up to `count` other circles with their distances, nearest first.
    pub fn nearest(&self, index: usize, count: usize) -> Vec<(usize, f32)> {
        let (around, count) = (self.circles[index], count.min(self.circles.len() - 1));
        let mut reach = self.side;
        loop {
            let others = self.within(around, reach).filter(|&other| other != index);
            let mut found: Vec<_> =
                others.map(|other| (other, self.circles[other].distance(around))).collect();
            if found.len() >= count {
                found.sort_by(|a, b| a.1.total_cmp(&b.1));
                found.truncate(count);
                return found;
            }
            reach *= 2.0;
        }
    }

    /// The usual distance from a circle to the next.
    pub fn spacing(&self) -> f32 {
        super::median((0..self.circles.len()).filter_map(|index| Some(self.nearest(index, 1).first()?.1)))
    }

    fn square(&self, coordinate: f32) -> i32 {
        (coordinate / self.side) as i32
    }
}
