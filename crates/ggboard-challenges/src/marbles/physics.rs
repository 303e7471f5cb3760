//! Rolls one shot with Rapier. Each gets a world of its own, so between shots a game is only where its marbles lie.

use rapier3d::geometry::BvhOptimizationStrategy;
use rapier3d::prelude::*;

use super::ground::{HALF_ARENA, RADIUS, Spot};
use super::shot::Shot;

pub(super) const STEPS_A_SECOND: u32 = 120;

/// In centimetres a second, each second.
const GRAVITY: f32 = 981.0;

/// What rolling takes of a marble's speed in one step, in centimetres a second.
const ROLLING_LOSS: f32 = 0.05 * GRAVITY / STEPS_A_SECOND as f32;

/// Under this speed and this spin, in radians a second, a marble stops dead.
const CRAWL: (f32, f32) = (1.0, 1.5);

/// Above this speed a marble goes half its radius in a step, and is swept for what it meets on the way.
const SWEPT: f32 = RADIUS / 2.0 * STEPS_A_SECOND as f32;

/// A shot ends after so many still steps in a row, or so many in all.
const STILL_STEPS: u32 = 30;
const MOST_STEPS: u32 = 20 * STEPS_A_SECOND;

const WALL_HEIGHT: f32 = 4.0;

/// Half the thickness of the walls and the ground, and the gap under a marble that still counts as on the ground.
const BULK: f32 = 10.0;
const SKIM: f32 = 0.05;

/// Steps from one frame of the film to the next.
pub(super) const STEPS_A_FRAME: u32 = 2;

/// The marbles that move in one frame: each one's number, and its x, y and z in hundredths of a centimetre.
pub(super) type Frame = Vec<[i16; 4]>;

pub(super) struct Rolled {
    /// Where each marble stopped, or cleared a wall.
    pub(super) spots: Vec<Spot>,
    pub(super) left: Vec<bool>,
    /// Whether the shooter itself touched each.
    pub(super) touched: Vec<bool>,
    pub(super) hit_a_wall: bool,
    pub(super) film: Vec<Frame>,
}

/// The `user_data` of colliders that are no marble, whose own is its number.
const GROUND: u128 = 100;
const WALL: u128 = 101;

fn world(spots: &[Spot]) -> (PhysicsWorld, Vec<(RigidBodyHandle, ColliderHandle)>) {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::new(0.0, -GRAVITY, 0.0);
    // With so few colliders, to keep their tree in shape costs more than it saves.
    world.broad_phase = BroadPhaseBvh::with_optimization_strategy(BvhOptimizationStrategy::None);
    world.integration_parameters.dt = 1.0 / STEPS_A_SECOND as f32;

    let [across, along] = HALF_ARENA.map(|half| half + BULK);
    let wall = |[x, z]: Spot, size: Spot| {
        let cuboid =
            ColliderBuilder::cuboid(size[0], WALL_HEIGHT, size[1]).translation(Vector::new(x, 0.0, z));
        cuboid.friction(0.3).restitution(0.45).user_data(WALL)
    };
    let ground = ColliderBuilder::cuboid(across, BULK, along).translation(Vector::new(0.0, -BULK, 0.0));
    let walls = [-1.0, 1.0]
        .map(|side| [wall([side * across, 0.0], [BULK, along]), wall([0.0, side * along], [across, BULK])]);
    for fixed in walls.into_iter().flatten().chain([ground.friction(0.6).restitution(0.15).user_data(GROUND)])
    {
        world.insert_collider(fixed.restitution_combine_rule(CoefficientCombineRule::Min), None);
    }
    let marble = |(number, &[x, z]): (u128, &Spot)| {
        let body = RigidBodyBuilder::dynamic().translation(Vector::new(x, RADIUS, z)).angular_damping(0.3);
        let ball =
            ColliderBuilder::ball(RADIUS).density(2.5).friction(0.4).restitution(0.9).user_data(number);
        // Rapier would hold its spin to an eighth of a turn a step, at which it skids above 75 cm/s.
        world.insert(body.allow_fast_rotation(true).sleeping(true), ball)
    };
    let marbles = (0..).zip(spots).map(marble).collect();
    (world, marbles)
}

/// Slows a marble that rolls, and says whether it still moves.
fn drag(body: &mut RigidBody) -> bool {
    let (velocity, spin) = (body.linvel(), body.angvel());
    // Rapier sweeps a body with CCD against those without it, and never against another.
    body.enable_ccd(velocity.length() > SWEPT);
    if body.translation().y > RADIUS + SKIM {
        return true;
    }
    if velocity.length() < CRAWL.0 && spin.length() < CRAWL.1 {
        body.set_linvel(Vector::ZERO, false);
        body.set_angvel(Vector::ZERO, false);
        return false;
    }
    let kept = (1.0 - ROLLING_LOSS / Vector::new(velocity.x, 0.0, velocity.z).length()).max(0.0);
    body.set_linvel(Vector::new(velocity.x * kept, velocity.y, velocity.z * kept), false);
    body.set_angvel(spin * kept, false);
    true
}

pub(super) fn roll(spots: &[Spot], shooter: usize, shot: Shot) -> Rolled {
    let (mut world, marbles) = world(spots);
    let none = vec![false; spots.len()];
    let mut rolled = Rolled {
        spots: spots.to_vec(),
        left: none.clone(),
        touched: none,
        hit_a_wall: false,
        film: Vec::new(),
    };
    world.bodies[marbles[shooter].0].apply_impulse(Vector::from(shot.impulse()), true);

    let mut still_steps = 0;
    for step in 0..MOST_STEPS {
        let mut frame = Frame::new();
        for (number, &(handle, _)) in marbles.iter().enumerate() {
            // To borrow a body for writing has Rapier look at it again.
            if world.bodies.get(handle).is_none_or(RigidBody::is_sleeping) || !drag(&mut world.bodies[handle])
            {
                continue;
            }
            let Vector { x, y, z } = world.bodies[handle].translation();
            rolled.spots[number] = [x, z];
            frame.push([number as f32, 100.0 * x, 100.0 * y, 100.0 * z].map(|value| value as i16));
            if x.abs() > HALF_ARENA[0] || z.abs() > HALF_ARENA[1] {
                rolled.left[number] = true;
                world.remove_body(handle);
            }
        }
        still_steps = if frame.is_empty() { still_steps + 1 } else { 0 };
        if still_steps == STILL_STEPS {
            break;
        }
        rolled.film.extend((step % STEPS_A_FRAME == 0).then_some(frame));
        world.step();
        rolled.note_touches(&world, marbles[shooter].1);
    }
    rolled
}

impl Rolled {
    fn note_touches(&mut self, world: &PhysicsWorld, shooter: ColliderHandle) {
        for pair in world.contact_pairs_with(shooter) {
            let other = if pair.collider1 == shooter { pair.collider2 } else { pair.collider1 };
            match world.colliders.get(other).map(|other| other.user_data) {
                None | Some(GROUND) => {}
                _ if pair.total_impulse_magnitude() == 0.0 => {}
                Some(WALL) => self.hit_a_wall = true,
                Some(number) => self.touched[number as usize] = true,
            }
        }
    }
}
