//! What both views lay over the board as HTML: names above pieces, counts on piles, and the flash of a capture.

use ggboard_app::element::{Element, derived, each_of, html, live};
use ggboard_app::language::fill;
use ggboard_net::{PieceId, PlayerId};
use ggboard_rules::TileKind;
use sycamore::prelude::*;

use super::options::Options;
use super::places::Places;
use super::players::Who;
use super::posts;
use crate::model::labels::{self, Tag};
use crate::model::shown::{Piece, Shown, Sitter};
use crate::room::state::Room;

pub(super) fn marks(room: Room, options: Options, places: ReadSignal<Places>) -> Element {
    let styles = create_memo(move || tag_styles(room, &places.get_clone()));
    let tag = move |player: PlayerId| {
        let style =
            move || styles.get_clone().into_iter().find(|(id, _)| *id == player).map(|(_, style)| style);
        mark("bdi", "name-tag", Box::new(style))
            .test_id("piece-name")
            .text_with(move || tag_text(room, player))
    };
    let above = move |piece: PieceId| {
        let colour = Who::new(room, piece.player()).css();
        places.with(|places| Some(colour + &places.css(&places.head(piece)?)))
    };
    let tops = move || {
        let shown = room.shown();
        let piled = |piece: &&Piece| shown.stacking(piece).is_top() && shown.stacking(piece).count > 1;
        shown.pieces.iter().filter(piled).map(|piece| piece.id).collect()
    };
    let count = move |top: PieceId| {
        let count = move || {
            let shown = room.shown();
            shown.piece(top).map_or(0, |piece| shown.stacking(piece).count).to_string()
        };
        mark("span", "count", Box::new(move || above(top))).test_id("pile-count").text_with(count)
    };
    let captor = derived(move || room.shown().captor);
    let flash =
        move |captor| mark("span", "flash", Box::new(move || above(captor))).test_id("capture").into();
    html("div", "marks")
        .child(each_of(move || room.shown().player_ids(), tag))
        .child(each_of(tops, count))
        .child(live(move || captor.get().map_or_else(View::new, flash)))
        .child(posts::posts(room, options, places))
}

/// It is hidden while it has no style, which is while its piece is out of view.
fn mark(tag: &'static str, class: &'static str, style: Box<dyn Fn() -> Option<String>>) -> Element {
    html(tag, class)
        .attr("aria-hidden", "true")
        .prop_with("style", move || style().unwrap_or_else(|| "display:none".to_owned()).into())
}

/// On a board with sides, a player's first question is which of them is theirs.
fn tag_text(room: Room, player: PlayerId) -> String {
    let (who, shown) = (Who::new(room, player), room.shown());
    let own: Vec<_> = shown.sitters.iter().filter(|it| it.player.mine).map(|it| it.player.id).collect();
    let sided = room.pack().is_some_and(|pack| pack.board().sides() > 0);
    if sided && own == [player] { fill(room.words().own_tag, &[&who.name()]) } else { who.name() }
}

/// A player's name shows once: on the start while they have a piece there, where it is in nobody's way.
fn bearer<'a>(room: Room, shown: &'a Shown, sitter: &Sitter) -> Option<&'a Piece> {
    let pack = room.pack()?;
    let waits = |piece: &&Piece| {
        let kind = piece.tile.and_then(|tile| Some(pack.board().tile(tile)?.kind()));
        piece.id.player() == sitter.player.id && kind == Some(TileKind::Start)
    };
    shown.pieces.iter().find(waits).or(shown.piece(sitter.lead))
}

fn tag_styles(room: Room, places: &Places) -> Vec<(PlayerId, String)> {
    let shown = room.shown();
    let named = shown.sitters.iter().filter_map(|sitter| {
        let piece = bearer(room, &shown, sitter)?;
        Some((places.head(piece.id)?, piece))
    });
    let named: Vec<_> = named.collect();
    let mut tags = Vec::new();
    for (head, piece) in &named {
        // The names of a crowd go above all of it, or those in front would hide the pieces behind.
        let crowd = shown.pieces.iter().filter(|other| other.tile == piece.tile);
        let y = crowd.filter_map(|other| places.head(other.id)).fold(head.y, |top, other| top.min(other.y));
        tags.push(Tag { x: head.x, y, width: labels::width(&tag_text(room, piece.id.player())) });
    }
    let tops = shown.pieces.iter().filter(|piece| shown.stacking(piece).is_top());
    let mut in_sight: Vec<_> =
        tops.filter_map(|piece| places.head(piece.id)).map(|head| labels::piece(head.x, head.y)).collect();
    in_sight.extend(places.options.iter().flat_map(|tile| labels::signpost(tile.x, tile.y)));
    let spots = labels::arrange(&tags, in_sight, places.view.map(|side| side as f32));

    let mut styles = Vec::new();
    for ((head, piece), spot) in named.into_iter().zip(spots) {
        let (colour, place) = (Who::new(room, piece.id.player()).css(), places.css(&head));
        let (right, down, millis) = ((spot.x - head.x) as i32, (spot.y - head.y) as i32, piece.stride.millis);
        let style = format!("{colour}{place}translate:{right}px {down}px;--millis:{millis}ms");
        styles.push((piece.id.player(), style));
    }
    styles
}

/// For screen readers: where every piece stands. With one piece each, the list of players says that.
pub(super) fn positions(room: Room) -> Element {
    let line = move |player: PlayerId| {
        html("li", "").text_with(move || {
            let shown = room.shown();
            let mut tops: Vec<&Piece> = Vec::new();
            for top in
                shown.pieces.iter().filter(|it| it.id.player() == player && shown.stacking(it).is_top())
            {
                tops.insert(tops.partition_point(|other| other.tile < top.tile), top);
            }
            let pile = |top: &Piece| {
                Some(fill(room.words().pile_on, &[&shown.stacking(top).count, &room.tile_label(top.tile?)]))
            };
            format!(
                "{}: {}",
                Who::new(room, player).name(),
                tops.into_iter().filter_map(pile).collect::<Vec<_>>().join(", ")
            )
        })
    };
    html("ul", "unseen").test_id("positions").child(each_of(move || room.shown().player_ids(), line))
}
