//! The 2D view. CSS moves the pieces and the camera, so no code runs between two strides.

use std::rc::Rc;

use ggboard_app::board_svg::{self, Look, number};
use ggboard_app::element::{Element, derived, each_of, effect, html, live, svg};
use ggboard_net::PieceId;
use ggboard_rules::{Board, TileId};
use ggboard_scene::{Anchor, TileLook, motion};
use sycamore::prelude::*;
use wasm_bindgen::closure::Closure;

use super::later::{Part, later};
use super::options::Options;
use super::places::Places;
use super::players::Who;
use super::{camera, marks};
use crate::browser::input;
use crate::model::choice::Offer;
use crate::model::framing::{Adjustment, BUTTONS_PX, Frame, Subject};
use crate::model::shown::{Piece, Shown};
use crate::model::{layout, portal};
use crate::room::shown_board::ShownBoard;
use crate::room::state::Room;

/// On a board drawn tiny, pieces are drawn as if its tiles had this radius, in CSS pixels.
const LEAST_PIECE_PX: f64 = 12.0;
/// How far a piece's portrait reaches above its centre, in the piece's radii.
const HEAD_HEIGHT: f64 = 2.0;
/// How far a piece lies above the one under it, in its radii.
const PILE_STEP: f64 = 0.22;

/// A piece on the drawn board, in CSS pixels from the board's top left.
struct Stand {
    at: [f64; 2],
    radius: f64,
}

pub(super) fn flat(room: Room, options: Options, size: ReadSignal<[f64; 2]>) -> Element {
    let map = derived(move || room.map());
    let subject = move || {
        let pack = room.pack()?;
        let (board, map) = (pack.board(), map.get());
        let extent = extent(board, map)?;
        let followed = room.followed().filter(|_| !room.page.settings().top_view);
        let tile = followed.and_then(|id| shown_on(board, map, room.shown().piece(id)?));
        let subject = Subject {
            view: [size.get()[0], size.get()[1] - f64::from(BUTTONS_PX)],
            board: extent,
            tile_radius: board.tile_radius(),
            followed: tile.and_then(|tile| centre(board, map, tile)),
            held: if camera::overview(room, options) { extent } else { [0.0; 2] },
        };
        // Another piece's options are no reason to look away from the followed piece.
        let offered =
            options.offer.with(Offer::tiles).into_iter().filter(|_| followed == room.shown().mover());
        Some(
            subject.holding(&offered.filter_map(|tile| centre(board, map, TileId(tile))).collect::<Vec<_>>()),
        )
    };
    let on_gesture = Closure::new(move |right, down, zoom| {
        if let Some(subject) = subject() {
            room.state().flat_camera.set(subject.adjusted(
                room.state().flat_camera.get(),
                [right, down],
                zoom,
            ));
        }
    });
    // A drag is a look around. Whoever is followed is found again with the next move.
    let moment = derived(move || {
        let followed = room.followed().filter(|_| !room.page.settings().top_view)?;
        Some((followed, room.view()?.history.last().map(|entry| entry.number)))
    });
    effect(move || {
        let camera = room.state().flat_camera;
        if moment.get().is_some() {
            camera.set(Adjustment { centre: None, ..camera.get_untracked() });
        }
    });
    let flat = html("div", "flat").attr("translate", "no");
    let stop = input::watch_gestures(&flat.node(), &on_gesture);
    on_cleanup(move || drop((stop.call0(&stop), on_gesture)));

    let frame = derived(move || {
        let mut frame = subject()
            .map_or(Frame { scale: 1.0, origin: [0.0; 2] }, |it| it.frame(room.state().flat_camera.get()));
        frame.origin[1] += f64::from(BUTTONS_PX);
        frame
    });
    // Built only once the view has a size, so that nothing glides in from a corner.
    let measured = derived(move || size.get()[0] > 0.0);
    flat.child(live(move || {
        let board = room.state().board.get_clone().filter(|_| measured.get());
        let map = map.get();
        board
            .and_then(|board| untrack(|| world(room, options, board, map, frame, size)))
            .map(View::from)
            .unwrap_or_default()
    }))
}

fn extent(board: &Board, map: usize) -> Option<[f64; 2]> {
    board.maps().get(map).map(|map| [map.width(), map.height()])
}

