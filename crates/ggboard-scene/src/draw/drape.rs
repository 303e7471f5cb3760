//! Lays flat marks on uneven ground.

use bevy::prelude::*;
use ggboard_scene::plan::Plan;

use crate::shape::{Shape, Vertex};

/// In units: the longest edge that is left straight, unless the ground's own squares are longer.
const LONGEST_EDGE: f32 = 1.5;

pub(crate) fn draped(flat: Shape, plan: &Plan) -> Shape {
    if plan.terrain.is_level() {
        return flat;
    }
    let longest =
        LONGEST_EDGE.max(plan.terrain.square().min_element() / 2.0).max(plan.half.max_element() / 64.0);
    let (mut draped, mut left) = (Shape::default(), Vec::new());
    // One at a time, since marks cover one another in their order.
    for triangle in flat.triangles() {
        left.push(triangle);
        while let Some(mut corners) = left.pop() {
            let length = |edge: usize| corners[edge].position.distance(corners[(edge + 1) % 3].position);
            let edge = (0..3).max_by(|&a, &b| length(a).total_cmp(&length(b))).unwrap_or(0);
            // Whether an edge is halved depends on it alone, so neighbours agree and leave no crack.
            if length(edge) > longest {
                corners.rotate_left(edge);
                let [a, b, c] = corners;
                left.extend([[a, middle(a, b), c], [middle(a, b), b, c]]);
            } else {
                draped.triangle(
                    corners.map(|it| Vertex { position: plan.terrain.point(it.position.xz()), ..it }),
                );
            }
        }
    }
    draped
}

fn middle(a: Vertex, b: Vertex) -> Vertex {
    Vertex {
        position: a.position.midpoint(b.position),
        uv: a.uv.midpoint(b.uv),
        color: a.color.midpoint(b.color),
        ..a
    }
}
