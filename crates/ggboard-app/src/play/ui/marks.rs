//! What both views lay over the board as HTML: names above pieces, and signposts on the tiles of a fork.

use ggboard_app::board_svg::number;
use ggboard_app::element::{Element, each, each_of, html};
use ggboard_app::language::fill;
use ggboard_net::{Command, PieceId};
use ggboard_rules::TileId;
use ggboard_scene::Anchor;
use sycamore::prelude::*;

use super::players::Who;
use super::widgets::button;
use crate::model::labels::{self, Tag};
use crate::room::state::Room;

/// Where things are, in CSS pixels from the view's top left.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Places {
    pub(super) view: [f64; 2],
    /// Above each piece.
    pub(super) heads: Vec<Anchor>,
    /// On each tile on offer.
    pub(super) options: Vec<Anchor>,
    /// The top left corner and the size of the element that the marks lie in.
    pub(super) layer: [[f64; 2]; 2],
}

impl Places {
    /// In percent of the layer, so that marks keep up with a layer that is resized.
    fn css(&self, anchor: &Anchor) -> String {
        let [corner, size] = self.layer;
        let along = |axis: usize, at: f32| number((f64::from(at) - corner[axis]) / size[axis] * 100.0);
        format!("left:{}%;top:{}%;", along(0, anchor.x), along(1, anchor.y))
    }
}

/// The tiles on offer at a fork, whoever has to choose.
pub(super) fn options(room: Room) -> Vec<u32> {
    let (view, pack) = (room.view().filter(|_| !room.shown().busy), room.pack());
    let (Some(game), Some(pack)) = (view.as_ref().and_then(|view| view.game.as_ref()), &pack) else {
        return Vec::new();
    };
    game.options(pack.board()).iter().map(|tile| tile.0).collect()
}

pub(super) fn marks(room: Room, places: ReadSignal<Places>) -> Element {
    let styles = create_memo(move || tag_styles(room, &places.get_clone()));
    let tag = move |piece: PieceId| {
        let who = Who::new(room, piece.player());
        let style =
            move || styles.get_clone().into_iter().find(|(id, _)| *id == piece).map(|(_, style)| style);
        html("bdi", "name-tag")
            .test_id("piece-name")
            .attr("aria-hidden", "true")
            .prop_with("style", move || style().unwrap_or_else(|| "display:none".to_owned()).into())
            .text_with(move || who.name())
    };
    html("div", "marks")
        .child(each_of(move || room.shown().piece_ids(), tag))
        .child(each(move || options(room), move |tile| signpost(room, tile, places)))
}

fn tag_styles(room: Room, places: &Places) -> Vec<(PieceId, String)> {
    let shown = room.shown();
    let who = |piece: PieceId| Who::new(room, piece.player());
    let below = |head: &Anchor| shown.pieces.iter().find(|piece| u64::from(piece.id) == head.id);
    let named: Vec<_> = places.heads.iter().filter_map(|head| Some((head, below(head)?))).collect();
    let mut tags = Vec::new();
    for (head, piece) in &named {
        // The names of a crowd go above all of it, or those in front would hide the pieces behind.
        let crowd = named.iter().filter(|(_, other)| other.tile == piece.tile);
        let y = crowd.fold(head.y, |top, (other, _)| top.min(other.y));
        tags.push(Tag { x: head.x, y, width: labels::width(&who(piece.id).name()) });
    }
    let mut in_sight: Vec<_> = places.heads.iter().map(|head| labels::piece(head.x, head.y)).collect();
    in_sight.extend(places.options.iter().flat_map(|tile| labels::signpost(tile.x, tile.y)));
    let spots = labels::arrange(&tags, in_sight, places.view.map(|side| side as f32));

    let mut styles = Vec::new();
    for ((head, piece), spot) in named.into_iter().zip(spots) {
        let (colour, place) = (who(piece.id).css(), places.css(head));
        let (right, down, millis) = ((spot.x - head.x) as i32, (spot.y - head.y) as i32, piece.stride.millis);
        styles.push((piece.id, format!("{colour}{place}translate:{right}px {down}px;--millis:{millis}ms")));
    }
    styles
}

/// For fingers and pointers; keyboards have the same choices in the dock.
fn signpost(room: Room, tile: u32, places: ReadSignal<Places>) -> Element {
    let style = move || {
        let places = places.get_clone();
        let anchor = places.options.iter().find(|anchor| anchor.id == u64::from(tile));
        anchor.map_or("display:none".to_owned(), |anchor| places.css(anchor)).into()
    };
    let key = move || (options(room).iter().position(|&option| option == tile).unwrap_or(0) + 1).to_string();
    let label = room.tile_label(TileId(tile));
    button("signpost", move || room.send(Command::Choose(TileId(tile))))
        .test_id("signpost")
        .attr("data-tile", tile.to_string())
        .attr("tabindex", "-1")
        .attr_with("aria-label", move || format!("{} {}", key(), fill(room.words().by_way_of, &[&label])))
        .flag_with("disabled", move || room.prompt().is_none())
        .prop_with("style", style)
        .child(html("span", "key").text_with(key))
}
