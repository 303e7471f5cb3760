//! Seeded random boards of version 2, in which any rule can meet any other.

use ggboard_rules::{Board, Rng};
use serde_json::{Value, json};

use crate::sketch::{Sketch, line};

struct Maker {
    rng: Rng,
    /// Those that the dice can make.
    rolls: Vec<u8>,
    /// Tiles from 0 up to this one are open to all.
    shared: usize,
    pieces: usize,
    sides: usize,
}

impl Maker {
    fn one_in(&mut self, cases: usize) -> bool {
        self.rng.below(cases) == 0
    }

    fn any<T: Copy>(&mut self, items: &[T]) -> T {
        self.rng.pick(items).unwrap()
    }

    fn some_rolls(&mut self, one_in: usize) -> Vec<u8> {
        self.rolls.clone().into_iter().filter(|_| self.one_in(one_in)).collect()
    }

    fn simple_action(&mut self) -> Value {
        let (steps, target, again) = (1 + self.rng.below(6), self.rng.below(self.shared), self.one_in(4));
        match self.rng.below(9) {
            0 => json!({"type": "MOVE_FORWARD", "target": target, "again": again}),
            1 => json!({"type": "MOVE_BACK", "steps": steps, "again": again}),
            2 => json!({"type": "GO_TO_START"}),
            3 => json!({"type": "SKIP_TURN", "turns": steps.min(3)}),
            4 => json!({"type": "PLAY_AGAIN"}),
            5 | 6 if self.pieces == 1 => json!({"type": "PUSH_BACK", "steps": steps}),
            7 if self.pieces == 1 && self.sides == 0 => json!({"type": "SWAP_PLACES"}),
            _ => json!({"type": "MOVE_FORWARD", "steps": steps, "again": again}),
        }
    }

    fn action(&mut self) -> Value {
        match self.rng.below(10) {
            9 if self.pieces == 1 && self.one_in(2) => json!({"type": "CHALLENGE"}),
            9 if self.pieces == 1 => {
                let prizes = Vec::from_iter((0..self.rng.below(5)).map(|_| self.rng.below(9)));
                json!({"type": "CHALLENGE", "game": self.any(&["any", "gems"]), "prizes": prizes})
            }
            8 => json!({"type": "QUESTION", "right": self.verdict(), "wrong": self.verdict()}),
            0 | 1 => json!({"type": "DRAW_CARD", "deck": self.any(&["luck", "fate"])}),
            2 => {
                json!({"type": "ROLL_FOR_PATH", "outcomes": [{"faces": self.some_rolls(2), "target": self.rng.below(self.shared)}]})
            }
            3 if self.pieces == 1 && self.one_in(2) => json!({"type": "JAIL"}),
            3 if self.pieces == 1 => json!({"type": "JAIL", "release": self.some_rolls(2), "max_turns": 2}),
            _ => self.simple_action(),
        }
    }

    fn verdict(&mut self) -> Value {
        match self.rng.below(4) {
            0 => json!({"type": "DRAW_CARD", "deck": self.any(&["luck", "fate"])}),
            1 => Value::Null,
            _ => self.simple_action(),
        }
    }

    fn deck(&mut self) -> Value {
        let cards = (0..=self.rng.below(4)).map(|_| match self.one_in(5) {
            true => json!({"text": "Nothing happens."}),
            false => json!({"action": self.simple_action(), "copies": 1 + self.rng.below(2)}),
        });
        cards.collect()
    }

    /// Gives each side a start, a detour and a way home of its own.
    fn add_sides(&mut self, mut sketch: Sketch) -> Sketch {
        sketch = sketch.set(0, "type", "normal").set(self.shared, "type", "normal");
        for side in 0..self.sides {
            let (tiles, detour) =
                (sketch.0["tiles"].as_array_mut().unwrap(), self.rng.below(self.shared - 2));
            let (first, last) = (tiles.len(), self.any(&["home", "finish"]));
            let own = [
                ("start", vec![self.rng.below(4)]),
                ("normal", vec![detour + 2]),
                ("home", vec![first + 3]),
                ("home", vec![first + 4]),
                (last, vec![]),
            ];
            for (id, (kind, ways)) in (first..).zip(own) {
                tiles.push(
                    json!({"id": id, "x": 10 * id, "y": 30, "type": kind, "side": side, "connections": ways}),
                );
            }
            for (from, to) in [(detour, first + 1), (self.shared, first + 2)] {
                tiles[from]["connections"].as_array_mut().unwrap().push(to.into());
            }
        }
        sketch
    }
}

pub fn sketch(seed: u64) -> Sketch {
    let mut rng = Rng::new(seed);
    let all_dice = [
        json!([6]),
        json!([4]),
        json!([3, 4]),
        json!([6, 6]),
        json!([[0, 1], [0, 1], [0, 1]]),
        json!([[0, 1, 1, 8], 3]),
    ];
    let (dice, keep_one) = (&all_dice[rng.below(all_dice.len())], rng.below(2) == 0);
    let rolled =
        |sketch: Sketch| sketch.top("version", 2).rule("dice", dice.clone()).rule("keep_one", keep_one);
    let rolls = rolled(line(1)).board().dice().rolls().iter().collect();
    let (pieces, sides) = (rng.pick(&[1, 1, 2, 3]).unwrap(), rng.pick(&[0, 0, 0, 2, 4]).unwrap());
    let mut maker = Maker { shared: 10 + rng.below(15), rng, rolls, pieces, sides };
    let meetings = ["share", "capture", "block"];
    let mut sketch = rolled(line(maker.shared))
        .rule("pieces", pieces)
        .rule("finish", maker.any(&["reach", "exact", "bounce"]))
        .rule("meet", maker.any(&meetings))
        .rule("stack", maker.one_in(2))
        .rule("roll_again", maker.some_rolls(6))
        .rule("quiz", maker.one_in(4))
        .top("questions", json!([{"text": "?", "right": ["?"]}]))
        .top("decks", json!({"luck": maker.deck(), "fate": maker.deck()}));
    if pieces == 1 && maker.one_in(4) {
        sketch = sketch.rule("challenge_every", 1 + maker.rng.below(3));
    }
    if maker.one_in(3) {
        sketch = sketch.rule("enter", maker.some_rolls(2)).rule("enter_first", maker.one_in(2));
    }
    for tile in 0..maker.shared {
        if maker.one_in(6) {
            sketch = sketch.connect(tile, &[maker.rng.below(maker.shared), tile + 1]);
        }
        if maker.one_in(6) {
            sketch = sketch.set(tile, "meet", maker.any(&meetings));
        }
        if tile > 0 && maker.one_in(3) {
            sketch = sketch.action(tile, maker.action());
        } else if tile > 6 && maker.one_in(20) {
            sketch = sketch.set(tile, "type", "home");
        }
    }
    if sides > 0 { maker.add_sides(sketch) } else { sketch }
}

/// The valid ones.
pub fn boards() -> impl Iterator<Item = (Sketch, Board)> {
    (0..).map(sketch).filter_map(|sketch| Board::read(&sketch.bytes()).ok().map(|board| (sketch, board)))
}
