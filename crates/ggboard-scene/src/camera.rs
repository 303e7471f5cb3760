//! The two cameras: what they frame, how the player steers them, and how they glide there.
//! Lengths are in the units of a [`Plan`](crate::plan::Plan), sizes in CSS pixels, angles in radians.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};

use crate::Projection;
use crate::motion::ease;
use crate::terrain::Terrain;

const MIN_ELEVATION: f32 = 22_f32.to_radians();
const MAX_ELEVATION: f32 = 85_f32.to_radians();
const HOME_ELEVATION: f32 = 47_f32.to_radians();
/// The tangent of half the vertical field of view, 17°: under the least elevation, so no horizon shows.
const TAN_HALF_FIELD: f32 = 0.3057;
/// In the top view, what stands on the board leans up the screen by this share of its height. The board
/// itself is exactly as from above, but characters show more than their scalps, and hops can be seen.
const LEAN: f32 = 0.75;
/// Radians of orbit for a pixel of drag.
const ORBIT_RATE: f32 = 0.006;
/// Half the view's height at the closest zoom, in units: about one piece and its neighbours.
const MIN_SPAN: f32 = 2.5;
/// Half-lives in seconds: the camera trails a piece gently, but keeps up with a finger.
const FOLLOW_HALF_LIFE: f32 = 0.15;
const STEER_HALF_LIFE: f32 = 0.04;
/// The glide ends this many pixels from its goal, so that frames can stop.
const ARRIVED: f32 = 0.5;

/// What the camera has to show.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// Half the board's size.
    pub half: Vec2,
    pub followed: Option<Vec2>,
    /// The tiles on offer, which stay in view beside the followed piece.
    pub options: &'a [Vec2],
    pub terrain: &'a Terrain,
}

/// The player's choices, and where the camera has got to.
#[derive(Clone, Debug)]
pub struct Rig {
    projection: Projection,
    yaw: f32,
    elevation: f32,
    /// Multiplies the span: under 1 is closer.
    zoom: f32,
    pan: Vec2,
    /// Whether a gesture began the present glide.
    steered: bool,
    /// None before the first frame and after a cut.
    shot: Option<Shot>,
    size: Vec2,
    /// Pixels at the top of the view that the page's buttons cover.
    headroom: f32,
    /// Whether the whole board shows, though a piece is followed.
    overview: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Shot {
    focus: Vec2,
    /// Of the focus, above level ground.
    height: f32,
    /// Half the height of the view at the focus.
    span: f32,
    yaw: f32,
    elevation: f32,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            projection: Projection::Perspective,
            yaw: 0.0,
            elevation: HOME_ELEVATION,
            zoom: 1.0,
            pan: Vec2::ZERO,
            steered: false,
            shot: None,
            size: Vec2::ONE,
            headroom: 0.0,
            overview: false,
        }
    }
}

impl Rig {
    pub fn projection(&self) -> Projection {
        self.projection
    }

    /// Cuts to a camera, which shows what it shows by default. The orbit is kept.
    pub fn switch(&mut self, projection: Projection) {
        if projection != self.projection {
            *self = Self { projection, zoom: 1.0, pan: Vec2::ZERO, shot: None, ..*self };
        }
    }

    /// Keeps the top view's board out from under this many pixels at the top, up to a quarter of the view.
    pub fn set_headroom(&mut self, pixels: f32) {
        self.headroom = pixels.max(0.0);
    }

    /// Stands back to show the whole board, until the player zooms in.
    pub fn set_overview(&mut self, overview: bool) {
        self.overview = overview;
    }

    fn covered(&self) -> f32 {
        (self.headroom / self.size.y).min(0.25)
    }

    /// Undoes every gesture.
    pub fn home(&mut self) {
        if let Some(shot) = &mut self.shot {
            shot.yaw = crate::motion::turn(0.0, shot.yaw);
        }
        *self =
            Self { yaw: 0.0, elevation: HOME_ELEVATION, zoom: 1.0, pan: Vec2::ZERO, steered: false, ..*self };
    }

    /// Undoes the pan, for a newly followed piece.
    pub fn recentre(&mut self) {
        if self.projection == Projection::Perspective {
            (self.pan, self.steered) = (Vec2::ZERO, false);
        }
    }

    /// A drag orbits the perspective camera and pans the top view.
    pub fn drag(&mut self, pixels: Vec2) {
        if self.projection == Projection::Orthographic {
            return self.pan(pixels);
        }
        self.yaw -= pixels.x * ORBIT_RATE;
        self.elevation = (self.elevation + pixels.y * ORBIT_RATE).clamp(MIN_ELEVATION, MAX_ELEVATION);
        self.steered = true;
    }

