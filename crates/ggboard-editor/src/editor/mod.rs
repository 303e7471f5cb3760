//! The editor at work: the tool in hand, the selection, and what a tap, a drag or a key does to the document.

mod dragging;
mod landscaping;
mod laying;
mod picking;
mod straightening;

use std::rc::Rc;

use ggboard_rules::scenery::Anchor;

pub use self::dragging::Drag;
use self::laying::Laying;
use self::picking::Picking;
pub use self::picking::Slot;
use crate::history::{History, Run};
use crate::{Brush, CardKey, Corners, Document, Landscaping, Point, Refusal, Tile, TileKey};

/// How far from the selected tile the keyboard adds the next, in tile radii.
const KEYBOARD_SPACING: f64 = 3.0;

/// What a tap or a drag on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Selects and drags tiles.
    #[default]
    Edit,
    /// Adds a tile after the selected one, or into the connection that is tapped.
    Add,
    /// Connects one tile to the next that is tapped or dragged to; a second time, disconnects them.
    Connect,
    /// Removes a tile or a connection.
    Remove,
    /// Lays a path over the squares of a dragged rectangle.
    Grid,
    /// Draws a line, by a drag or tap by tap, along which tiles are to be laid.
    Trace,
    /// Moves the four [`Corners`] by which a slanted photo is straightened.
    Straighten,
    /// Gives the [`Brush`]'s side to each tile that is tapped or dragged over.
    Side,
    /// Raises, lowers or smooths the ground, as [`Landscaping`] says.
    Ground,
    /// Places a prop, or chooses the one that is tapped.
    Props,
    /// Marks a dragged rectangle as handmade. A tap marks a patch, or unmarks an area.
    Handmade,
}

impl Tool {
    /// Whether it works on a map's scenery, and not on tiles.
    pub fn is_for_scenery(self) -> bool {
        matches!(self, Self::Ground | Self::Props | Self::Handmade)
    }

    /// Whether the arrow keys move a [pen](Editor::pen) for it.
    pub fn has_pen(self) -> bool {
        self == Self::Trace || self.is_for_scenery()
    }
}

