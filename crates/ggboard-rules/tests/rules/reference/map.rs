//! What follows from a board's file alone.

use serde_json::Value;

/// A tile's id is its place in the file.
#[derive(Clone, Copy)]
pub struct Map<'a>(pub &'a Value);

pub fn number(value: &Value) -> Option<usize> {
    value.as_u64().map(|number| number as usize)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn numbers(value: &Value) -> Vec<usize> {
    list(value).iter().filter_map(number).collect()
}

impl<'a> Map<'a> {
    pub fn rule(self, key: &str) -> &'a Value {
        &self.0["rules"][key]
    }

    pub fn tile(self, tile: usize) -> &'a Value {
        &self.0["tiles"][tile]
    }

    pub fn is(self, tile: usize, kinds: &[&str]) -> bool {
        kinds.iter().any(|&kind| self.tile(tile)["type"] == kind)
    }

    pub fn dice(self) -> Vec<Vec<usize>> {
        let faces = |die| number(die).map_or_else(|| numbers(die), |sides| (1..=sides).collect());
        list(self.rule("dice")).iter().map(faces).collect()
    }

    pub fn keeps_one(self) -> bool {
        self.rule("keep_one") == true && self.dice().len() > 1
    }

    pub fn highest_roll(self) -> usize {
        let tops = self.dice().into_iter().filter_map(|die| die.into_iter().max());
        if self.keeps_one() { tops.max().unwrap() } else { tops.sum() }
    }

    pub fn starts(self) -> Vec<usize> {
        (0..list(&self.0["tiles"]).len()).filter(|&tile| self.is(tile, &["start"])).collect()
    }

    fn is_open(self, tile: usize, side: usize) -> bool {
        number(&self.tile(tile)["side"]).is_none_or(|own| own == side)
    }

    pub fn ways(self, tile: usize, side: usize) -> Vec<usize> {
        let mut ways = numbers(&self.tile(tile)["connections"]);
        let is_own = |way: usize| self.tile(way)["side"] == side;
        let has_own = ways.iter().any(|&way| is_own(way));
        ways.retain(|&way| {
            !self.is(tile, &["finish"]) && if has_own { is_own(way) } else { self.is_open(way, side) }
        });
        ways
    }

    pub fn entries(self, tile: usize, side: usize) -> Vec<usize> {
        let leads_in = |&from: &usize| self.is_open(from, side) && self.ways(from, side).contains(&tile);
        (0..list(&self.0["tiles"]).len()).filter(leads_in).collect()
    }

    fn distance(self, from: usize, side: usize, is_goal: impl Fn(usize) -> bool) -> usize {
        let mut found = vec![(from, 0)];
        for next in 0.. {
            let Some(&(tile, distance)) = found.get(next) else { break };
            if is_goal(tile) {
                return distance;
            }
            for way in self.ways(tile, side) {
                if found.iter().all(|&(seen, _)| seen != way) {
                    found.push((way, distance + 1));
                }
            }
        }
        usize::MAX
    }

    pub fn ahead(self, tile: usize, side: usize) -> usize {
        let to_go = |&way: &usize| self.distance(way, side, |end| self.is(end, &["finish", "home"]));
        self.ways(tile, side).into_iter().min_by_key(to_go).unwrap_or(tile)
    }

    pub fn behind(self, tile: usize, side: usize) -> usize {
        let start = self.starts()[side];
        let come = |&entry: &usize| self.distance(start, side, |end| end == entry);
        self.entries(tile, side).into_iter().min_by_key(come).filter(|_| tile != start).unwrap_or(tile)
    }
}
