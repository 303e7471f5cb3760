//! Detect, Grid and Trace, which lay many tiles at once. One that would lose what the author wrote waits for a yes.

use std::rc::Rc;

use super::Editor;
use crate::detect::Detection;
use crate::document::Origin;
use crate::history::Run;
use crate::{Document, Grid, Line, Point, Refusal};

const GRID: Run = ("grid", None);
const TRACE: Run = ("trace", None);

#[derive(Debug, Default)]
pub(super) struct Laying {
    /// The board as it would be, and the run that the change belongs to.
    pub(super) proposal: Option<(Document, Option<Run>)>,
    /// How the next rectangle is divided.
    grid: Grid,
    /// The line that is being drawn.
    pub(super) line: Vec<Point>,
    /// Where the keyboard draws, once it has been used to.
    pen: Option<Point>,
    /// Whether the next line is a branch, if the author has said so.
    wants_branch: Option<bool>,
    traced: Option<Traced>,
}

/// The last line, which can be laid again with another count while nothing else has changed.
#[derive(Clone, Debug)]
struct Traced {
    line: Line,
    is_branch: bool,
    count: usize,
    before: Rc<Document>,
    after: Rc<Document>,
}

impl Laying {
    pub(super) fn begin_anew(&mut self) {
        (self.line, self.pen, self.wants_branch) = Default::default();
    }
}

impl Editor {
    /// How many tiles would lose what is written on them, if a change waits for [`answer`](Self::answer).
    pub fn threatened(&self) -> Option<usize> {
        self.laying.proposal.as_ref().map(|(next, _)| self.document().loss_in(next))
    }

    /// Makes the change that waits, or drops it.
    pub fn answer(&mut self, agrees: bool) {
        if let Some((next, run)) = self.laying.proposal.take().filter(|_| agrees) {
            self.change_in(run, |document| *document = next);
        }
    }

    /// As [`Document::lay_detected`].
    pub fn lay_detected(&mut self, found: &Detection, width: u32, height: u32) {
        let mut next = Document::clone(self.document());
        next.lay_detected(found, width, height);
        self.propose(next, None);
    }

    /// The grid that the tiles were laid as, else the one for the next rectangle.
    pub fn grid(&self) -> Grid {
        self.document().grid().map_or(self.laying.grid, |(grid, _)| grid)
    }

    /// Whether [`set_grid`](Self::set_grid) changes the tiles.
    pub fn has_grid(&self) -> bool {
        self.document().grid().is_some()
    }

    /// Changes how rectangles are divided, the one that the tiles lie in included.
    pub fn set_grid(&mut self, grid: Grid) {
        self.laying.grid = grid.within_limits();
        if let Some((_, rectangle)) = self.document().grid() {
            self.lay_grid(grid, rectangle);
        }
    }

    /// Lays the grid over the whole board.
    pub fn lay_grid_over_all(&mut self) {
        let size = self.document().size();
        self.history.end_run();
        self.lay_grid(self.grid(), (Point::default(), Point::new(size.width, size.height)));
    }

    pub(super) fn lay_grid(&mut self, grid: Grid, rectangle: (Point, Point)) {
        let mut next = Document::clone(self.document());
        next.lay_grid(grid, rectangle);
        self.propose(next, Some(GRID));
    }

    /// The points of the line that is being drawn.
    pub fn line(&self) -> &[Point] {
        &self.laying.line
    }

    pub(super) fn extend_line(&mut self, to: Point) {
        self.laying.line.push(self.document().nearest_inside(to));
    }

    pub fn pen(&self) -> Option<Point> {
        self.laying.pen
    }

    pub(super) fn put_pen(&mut self, at: Point) {
        self.laying.pen = Some(at);
    }

    pub(super) fn move_pen(&mut self, dx: f64, dy: f64) {
        let size = self.document().size();
        self.laying.pen = Some(size.nearest_inside(self.pen().unwrap_or(size.centre()).moved(dx, dy)));
    }

    /// Ends the line, for the tiles under it to be looked for.
    pub fn take_line(&mut self) -> Option<Line> {
        Line::new(std::mem::take(&mut self.laying.line))
    }

    /// Whether the next line adds to the tiles. If not, it replaces them.
    pub fn traces_branch(&self) -> bool {
        let document = self.document();
        document.tiles_here().next().is_some()
            && self.laying.wants_branch.unwrap_or(document.origin == Origin::Trace)
    }

    pub fn set_traces_branch(&mut self, is_branch: bool) {
        self.laying.wants_branch = Some(is_branch);
    }

    /// Lays tiles along a line: on the `cells` found under it, given with their radius, or else evenly spaced.
    pub fn lay_along(&mut self, line: Line, cells: Option<(Vec<Point>, f64)>) -> Result<(), Refusal> {
        let (before, is_branch) = (Rc::clone(self.document()), self.traces_branch());
        let is_painted = cells.is_some();
        let cells = cells.unwrap_or_else(|| line.spaced(line.usual_count(before.size()), before.size()));
        self.history.end_run();
        self.laying.wants_branch = None;
        self.lay_traced(
            Traced { line, is_branch, count: 0, after: Rc::clone(&before), before },
            cells,
            is_painted,
        )
    }

    /// How many tiles lie along the last line, while [`respace`](Self::respace) can change that.
    pub fn traced_count(&self) -> Option<usize> {
        self.traced().map(|traced| traced.count)
    }

    /// Lays so many evenly spaced tiles along the last line instead.
    pub fn respace(&mut self, count: usize) -> Result<(), Refusal> {
        let Some(traced) = self.traced().filter(|traced| traced.count != count).cloned() else {
            return Ok(());
        };
        let cells = traced.line.spaced(count, traced.before.size());
        self.lay_traced(traced, cells, self.document().is_painted())
    }

    fn traced(&self) -> Option<&Traced> {
        self.laying.traced.as_ref().filter(|traced| traced.after == *self.document())
    }

    fn lay_traced(
        &mut self,
        traced: Traced,
        (centres, radius): (Vec<Point>, f64),
        is_painted: bool,
    ) -> Result<(), Refusal> {
        let mut next = Document::clone(&traced.before);
        if traced.is_branch {
            next.lay_branch(&centres)?;
        } else {
            next.lay(&centres, centres.len(), radius);
            next.set_painted(is_painted);
        }
        next.origin = Origin::Trace;
        self.laying.traced = Some(Traced { count: centres.len(), after: Rc::new(next.clone()), ..traced });
        self.propose(next, Some(TRACE));
        Ok(())
    }

    fn propose(&mut self, next: Document, run: Option<Run>) {
        self.laying.proposal = Some((next, run));
        if self.threatened() == Some(0) {
            self.answer(true);
        }
    }
}
