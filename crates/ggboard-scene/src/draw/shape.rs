//! Builds meshes in the one vertex layout that every pipeline reads.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// A CSS colour, `0xrrggbb`, with an opacity.
pub(crate) const fn rgba(hex: u32, alpha: f32) -> Vec4 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, alpha)
}

/// A point of the board, at a height.
pub(crate) fn lift(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// How a round mark is painted. It is one square, which the shader cuts to a crisp circle at any zoom.
#[derive(Clone, Copy)]
pub(crate) struct Disc {
    pub rim: Vec4,
    /// Where the rim begins, as a share of the radius.
    pub inner: f32,
    /// Inside the rim: its colour, mixed with this much white…
    pub whiteness: f32,
    /// …at this opacity.
    pub opacity: f32,
}

impl Disc {
    pub const fn plain(color: Vec4) -> Self {
        Self { rim: color, inner: 0.0, whiteness: 0.0, opacity: color.w }
    }

    pub const fn ring(color: Vec4, inner: f32) -> Self {
        Self { rim: color, inner, whiteness: 0.0, opacity: 0.0 }
    }

    /// Marks always face up, so their normal carries these instead.
    fn packed(self) -> Vec3 {
        Vec3::new(self.inner, self.whiteness, self.opacity)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub color: Vec4,
}

#[derive(Default)]
pub(crate) struct Shape {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colors: Vec<Vec4>,
    indices: Vec<u32>,
}

impl Shape {
    /// A flat, convex face, whose corners run anticlockwise as seen from its front.
    pub fn face(&mut self, corners: impl IntoIterator<Item = (Vec3, Vec3, Vec2)>, color: Vec4) {
        let first = self.positions.len() as u32;
        for (position, normal, uv) in corners {
            self.push(Vertex { position, normal, uv, color });
        }
        let end = self.positions.len() as u32;
        self.indices.extend((first + 2..end).flat_map(|corner| [first, corner - 1, corner]));
    }

    /// An untextured face.
    pub fn facet<const N: usize>(&mut self, corners: [Vec3; N], color: Vec4) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or(Vec3::Y);
        self.face(corners.map(|corner| (corner, normal, Vec2::ZERO)), color);
    }

    /// A rectangle that faces up, given by its top left and bottom right, as is its part of the texture.
    pub fn rectangle(&mut self, area: [Vec2; 2], uv: [Vec2; 2], color: Vec4) {
        self.flat(area, 0.0, Vec3::Y, uv, color);
    }

    pub fn disc(&mut self, centre: Vec2, height: f32, radius: f32, disc: Disc) {
        self.flat(
            [centre - radius, centre + radius],
            height,
            disc.packed(),
            [Vec2::NEG_ONE, Vec2::ONE],
            disc.rim,
        );
    }

    /// Darkens the last disc toward the player, so that it looks raised at no cost in triangles.
    pub fn bevel(&mut self) {
        if let [.., _, near_left, near_right, _] = &mut self.colors[..] {
            for color in [near_left, near_right] {
                *color *= Vec4::new(0.76, 0.73, 0.68, 1.0);
            }
        }
    }

    fn flat(&mut self, area: [Vec2; 2], height: f32, normal: Vec3, uv: [Vec2; 2], color: Vec4) {
        let corner = |(x, y): (usize, usize)| {
            (Vec3::new(area[x].x, height, area[y].y), normal, Vec2::new(uv[x].x, uv[y].y))
        };
        self.face([(0, 0), (0, 1), (1, 1), (1, 0)].map(corner), color);
    }

    /// A mark like a disc, stretched: its long edges are as smooth as a disc's.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Vec4) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        let corner = |(end, edge): (Vec2, f32)| {
            (lift(end + side * edge, 0.0), Disc::plain(color).packed(), Vec2::new(0.0, edge))
        };
        self.face([(from, -1.0), (from, 1.0), (to, 1.0), (to, -1.0)].map(corner), color);
    }

    /// A triangular mark that runs `along` to its tip.
    pub fn arrowhead(&mut self, tip: Vec2, along: Vec2, color: Vec4) {
        let side = 0.7 * along.perp();
        if along != Vec2::ZERO {
            self.polygon([tip - along - side, tip - along + side, tip], color);
        }
    }

    /// A convex mark.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Vec4) {
        let corner = |point| (lift(point, 0.0), Disc::plain(color).packed(), Vec2::ZERO);
        self.face(corners.into_iter().map(corner), color);
    }

    /// Turns an outline of (radius, height) points, listed from the bottom up, about the upright axis.
    pub fn lathe(&mut self, outline: &[[f32; 2]], sides: u32, color: Vec4) {
        for (&low, &high) in outline.iter().zip(outline.iter().skip(1)) {
            let outward = -(Vec2::from(high) - Vec2::from(low)).normalize_or_zero().perp();
            let corner = |(side, [radius, height]): (u32, [f32; 2])| {
                let around = Vec2::from_angle(TAU * side as f32 / sides as f32);
                (lift(around * radius, height), lift(around * outward.x, outward.y), Vec2::ZERO)
            };
            for side in 0..sides {
                self.face([(side, low), (side, high), (side + 1, high), (side + 1, low)].map(corner), color);
            }
        }
    }

    /// A sheet of so many squares that share their corners. `corner` is given the share of the way across and down.
    pub fn sheet(&mut self, squares: UVec2, corner: impl Fn(Vec2) -> Vertex) {
        let (first, across) = (self.positions.len() as u32, squares.x + 1);
        for index in 0..across * (squares.y + 1) {
            self.push(corner(UVec2::new(index % across, index / across).as_vec2() / squares.as_vec2()));
        }
        for square in 0..squares.x * squares.y {
            let [top, bottom] = [0, across].map(|down| first + square + square / squares.x + down);
            self.indices.extend([top, bottom, bottom + 1, top, bottom + 1, top + 1]);
        }
    }

    pub fn triangle(&mut self, corners: [Vertex; 3]) {
        for corner in corners {
            self.indices.push(self.positions.len() as u32);
            self.push(corner);
        }
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> {
        let vertex = |index: u32| {
            let index = index as usize;
            Vertex {
                position: self.positions[index],
                normal: self.normals[index],
                uv: self.uvs[index],
                color: self.colors[index],
            }
        };
        self.indices.as_chunks().0.iter().map(move |corners| corners.map(vertex))
    }

    fn push(&mut self, Vertex { position, normal, uv, color }: Vertex) {
        self.positions.push(position);
        self.normals.push(normal);
        self.uvs.push(uv);
        self.colors.push(color);
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub fn add_to(self, world: &mut World) -> Handle<Mesh> {
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
            .with_inserted_indices(Indices::U32(self.indices));
        world.resource_mut::<Assets<Mesh>>().add(mesh)
    }
}
