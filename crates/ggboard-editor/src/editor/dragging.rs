//! What a drag on the board does with each tool.

use std::rc::Rc;

use super::{Editor, Tool};
use crate::history::Run;
use crate::{Point, Refusal, TileKey};

const DRAG: Run = ("drag", None);
/// A rectangle or a line of less than this many times a pointer's reach is a tap that slipped.
const SLIP: f64 = 2.0;
/// A corner is taken hold of from this many times a pointer's reach.
const CORNER_REACH: f64 = 3.0;

/// A drag under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    /// A tile follows the pointer, with its centre at `grip` from it.
    Tile { key: TileKey, grip: Point },
    /// A connection is drawn out of a tile.
    Connection { from: TileKey, to: Point },
    /// The grid's rectangle is drawn.
    Rectangle { from: Point, to: Point },
    /// The brush paints the tiles that it crosses, and has come this far.
    Stroke { to: Point },
    /// The line of Trace grows, from the so many points that it had.
    Line { had: usize },
    /// The chosen corner follows the pointer, at `grip` from it.
    Corner { grip: Point },
    /// The ground is brushed: the last dab, and where the pointer is.
    Ground { dabbed: Point, to: Point },
    /// A rectangle to mark as handmade is drawn.
    Area { from: Point, to: Point },
}

impl Editor {
    /// Begins a drag. Returns whether the tool has a use for it; if not, it is free to pan the view.
    pub fn begin_drag(&mut self, at: Point, reach: f64) -> bool {
        let document = Rc::clone(self.document());
        self.drag = match (self.tool, document.tile_at(at, reach).and_then(|key| document.tile(key))) {
            (Tool::Grid, _) => Some(Drag::Rectangle { from: at, to: at }),
            (Tool::Handmade, _) => Some(Drag::Area { from: at, to: at }),
            (Tool::Ground, _) => {
                self.history.end_run();
                Some(Drag::Ground { dabbed: document.nearest_inside(at), to: at })
            }
            (Tool::Trace, _) => {
                self.extend_line(at);
                Some(Drag::Line { had: self.line().len() - 1 })
            }
            (Tool::Straighten, _) => {
                let corner = self.choose_nearest_corner(at);
                (corner.distance(at) < CORNER_REACH * reach)
                    .then(|| Drag::Corner { grip: corner.moved(-at.x, -at.y) })
            }
            (Tool::Connect, Some(tile)) => Some(Drag::Connection { from: tile.key(), to: at }),
            (Tool::Side, Some(tile)) if self.picking.is_none() => {
                self.history.end_run();
                Some(Drag::Stroke { to: tile.position() })
            }
            (Tool::Edit | Tool::Add, Some(tile)) if self.picking.is_none() => {
                self.select(Some(tile.key()));
                Some(Drag::Tile { key: tile.key(), grip: tile.position().moved(-at.x, -at.y) })
            }
            _ => None,
        };
        self.drag.is_some()
    }

    pub fn drag_to(&mut self, at: Point) {
        match &mut self.drag {
            Some(Drag::Connection { to, .. } | Drag::Rectangle { to, .. } | Drag::Area { to, .. }) => {
                *to = at
            }
            &mut Some(Drag::Ground { dabbed, .. }) => {
                self.drag = Some(Drag::Ground { dabbed: self.brush_ground(dabbed, at, DRAG), to: at });
            }
            &mut Some(Drag::Tile { key, grip }) => {
                self.change_in(Some(DRAG), |document| {
                    document.move_tile(key, at.moved(grip.x, grip.y).rounded())
                });
            }
            Some(Drag::Line { .. }) => self.extend_line(at),
            &mut Some(Drag::Corner { grip }) => self.move_corner(at.moved(grip.x, grip.y)),
            Some(Drag::Stroke { to }) => {
                let (from, brush) = (std::mem::replace(to, at), self.brush);
                self.change_in(Some(DRAG), |document| document.paint_along(from, at, brush));
            }
            None => {}
        }
    }

    /// Ends a drag. The line of Trace stays to be [taken](Self::take_line).
    pub fn end_drag(&mut self, reach: f64) -> Result<(), Refusal> {
        self.history.end_run();
        match self.drag.take() {
            Some(Drag::Connection { from, to }) => {
                if let Some(to) = self.document().tile_at(to, reach).filter(|&to| to != from) {
                    (self.selected, self.picking) = (Some(to), None);
                    return self.change(|document| document.connect(from, to));
                }
            }
            Some(Drag::Rectangle { from, to }) => {
                let [from, to] = [from, to].map(|corner| self.document().nearest_inside(corner));
                if (from.x - to.x).abs().min((from.y - to.y).abs()) > SLIP * reach {
                    self.lay_grid(self.grid(), (from, to));
                }
            }
            Some(Drag::Line { had }) => {
                let drawn = self.line().get(had..).unwrap_or_default();
                if drawn.iter().all(|point| point.distance(drawn[0]) < SLIP * reach) {
                    self.laying.line.truncate(had + 1);
                }
            }
            Some(Drag::Area { from, to }) => self.change(|document| document.mark_handmade(from, to)),
            Some(Drag::Tile { .. } | Drag::Stroke { .. } | Drag::Corner { .. } | Drag::Ground { .. })
            | None => {}
        }
        Ok(())
    }

    /// Gives up a drag, and takes back what it changed.
    pub fn cancel_drag(&mut self) {
        match self.drag.take() {
            Some(Drag::Line { had }) => self.laying.line.truncate(had),
            Some(_) => self.history.drop_run(DRAG),
            None => {}
        }
    }
}
