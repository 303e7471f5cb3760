//! Marbles: knock marbles out of a triangle. An input is a `Shot`.

mod bot;
mod ground;
mod physics;
mod shot;
#[cfg(test)]
mod tests;
mod turns;

use ggboard_rules::Rng;
use serde::Serialize;

use self::ground::{LINE, START, Spot, free_spot, is_outside};
use self::physics::{Frame, Rolled, STEPS_A_FRAME, STEPS_A_SECOND};
use self::shot::Shot;
use self::turns::Turns;
use crate::challenge::{Challenge, Due, Form, Skill};

/// A marble's number is its place in the rack. Each player's shooter follows those.
const RACK: usize = 10;

const ROOM_SHOTS: u32 = 3;

/// The deal of a room puts the start up to this many centimetres to either side, so that no shot can be learnt.
const ROOM_SPREAD: u32 = 30;

/// In a room: for a capture, for one in a shot whose shooter meets a wall, and for touching a marble without that.
const POINTS: (u32, u32, u32) = (100, 10, 25);

/// Milliseconds for which a shot's outcome is shown.
const OUTCOME_MS: u32 = 700;

#[derive(Clone, Debug, PartialEq)]
pub struct Marbles {
    form: Form,
    start: Spot,
    /// By number, while it is on the ground. A shooter comes with its first shot.
    spots: Vec<Option<Spot>>,
    turns: Turns,
    points: u32,
}

#[derive(Serialize)]
pub struct Told {
    /// The numbers of the marbles that the film counts from 0.
    cast: Vec<usize>,
    film: Vec<Frame>,
    captured: Vec<usize>,
    /// These are players.
    knocked_out: Vec<usize>,
    /// Whether the shooter hit a wall, or cleared one.
    is_wild: bool,
    points: u32,
}

/// Places are in hundredths of a centimetre.
#[derive(Serialize)]
struct Scene<'a> {
    spots: Vec<Option<[i16; 2]>>,
    triangle: [[i16; 2]; 3],
    turns: &'a Turns,
    /// These two are a room's.
    shots_left: Option<u32>,
    aim_ms: Option<u32>,
    score: u32,
}

impl Marbles {
    fn shooter(&self) -> usize {
        RACK + self.turns.active
    }

    fn is_for_line(&self) -> bool {
        !self.turns.for_line.is_empty()
    }

    /// Sets out what the next shot needs. Shots for the line have the ground to themselves.
    fn set_out(&mut self, was_for_line: bool) {
        let shooter = self.shooter();
        if was_for_line {
            self.spots.fill(None);
        }
        if was_for_line && !self.is_for_line() {
            self.spots.iter_mut().zip(ground::rack()).for_each(|(spot, racked)| *spot = Some(racked));
        }
        self.spots[shooter] = self.spots[shooter].or_else(|| Some(self.free_spot(self.start)));
    }

    fn free_spot(&self, wish: Spot) -> Spot {
        free_spot(wish, self.spots.iter().flatten().copied())
    }

    /// A marble that left is put back at the edge, and a shooter at the start.
    fn lay_down(&mut self, cast: &[usize], rolled: &Rolled) {
        for (place, &number) in cast.iter().enumerate() {
            self.spots[number] = (!rolled.left[place]).then_some(rolled.spots[place]);
        }
        for (place, &number) in cast.iter().enumerate().filter(|&(place, _)| rolled.left[place]) {
            self.spots[number] =
                Some(self.free_spot(if number < RACK { rolled.spots[place] } else { self.start }));
        }
    }
}

impl Challenge for Marbles {
    type Told = Told;

    /// A shot without power.
    const LAPSE: Option<(u32, u32)> = Some((10_000, 0));

    fn new(seed: u32, form: Form) -> Marbles {
        let players = if let Form::Match(players) = form { players.clamp(2, 4).into() } else { 1 };
        let aside = Rng::new(seed.into()).below(2 * ROOM_SPREAD as usize + 1) as f32 - ROOM_SPREAD as f32;
        let start = if form == Form::Room { [aside, START[1]] } else { START };
        let mut marbles =
            Marbles { form, start, spots: vec![None; RACK + players], turns: Turns::new(players), points: 0 };
        marbles.set_out(true);
        marbles
    }

    fn due(&self) -> Due {
        let is_spent = self.form == Form::Room && self.turns.players[0].shots == ROOM_SHOTS;
        if is_spent || self.turns.winner.is_some() { Due::Over } else { Due::Player }
    }

    fn apply(&mut self, input: u32) -> Option<Told> {
        let (shot, shooter, was_for_line) = (Shot::of(input)?, self.shooter(), self.is_for_line());
        let lying = self.spots.iter().enumerate().filter_map(|(number, spot)| Some((number, (*spot)?)));
        let (cast, spots): (Vec<usize>, Vec<Spot>) = lying.unzip();
        let own = cast.iter().position(|&number| number == shooter)?;
        let rolled = physics::roll(&spots, own, shot);
        self.lay_down(&cast, &rolled);

        let touched =
            cast.iter().zip(&rolled.touched).filter(|&(_, &touched)| touched).map(|(&number, _)| number);
        let knocked_out = Vec::from_iter(touched.clone().filter_map(|number| number.checked_sub(RACK)));
        let captured = Vec::from_iter(
            (0..RACK).filter(|&number| self.spots[number].take_if(|it| is_outside(*it)).is_some()),
        );
        knocked_out.iter().for_each(|rival| self.spots[RACK + rival] = None);

        let (captures, is_wild) = (captured.len() as u32, rolled.hit_a_wall || rolled.left[own]);
        let points = if is_wild {
            POINTS.1 * captures
        } else {
            POINTS.0 * captures + POINTS.2 * touched.count() as u32
        };
        self.points += points;
        if was_for_line {
            self.turns.after_line_shot(((self.spots[shooter]?[1] - LINE).abs() * 10.0) as u32);
        } else {
            self.turns.after_shot(captures, &knocked_out, self.spots[..RACK].iter().all(Option::is_none));
        }
        self.set_out(was_for_line);
        Some(Told { cast, film: rolled.film, captured, knocked_out, is_wild, points })
    }

    /// Outside a room it is the first player's shots, of which fewer are better.
    fn score(&self) -> u32 {
        if self.form == Form::Room { self.points } else { self.turns.players[0].shots }
    }

    fn bot(&self, skill: Skill, rng: &mut Rng) -> u32 {
        let from = self.spots[self.shooter()].unwrap_or(self.start);
        let others = self.spots.iter().enumerate().filter(|&(number, _)| number != self.shooter());
        match self.is_for_line() {
            true => bot::aimed(from, [from[0], LINE], 0.0, skill, rng),
            false => bot::at_a_marble(from, others.filter_map(|(_, spot)| *spot), skill, rng),
        }
        .input()
    }

    fn scene(&self) -> impl Serialize {
        let (hundredths, is_room) =
            (|spot: Spot| spot.map(|value| (100.0 * value) as i16), self.form == Form::Room);
        Scene {
            spots: self.spots.iter().map(|spot| spot.map(hundredths)).collect(),
            triangle: ground::TRIANGLE.map(hundredths),
            turns: &self.turns,
            shots_left: is_room.then(|| ROOM_SHOTS - self.turns.players[0].shots),
            aim_ms: Self::LAPSE.filter(|_| is_room).map(|(aim_ms, _)| aim_ms),
            score: self.score(),
        }
    }

    fn shown_ms(told: &Told) -> u32 {
        told.film.len() as u32 * STEPS_A_FRAME * 1_000 / STEPS_A_SECOND + OUTCOME_MS
    }
}