    /// Slides the board under the pointer.
    pub fn pan(&mut self, pixels: Vec2) {
        let Some(shot) = self.shot else { return };
        let ground = pixels * Vec2::new(1.0, 1.0 / shot.elevation.sin()) * 2.0 * shot.span / self.size.y;
        self.pan -= Vec2::from_angle(-shot.yaw).rotate(ground);
        self.steered = true;
    }

    /// Comes `factor` times closer. The top view closes in on the point `at`.
    pub fn zoom(&mut self, factor: f32, at: Vec2) {
        let Some(shot) = self.shot else { return };
        let factor = factor.clamp(0.1, 10.0).min((shot.span / MIN_SPAN).max(1.0));
        self.zoom /= factor;
        self.steered = true;
        if self.projection == Projection::Orthographic {
            let middle = self.size * Vec2::new(1.0, 1.0 + self.covered()) / 2.0;
            self.pan((middle - at) * (1.0 - 1.0 / factor));
        }
    }

    /// Glides for `seconds`, which may be infinite. Returns the view, and whether the glide goes on.
    pub fn advance(&mut self, subject: Subject, size: Vec2, seconds: f32) -> (View, bool) {
        if size != self.size {
            (self.size, self.shot) = (size, None);
        }
        let goal = match self.projection {
            Projection::Perspective => self.frame_play(subject),
            Projection::Orthographic => self.frame_board(subject.half),
        };
        let from = self.shot.unwrap_or(goal);
        let share = ease(seconds, if self.steered { STEER_HALF_LIFE } else { FOLLOW_HALF_LIFE });
        let mut shot = Shot {
            focus: from.focus.lerp(goal.focus, share),
            height: from.height + (goal.height - from.height) * share,
            span: from.span * (goal.span / from.span).powf(share),
            yaw: from.yaw + (goal.yaw - from.yaw) * share,
            elevation: from.elevation + (goal.elevation - from.elevation) * share,
        };
        let left = (shot.focus.distance(goal.focus)
            + (shot.height - goal.height).abs()
            + (shot.span - goal.span).abs())
            / goal.span
            + (shot.yaw - goal.yaw).abs()
            + (shot.elevation - goal.elevation).abs();
        let gliding = left * size.y / 2.0 > ARRIVED;
        if !gliding {
            (shot, self.steered) = (goal, false);
        }
        self.shot = Some(shot);
        (View::new(shot, self.projection, size), gliding)
    }

    fn frame_board(&mut self, half: Vec2) -> Shot {
        let shape = Vec2::new(self.size.x / self.size.y, 1.0 - self.covered());
        let whole = 1.03 * (half / shape).max_element();
        self.zoom = self.zoom.clamp((MIN_SPAN / whole).min(1.0), 1.0);
        let span = whole * self.zoom;
        let slack = (1.03 * half - span * shape).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
        Shot {
            focus: self.pan - span * self.covered() * Vec2::Y,
            height: 0.0,
            span,
            yaw: 0.0,
            elevation: FRAC_PI_2,
        }
    }

    fn frame_play(&mut self, Subject { half, followed, options, terrain }: Subject) -> Shot {
        let aspect = self.size.x / self.size.y;
        let (across, toward) = (Vec2::from_angle(-self.yaw), Vec2::from_angle(-self.yaw).perp());
        // The board's near half looks larger, so the middle of its image is nearer than its centre.
        let middle = toward * 0.17 * self.elevation.cos() * toward.abs().dot(half);
        let mut shot = Shot {
            focus: middle.clamp(-half, half),
            height: 0.0,
            span: 0.0,
            yaw: self.yaw,
            elevation: self.elevation,
        };
        let corners = [half, -half, half * Vec2::new(1.0, -1.0), half * Vec2::new(-1.0, 1.0)];
        let whole =
            shot.span_to_hold(corners.map(|corner| terrain.point(corner)), aspect, 0.96).max(MIN_SPAN);
        // A larger window shows more of the board, but only until pieces would look small in it.
        let near = (self.size.min_element() / 58.0).clamp(8.5, 12.5) / aspect.min(1.0);
        let usual = if followed.is_some() && !self.overview { near.min(whole) } else { whole };
        self.zoom = self.zoom.clamp(MIN_SPAN / usual, 1.2 * whole / usual);
        shot.span = usual * self.zoom;
        if let Some(piece) = followed.filter(|_| !self.overview || self.zoom < 1.0) {
            // By the board's edge, look inward: at more board and less table.
            let seen =
                shot.span * (across.abs() * aspect + toward.abs()) / across.abs().element_sum().powi(2);
            let nearer = 0.2 * shot.span * toward;
            let inner = (half - 0.65 * seen - nearer.abs()).max(Vec2::ZERO);
            shot.focus = piece.clamp(nearer - inner, nearer + inner).clamp(-half, half);
            shot.height = terrain.height(piece);
            let with_options =
                shot.span_to_hold(options.iter().map(|&tile| terrain.point(tile)), aspect, 0.8)
                    * self.zoom.min(1.0);
            shot.span =
                shot.span.max(with_options).max(shot.span_to_hold([terrain.point(piece)], aspect, 0.85));
        }
        self.pan = self.pan.clamp(-half - shot.focus, half - shot.focus);
        shot.focus += self.pan;
        shot
    }
}