/// `None` for a tile on another map.
fn centre(board: &Board, map: usize, tile: TileId) -> Option<[f64; 2]> {
    board.tile(tile).filter(|tile| tile.map() == map).map(|tile| [tile.x(), tile.y()])
}

/// A piece's tile, or the one that it is seen to leave this map from.
fn shown_on(board: &Board, map: usize, piece: &Piece) -> Option<TileId> {
    if portal::crossing(board, piece).is_some_and(|[from, _]| from == map) {
        piece.stride.from
    } else {
        piece.tile
    }
}

fn world(
    room: Room,
    options: Options,
    board: Rc<ShownBoard>,
    map: usize,
    frame: ReadSignal<Frame>,
    size: ReadSignal<[f64; 2]>,
) -> Option<Element> {
    let extent = extent(board.pack.board(), map)?;
    let radius = board.pack.board().tile_radius();
    let style = move || {
        let Frame { scale, origin } = frame.get();
        let ([x, y], [width, height]) = (origin.map(number), extent.map(|side| number(side * scale)));
        let radius = number(radius * scale);
        format!("width:{width}px;height:{height}px;translate:{x}px {y}px;--tile-radius:{radius}px").into()
    };
    let pack = board.pack.clone();
    let places = derived(move || {
        let (Frame { scale, origin }, shown) = (frame.get(), room.shown());
        let anchor =
            |id, [x, y]: [f64; 2]| Anchor { id, x: (x + origin[0]) as f32, y: (y + origin[1]) as f32 };
        let head = |id: PieceId| {
            let Stand { at: [x, y], radius } =
                stand(pack.board(), map, &shown, id, scale).filter(|_| room.map_of(id) == Some(map))?;
            Some(anchor(id.into(), [x, y - HEAD_HEIGHT * radius]))
        };
        let option =
            |id: u32| Some(anchor(id.into(), centre(pack.board(), map, TileId(id))?.map(|at| at * scale)));
        Places {
            view: size.get(),
            heads: shown.piece_ids().into_iter().filter_map(head).collect(),
            options: options.offer.with(Offer::tiles).into_iter().filter_map(option).collect(),
            layer: [origin, extent.map(|side| side * scale)],
        }
    });
    Some(
        html("div", "world")
            .prop_with("style", style)
            .child(drawing(room, &board, map, extent))
            .child(each_of(move || room.shown().piece_ids(), move |id| piece(room, id, map, frame)))
            .child(marks::marks(room, options, places)),
    )
}

fn stand(board: &Board, map: usize, shown: &Shown, id: PieceId, scale: f64) -> Option<Stand> {
    let (piece, (index, crowd)) = (shown.piece(id)?, shown.crowd(id)?);
    let spot = motion::spread(index, crowd, |angle| js_sys::Math::sin(angle.into()) as f32);
    let (centre, unit) = (
        centre(board, map, shown_on(board, map, piece)?)?,
        (board.tile_radius() * scale).max(LEAST_PIECE_PX),
    );
    let [x, y] = [0, 1].map(|axis| centre[axis] * scale + f64::from(spot.offset[axis]) * unit);
    let radius = f64::from(spot.radius) * unit;
    Some(Stand { at: [x, y - PILE_STEP * radius * f64::from(shown.stacking(piece).level)], radius })
}