/// A document with its history, and the state of the tools. Points are in the board's pixels, and `reach`
/// is how far from a thing, in those, a pointer still hits it.
#[derive(Debug, Default)]
pub struct Editor {
    history: History,
    tool: Tool,
    selected: Option<TileKey>,
    open_card: Option<CardKey>,
    picking: Option<Picking>,
    drag: Option<Drag>,
    brush: Brush,
    laying: Laying,
    corners: Corners,
    /// The index of the corner that keys move.
    corner: usize,
    landscaping: Landscaping,
    chosen_prop: Option<Anchor>,
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self { history: History::new(document), ..Self::default() }
    }

    pub fn document(&self) -> &Rc<Document> {
        self.history.present()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn selected(&self) -> Option<&Tile> {
        self.document().tile(self.selected?)
    }

    pub fn drag(&self) -> Option<Drag> {
        self.drag
    }

    /// The card whose form is shown.
    pub fn open_card(&self) -> Option<CardKey> {
        self.open_card
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    /// How many changes have been made. Undo and redo make none.
    pub fn steps_made(&self) -> u64 {
        self.history.made
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Changes the document, as one step to undo.
    pub fn change<T>(&mut self, edit: impl FnOnce(&mut Document) -> T) -> T {
        self.change_in(None, edit)
    }

    /// Changes the document, in one step with the changes just made to the same `field`.
    pub fn keep_changing<T>(&mut self, field: &'static str, edit: impl FnOnce(&mut Document) -> T) -> T {
        self.change_in(Some((field, self.selected)), edit)
    }

    /// Takes up another document. Undo brings this one back.
    pub fn replace(&mut self, document: Document) {
        self.change(|old| *old = document);
        (self.selected, self.picking, self.drag, self.tool) = (None, None, None, Tool::Edit);
        (self.open_card, self.laying) = (None, Laying::default());
    }

    /// Takes up another document, with nothing to undo.
    pub fn restart(&mut self, document: Document) {
        self.replace(document);
        self.history = History::new(Document::clone(self.document()));
    }

    /// Whether undo or redo could lead into this stored board.
    pub fn has_steps_of(&self, shelf: u64) -> bool {
        self.history.any(|document| document.shelf() == shelf)
    }

    /// Makes every step of one stored board a step of another.
    pub fn reshelve(&mut self, from: u64, to: u64) {
        self.history.rewrite(|document| document.shelf() == from, |document| document.set_shelf(to));
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.after_time_travel();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.after_time_travel();
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.cancel_drag();
        (self.tool, self.picking) = (tool, None);
        self.laying.begin_anew();
        (self.corners, self.corner) = Default::default();
        self.chosen_prop = None;
        if matches!(tool, Tool::Grid | Tool::Side | Tool::Straighten) || tool.has_pen() {
            self.selected = None;
        }
    }

    pub fn set_brush(&mut self, brush: Brush) {
        self.brush = brush;
    }

    pub fn set_open_card(&mut self, key: Option<CardKey>) {
        self.history.end_run();
        self.open_card = key;
        self.picking = self.picking.filter(|picking| picking.asker.tile().is_some());
    }

    /// Selects a tile and opens its map, or selects none.
    pub fn select(&mut self, key: Option<TileKey>) {
        self.history.end_run();
        if let Some(map) = key.and_then(|key| Some(self.document().map_of(self.document().tile(key)?))) {
            self.show_map(map);
        }
        self.selected = key;
    }

    /// Selects the tile that many places further along the path, which goes round at its ends.
    pub fn select_along(&mut self, places: isize) {
        if self.tool == Tool::Straighten {
            return self.choose_corner(places);
        }
        if self.tool.is_for_scenery() {
            return self.choose_prop_along(places);
        }
        let order = self.document().path_order();
        let index = match order.iter().position(|&key| Some(key) == self.selected) {
            Some(index) => index as isize + places,
            None => places.min(0),
        };
        self.select(index.checked_rem_euclid(order.len() as isize).map(|index| order[index as usize]));
    }

    /// Backs out of one thing: a drag, else a line, else straightening or scenery, else picking, else the selection.
    pub fn escape(&mut self) {
        if self.drag.is_some() {
            self.cancel_drag();
        } else if !self.line().is_empty() {
            self.take_line();
        } else if self.tool == Tool::Straighten || self.tool.is_for_scenery() {
            self.set_tool(Tool::Edit);
        } else {
            let resumed = self.picking.take().and_then(|picking| picking.resumed);
            self.select(resumed);
        }
    }

    /// A click or a tap.
    pub fn tap(&mut self, at: Point, reach: f64) -> Result<(), Refusal> {
        match self.tool {
            Tool::Trace if self.picking.is_none() => self.extend_line(at),
            Tool::Straighten => self.move_nearest_corner(at),
            tool if tool.is_for_scenery() && self.picking.is_none() => return self.landscape(at, reach),
            _ => return self.tap_tiles(at, reach),
        }
        Ok(())
    }

    fn tap_tiles(&mut self, at: Point, reach: f64) -> Result<(), Refusal> {
        let document = Rc::clone(self.document());
        let adding = self.tool == Tool::Add && self.picking.is_none();
        // Where empty ground or a connection can be meant too, a near miss must not count as the tile.
        let forgiving = self.picking.is_some() || !matches!(self.tool, Tool::Add | Tool::Remove);
        if let Some(key) = document.tile_at(at, if forgiving { reach } else { 0.0 }) {
            return self.use_tool_on(key);
        }
        if adding {
            // A path that is being drawn may cross itself.
            let drawing = self.selected().is_some_and(|tile| tile.connections().is_empty());
            let split = document.connection_at(at, document.radius()).filter(|_| !drawing);
            return self.add(split, at);
        }
        if let (None, Tool::Remove) = (self.picking, self.tool)
            && let Some((from, to)) = document.connection_at(at, reach / 2.0)
        {
            self.change(|document| document.disconnect(from, to));
        } else {
            self.escape();
        }
        Ok(())
    }

    /// The keyboard's tap: uses the tool on the selected tile. With none, Add adds a tile at `middle`. Trace draws its line to the pen.
    pub fn confirm(&mut self, middle: Point) -> Result<(), Refusal> {
        let selected = self.selected().map(|tile| (tile.key(), tile.position()));
        match (self.tool, self.picking, selected) {
            (Tool::Grid, None, _) => self.lay_grid_over_all(),
            (Tool::Trace, None, _) => self.extend_line(self.pen().unwrap_or(middle)),
            (tool, None, _) if tool.is_for_scenery() => {
                let at = self.pen().unwrap_or(middle);
                self.put_pen(at);
                return self.landscape(at, 0.0);
            }
            (Tool::Add, None, None) => return self.add(None, middle),
            (Tool::Add, None, Some((_, at))) => {
                return self.add(None, at.moved(KEYBOARD_SPACING * self.document().radius(), 0.0));
            }
            (Tool::Remove, None, _) => self.remove_selected(),
            (.., Some((key, _))) => return self.use_tool_on(key),
            (.., None) => {}
        }
        Ok(())
    }

    /// Moves the selected tile, the chosen corner, or the pen. Moves made by a key that is `held` are one step with its first.
    pub fn nudge(&mut self, dx: f64, dy: f64, held: bool) {
        match self.tool {
            Tool::Straighten => return self.move_corner(self.corners()[self.corner].moved(dx, dy)),
            tool if tool.has_pen() => return self.move_pen(dx, dy),
            _ => {}
        }
        let here = self.selected().filter(|tile| self.document().is_here(tile));
        let Some((key, at)) = here.map(|tile| (tile.key(), tile.position())) else { return };
        if !held {
            self.history.end_run();
        }
        self.keep_changing("nudge", |document| document.move_tile(key, at.moved(dx, dy)));
    }

    /// Removes the chosen prop; or the selected tile, and selects the one before it, so that the keyboard keeps its place.
    pub fn remove_selected(&mut self) {
        if let Some(prop) = self.chosen_prop() {
            return self.change(|document| document.remove_prop(prop.at));
        }
        let Some(tile) = self.selected() else { return };
        let (key, before) = (tile.key(), self.document().leading_to(tile).next().map(Tile::key));
        self.change(|document| document.remove(key));
        self.select(before.filter(|&before| before != key));
    }

    fn add(&mut self, into: Option<(TileKey, u32)>, at: Point) -> Result<(), Refusal> {
        let selected = self.selected;
        let added = self.change(|document| match (into, selected) {
            (Some((before, after)), _) => document.add_between(before, after, at),
            (None, Some(before)) => document.add_after(before, at),
            (None, None) => document.add(at),
        })?;
        self.select(Some(added));
        Ok(())
    }

    fn use_tool_on(&mut self, key: TileKey) -> Result<(), Refusal> {
        self.select(Some(key));
        match (self.picking.take(), self.tool) {
            (Some(picking), _) => return self.pick(picking, key),
            (None, Tool::Connect) => self.pick_for(key, Slot::Connection),
            (None, Tool::Side) => {
                let brush = self.brush;
                self.change(|document| document.paint(key, brush));
            }
            (None, Tool::Remove) => self.change(|document| document.remove(key)),
            (
                None,
                Tool::Edit
                | Tool::Add
                | Tool::Trace
                | Tool::Straighten
                | Tool::Ground
                | Tool::Props
                | Tool::Handmade,
            ) => {}
            (None, Tool::Grid) => self.tool = Tool::Edit,
        }
        Ok(())
    }

    fn change_in<T>(&mut self, run: Option<Run>, edit: impl FnOnce(&mut Document) -> T) -> T {
        let outcome = self.history.change(run, edit);
        self.forget_what_is_gone();
        outcome
    }

    fn after_time_travel(&mut self) {
        let was_selected = self.selected.is_some();
        (self.picking, self.drag) = (None, None);
        self.forget_what_is_gone();
        // Undoing the last tile of a path being drawn must not break the chain.
        if self.tool == Tool::Add && was_selected && self.selected.is_none() {
            self.selected = self.document().tiles().last().map(Tile::key);
        }
    }

    fn forget_what_is_gone(&mut self) {
        let document = self.history.present();
        self.selected = self.selected.filter(|&key| document.tile(key).is_some());
        self.picking = self.picking.filter(|picking| document.has(picking.asker));
        self.open_card = self.open_card.filter(|&key| document.card(key).is_some());
        self.laying.proposal = None;
    }
}
