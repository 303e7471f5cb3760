//! The signposts on the tiles that a choice is about. They are for fingers and pointers; keyboards and screen
//! readers have the same choices in the dock.

use ggboard_app::element::{Element, html, live};
use ggboard_scene::Anchor;
use sycamore::prelude::*;

use super::options::{self, Options};
use super::places::Places;
use super::widgets::button;
use crate::model::choice::{Offer, Post};
use crate::room::state::Room;

/// A post's width in CSS pixels. Between these it shrinks, so that it takes no tap that is nearer to another.
const LEAST_PX: f32 = 16.0;
const MOST_PX: f32 = 48.0;

pub(super) fn posts(room: Room, options: Options, places: ReadSignal<Places>) -> View {
    live(move || {
        let offer = options.offer.get_clone();
        let posts = offer.posts.iter().map(|post| signpost(room, options, &offer, post, places));
        untrack(|| html("div", "").children(posts).into())
    })
}

fn signpost(room: Room, options: Options, offer: &Offer, post: &Post, places: ReadSignal<Places>) -> Element {
    let (tile, in_doubt) = (post.tile, post.choice().is_none());
    let style = move || {
        let places = places.get_clone();
        let anchor = places.options.iter().find(|anchor| anchor.id == u64::from(tile))?;
        let apart = |other: &Anchor| (other.x - anchor.x).abs().max((other.y - anchor.y).abs());
        let others = places.options.iter().filter(|other| other.id != anchor.id);
        let width = others.map(apart).fold(MOST_PX, f32::min).max(LEAST_PX) as u32;
        Some(format!("{}--post:{width}px", places.css(anchor)))
    };
    // A die says more than the number of its key, which would be taken for the die's.
    let badge = |&index: &usize| {
        options::kept_die(offer.choices[index].answer).unwrap_or_else(|| options::key(index))
    };
    let (class, hook, named) = match post.stands_for[..] {
        [] => ("signpost end", "destination", &post.ends),
        _ => ("signpost", "signpost", &post.stands_for),
    };
    let name: Vec<_> = named.iter().map(|&index| offer.choices[index].title.as_str()).collect();
    button(class, move || options.choose_at(tile))
        .test_id(hook)
        .attr("data-tile", tile.to_string())
        .attr("data-captures", post.captures.to_string())
        .attr("tabindex", "-1")
        .flag_with("disabled", move || in_doubt || room.decider().is_none())
        .prop_with("style", move || style().unwrap_or_else(|| "display:none".to_owned()).into())
        .child(html("span", "keys").children(post.stands_for.iter().map(badge)))
        .child(html("span", "keys ends").children(post.ends.iter().map(badge)))
        .child(html("span", "unseen").text(name.join(", ")))
}
