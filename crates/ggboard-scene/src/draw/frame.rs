//! One frame: its time and size, whether another must follow, and the reports that it leaves.

use bevy::prelude::*;
use ggboard_scene::quality::{Governor, Quality};
use ggboard_scene::{Cue, Report};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Frame>()
        .init_resource::<Outbox>()
        .configure_sets(Update, (Step::Move, Step::Aim, Step::Follow).chain())
        .add_observer(obey);
}

/// The order within a frame: pieces move, the camera aims at them, and the rest follows from both.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Move,
    Aim,
    Follow,
}

/// A cue, and when it came, on the clock of [`Frame::now`].
#[derive(Event)]
pub(crate) struct Cued {
    pub cue: Cue,
    pub now: f64,
}

#[derive(Resource, Default)]
pub(crate) struct Outbox(pub Vec<Report>);

/// When the loader should run another frame. It knows these numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Next {
    /// Not until something happens.
    #[default]
    Rest = 0,
    AtOnce = 1,
    /// At half the rate, and only while in sight: enough for the slowly turning preview.
    AtLeisure = 2,
}

#[derive(Resource, Default)]
pub(crate) struct Frame {
    /// The page's clock, in milliseconds.
    pub now: f64,
    /// The canvas, in CSS pixels.
    pub size: Vec2,
    pub pixel_ratio: f32,
    /// Draw even if nothing changed.
    pub stale: bool,
    pub reduced_motion: bool,
    pub adapt_quality: bool,
    /// Systems raise this while they move something.
    pub next: Next,
    seconds: f32,
    governor: Governor,
    previewing: bool,
    /// Whether the page waits to hear that the board or the preview is drawn.
    pub awaited: bool,
}

impl Frame {
    pub fn begin(&mut self, now: f64, size: Vec2, pixel_ratio: f32, stale: bool) {
        // After a rest the time since the last frame means nothing: a glide would skip its start.
        let millis = if self.next == Next::Rest { 1000.0 / 60.0 } else { (now - self.now) as f32 };
        if self.next == Next::AtOnce && self.adapt_quality {
            self.governor.record(millis);
        }
        (self.now, self.seconds, self.next) = (now, millis / 1000.0, Next::Rest);
        (self.size, self.pixel_ratio, self.stale) = (size, pixel_ratio, stale);
    }

    /// How long things ease for in this frame. With reduced motion it is for ever, so they just arrive.
    pub fn seconds(&self) -> f32 {
        if self.reduced_motion { f32::INFINITY } else { self.seconds }
    }

    pub fn keep_moving(&mut self) {
        self.next = Next::AtOnce;
    }

    /// The frame that ends a motion stays on the screen, so it is always drawn in full.
    pub fn quality(&self) -> Quality {
        match self.next {
            _ if self.previewing => Quality::PREVIEW,
            Next::AtOnce => self.governor.quality(),
            Next::Rest | Next::AtLeisure => Quality::FULL,
        }
    }
}

fn obey(cued: On<Cued>, mut frame: ResMut<Frame>) {
    match cued.cue {
        Cue::Preview { .. } => (frame.previewing, frame.awaited) = (true, true),
        Cue::Board(_) => (frame.previewing, frame.awaited) = (false, true),
        Cue::Camera(_) => frame.awaited |= !frame.previewing,
        Cue::ReducedMotion(reduced) => frame.reduced_motion = reduced,
        _ => {}
    }
}