impl Shot {
    /// The camera's right, up and backward directions.
    fn axes(self) -> [Vec3; 3] {
        let ((sin_yaw, cos_yaw), (rise, run)) = (self.yaw.sin_cos(), self.elevation.sin_cos());
        let right = Vec3::new(cos_yaw, 0.0, -sin_yaw);
        let back = Vec3::new(sin_yaw * run, rise, cos_yaw * run);
        [right, back.cross(right), back]
    }

    /// The least span with which the perspective camera shows the points within `share` of its view.
    fn span_to_hold(self, points: impl IntoIterator<Item = Vec3>, aspect: f32, share: f32) -> f32 {
        let [right, up, back] = self.axes();
        let span = |point: Vec3| {
            let point = point - self.focus.extend(self.height).xzy();
            point.dot(back) * TAN_HALF_FIELD
                + point.dot(up).abs().max(point.dot(right).abs() / aspect) / share
        };
        points.into_iter().map(span).fold(0.0, f32::max)
    }
}

/// One frame's camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub clip_from_world: Mat4,
    /// The direction from the focus to the camera.
    pub back: Vec3,
    /// The direction that is upward on the screen.
    pub up: Vec3,
    pub focus: Vec2,
    /// Half the longer side of the view at the focus.
    pub reach: f32,
    size: Vec2,
}

impl View {
    fn new(shot: Shot, projection: Projection, size: Vec2) -> Self {
        let [_, up, back] = shot.axes();
        let aspect = size.x / size.y;
        let (distance, lens, lean) = match projection {
            Projection::Perspective => {
                let (distance, field) = (shot.span / TAN_HALF_FIELD, 2.0 * TAN_HALF_FIELD.atan());
                (distance, Mat4::perspective_rh(field, aspect, 0.1 * distance, 8.0 * distance), 0.0)
            }
            Projection::Orthographic => {
                // Above the highest jump.
                let (distance, x, y) = (20.0 + shot.span / 4.0, shot.span * aspect, shot.span);
                (distance, Mat4::orthographic_rh(-x, x, -y, y, 0.0, 2.0 * distance), LEAN)
            }
        };
        let eye = shot.focus.extend(shot.height).xzy() + back * distance;
        let leaning = Mat4 { y_axis: Vec4::new(0.0, 1.0, -lean, 0.0), ..Mat4::IDENTITY };
        let clip_from_world = lens * Mat4::look_to_rh(eye, -back, up) * leaning;
        let back = (back + lean * Vec3::Z).normalize();
        Self { clip_from_world, back, up, focus: shot.focus, reach: shot.span * aspect.max(1.0), size }
    }

    /// A close view of one model of radius ½ and this height, at the origin.
    pub fn portrait(height: f32, size: Vec2) -> Self {
        let span = (0.5 * height + 0.3).max(0.66 * size.y / size.x);
        let shot =
            Shot { focus: Vec2::ZERO, height: 0.38 * height, span, yaw: 0.0, elevation: 20_f32.to_radians() };
        Self::new(shot, Projection::Perspective, size)
    }

    /// Where a point shows, from the top left; none when it is out of view.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.clip_from_world * point.extend(1.0);
        let place = Vec2::new(clip.x, -clip.y) / clip.w;
        (clip.w > 0.0 && place.abs().max_element() <= 1.0).then(|| (place + 1.0) / 2.0 * self.size)
    }

    /// The direction from a point to the eye. Whatever lies that way hides the point.
    pub fn toward_eye(&self, point: Vec3) -> Vec3 {
        let nearest = self.clip_from_world.project_point3(point).with_z(0.0);
        (self.clip_from_world.inverse().project_point3(nearest) - point).normalize_or(self.back)
    }

    /// Which of the tiles at these points a tap means: the nearest, if the tap is on it or close by.
    pub fn pick(&self, tap: Vec2, tiles: &[Vec2], terrain: &Terrain) -> Option<usize> {
        /// Half of a 44-pixel touch target.
        const FINGER: f32 = 22.0;
        let distance = |(index, tile): (usize, &Vec2)| {
            let point = terrain.point(*tile);
            let centre = self.project(point)?;
            let rim =
                [Vec3::X, Vec3::Z, Vec3::NEG_X].into_iter().filter_map(|to| self.project(point + 1.4 * to));
            let radius = rim.map(|rim| rim.distance(centre)).fold(FINGER, f32::max);
            Some((index, tap.distance(centre))).filter(|&(_, distance)| distance <= radius)
        };
        let near = tiles.iter().enumerate().filter_map(distance);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests;