fn piece(room: Room, id: PieceId, map: usize, frame: ReadSignal<Frame>) -> Element {
    let (who, piece) = (Who::new(room, id.player()), move || room.shown().piece(id).copied());
    let style = move || {
        let (pack, piece, scale) = (room.pack()?, piece()?, frame.get().scale);
        let (board, stride) = (pack.board(), piece.stride);
        let Stand { at: [x, y], radius } = stand(board, map, &room.shown(), id, scale)?;
        let [width, height] = extent(board, map)?;
        let [left, top] = [x / width, y / height].map(|share| number(share / scale * 100.0));
        let to = centre(board, map, shown_on(board, map, &piece)?)?;
        let from = stride.from.and_then(|tile| centre(board, map, tile)).unwrap_or(to);
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]].map(|side| side as f32);
        let height = motion::REST_HEIGHT
            + if stride.jump { motion::jump_rise((dx * dx + dy * dy).sqrt()) } else { motion::HOP_RISE };
        // Seen from almost above, a height shows at about half its length.
        let rise = f64::from(height * motion::height_scale(board.tile_radius() as f32)) * scale / 2.0;
        let (colour, width, rise, millis) = (who.css(), number(2.0 * radius), number(rise), stride.millis);
        let (facing, level) = (if dx < 0.0 { -1 } else { 1 }, room.shown().stacking(&piece).level);
        Some(format!(
            "{colour}left:{left}%;top:{top}%;width:{width}px;--rise:{rise}px;--millis:{millis}ms;\
             --facing:{facing};--level:{level}"
        ))
    };
    let parity = move || {
        let piece = piece().filter(|piece| piece.stride.millis > 0)?;
        let stride = match portal::crossing(room.pack()?.board(), &piece) {
            Some([from, _]) => {
                if from == map {
                    "out"
                } else {
                    "in"
                }
            }
            None => {
                if piece.stride.count % 2 == 0 {
                    "even"
                } else {
                    "odd"
                }
            }
        };
        Some(stride.to_owned())
    };
    html("div", "piece")
        .test_id("piece")
        .prop_with("style", move || style().unwrap_or_else(|| "display:none".to_owned()).into())
        .optional_with("data-stride", parity)
        .state_with("data-active", move || room.shown().mover() == Some(id))
        .state_with("data-covered", move || {
            piece().is_some_and(|piece| !room.shown().stacking(&piece).is_top())
        })
        .child(who.portrait(""))
}

fn drawing(room: Room, shown: &ShownBoard, map: usize, [width, height]: [f64; 2]) -> Element {
    let (board, picture) = (shown.pack.board(), shown.picture(map, &room.page.site));
    let (radius, layout) = (board.tile_radius(), layout::of(board, map, None, false));
    let point = |id| centre(board, map, TileId(id)).map(|[x, y]| (x, y));
    let links = |targets: fn(&ggboard_scene::Tile) -> &[u32]| {
        let ends = layout.tiles.iter().flat_map(|tile| targets(tile).iter().map(|&to| (tile.id, to)));
        ends.filter_map(|(from, to)| point(from).zip(point(to))).collect::<Vec<_>>()
    };
    let tiles = layout.tiles.iter().map(|tile| {
        let look = match tile.look {
            TileLook::Start => Look::Start,
            TileLook::Finish => Look::Finish,
            TileLook::Special => Look::Special,
            TileLook::Roundabout => Look::Roundabout,
            TileLook::Home => Look::Home,
            TileLook::Normal => Look::Normal,
        };
        let place = board_svg::placed((tile.x.into(), tile.y.into()), radius);
        svg("g", "").attr("transform", place).child(board_svg::marked_tile(
            look,
            &tile.label,
            tile.side,
            tile.safe,
        ))
    });
    // A picture shows its own ladders and snakes.
    let jumps = (picture.is_none() || shown.is_labelled() || (board.is_world() && !board.is_painted()))
        .then(|| svg("g", "jumps").child(board_svg::connections(&links(|tile| &tile.jumps), radius)));
    let (under, over) = if shown.is_labelled() { (None, picture) } else { (picture, None) };
    // A labelled picture lies over our own tiles, which show only until it has come, or if it never does.
    let over = over.map(|url| {
        svg("image", "").attr("href", url).attr("width", number(width)).attr("height", number(height))
    });
    let signs = layout.tiles.iter().filter(|tile| tile.asks || tile.contests).map(|tile| {
        if tile.asks { board_svg::question_sign() } else { board_svg::challenge_sign() }
            .attr("transform", board_svg::placed((tile.x.into(), tile.y.into()), radius))
    });
    svg("svg", if board.is_painted() && under.is_some() { "painted" } else { "" })
        .attr("viewBox", board_svg::view_box(width, height))
        .attr("aria-hidden", "true")
        .child(board_svg::ground(under, width, height))
        .child(later(room, Part::Scenery { map, is_over_tiles: false }))
        .children(jumps)
        .child(board_svg::connections(&links(|tile| &tile.connections), radius))
        .children(tiles)
        .children(over)
        .children(signs)
        .child(later(room, Part::Scenery { map, is_over_tiles: true }))
}
