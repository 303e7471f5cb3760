//! The board in SVG. After an edit only the tiles and arrows that changed are touched.

use std::collections::HashMap;
use std::fmt::Write;

use ggboard_app::board_svg::{self, Look, number};
use ggboard_app::element::{Element, effect, live, svg};
use ggboard_app::picture::ObjectUrl;
use ggboard_editor::{Drag, Point, Sketch, TileKey, TileKind};
use sycamore::prelude::{View, create_selector, on_cleanup};

use crate::app::App;

/// Tiles whose arrows share one set of paths: few enough to redraw on each frame of a drag, and enough to
/// keep a large board's nodes few.
const BATCH_TILES: usize = 32;
/// The heat map's colours, which the stylesheet holds as `heat-0` to `heat-5`.
const HEAT_STEPS: f64 = 5.0;

/// All that decides the inside of a tile's group. Its place is an attribute of the group.
#[derive(PartialEq)]
struct Face {
    id: Option<u32>,
    kind: TileKind,
    caption: String,
    /// Whether a problem of the tile is an error, if it has one.
    problem: Option<bool>,
    heat: Option<u32>,
}

struct Drawn {
    face: Face,
    position: Point,
    node: web_sys::Element,
}

/// The arrows of some tiles: lines and jumps, which pass under the tiles, and heads, which lie on top.
struct Batch {
    sketches: Vec<Sketch>,
    nodes: [web_sys::Element; 2],
}

struct Layers {
    lines: web_sys::Element,
    tiles: web_sys::Element,
    heads: web_sys::Element,
    radius: f64,
    drawn: HashMap<TileKey, Drawn>,
    batches: Vec<Batch>,
}

pub(super) fn drawing(app: &'static App) -> Element {
    let size = create_selector(|| app.settled.get_clone().size());
    let picture = create_selector(|| app.document.get_clone().picture().cloned());
    let ground = live(move || {
        let url = picture.get_clone().and_then(|picture| ObjectUrl::of_picture(picture.file()).ok());
        let ground = board_svg::ground(
            url.as_ref().map(|url| url.as_str().to_owned()),
            size.get().width,
            size.get().height,
        );
        on_cleanup(move || drop(url));
        ground
    });

    let (lines, tiles, heads) = (svg("g", "lines"), svg("g", "tiles"), svg("g", "heads"));
    let mut layers = Layers {
        lines: lines.node(),
        tiles: tiles.node(),
        heads: heads.node(),
        radius: 0.0,
        drawn: HashMap::new(),
        batches: Vec::new(),
    };
    effect(move || layers.update(app));

    svg("svg", "")
        .attr("aria-hidden", "true")
        .attr_with("width", move || number(size.get().width))
        .attr_with("height", move || number(size.get().height))
        .attr_with("viewBox", move || {
            format!("0 0 {} {}", number(size.get().width), number(size.get().height))
        })
        .child(svg("g", "under").child(ground))
        .children([lines, tiles, heads])
        .child(svg("g", "cursor").child(live(|| cursor(app))))
}

pub(super) fn look(kind: TileKind) -> Look {
    match kind {
        TileKind::Normal => Look::Normal,
        TileKind::Special => Look::Special,
        TileKind::Roundabout => Look::Roundabout,
        TileKind::Start => Look::Start,
        TileKind::Finish => Look::Finish,
    }
}

impl Layers {
    fn update(&mut self, app: &App) {
        let document = app.document.get_clone();
        let sketches = document.sketches();
        let resized = std::mem::replace(&mut self.radius, document.radius()) != self.radius;
        self.update_tiles(app, &sketches, resized);
        self.update_arrows(&sketches, resized);
    }

    fn update_tiles(&mut self, app: &App, sketches: &[Sketch], resized: bool) {
        // Errors come first, so in reverse they overwrite a tile's warnings.
        let problems: HashMap<u32, bool> =
            app.findings.get_clone().iter().rev().filter_map(|it| Some((it.tile?, it.is_error))).collect();
        let heat = heat(app);

        let mut before = std::mem::replace(&mut self.drawn, HashMap::with_capacity(sketches.len()));
        for sketch in sketches {
            let face = Face {
                id: sketch.id,
                kind: sketch.kind,
                caption: sketch.caption.clone(),
                problem: sketch.id.and_then(|id| problems.get(&id).copied()),
                heat: sketch.id.and_then(|id| heat.get(&id).copied()),
            };
            let (node, is_placed) = match before.remove(&sketch.key) {
                Some(old) if old.face == face => (old.node, !resized && old.position == sketch.position),
                old => {
                    let node = tile(&face).node();
                    let _ = match old {
                        Some(old) => old.node.replace_with_with_node_1(&node),
                        None => self.tiles.append_with_node_1(&node),
                    };
                    (node, false)
                }
            };
            if !is_placed {
                let _ = node.set_attribute("transform", &placed(sketch.position, self.radius));
            }
            self.drawn.insert(sketch.key, Drawn { face, position: sketch.position, node });
        }
        before.values().for_each(|gone| gone.node.remove());
    }

    fn update_arrows(&mut self, sketches: &[Sketch], resized: bool) {
        let mut before = std::mem::take(&mut self.batches).into_iter();
        for sketches in sketches.chunks(BATCH_TILES) {
            match before.next() {
                Some(old) if !resized && old.sketches == sketches => self.batches.push(old),
                old => {
                    old.iter().flat_map(|old| &old.nodes).for_each(web_sys::Element::remove);
                    let nodes = arrows(sketches, self.radius).map(|group| group.node());
                    let _ = self.lines.append_with_node_1(&nodes[0]);
                    let _ = self.heads.append_with_node_1(&nodes[1]);
                    self.batches.push(Batch { sketches: sketches.to_vec(), nodes });
                }
            }
        }
        before.flat_map(|gone| gone.nodes).for_each(|node| node.remove());
    }
}

/// Each tile's step on the heat map, while that is shown.
fn heat(app: &App) -> HashMap<u32, u32> {
    let Some(forecast) = app.shows_heat.get().then(|| app.forecast.get_clone()).flatten() else {
        return HashMap::new();
    };
    // Every game ends on a finish, which would outshine all the rest.
    let document = app.document.get_clone();
    let finishes: Vec<u32> = document
        .tiles()
        .filter(|tile| tile.kind() == TileKind::Finish)
        .filter_map(|tile| tile.id())
        .collect();
    let landings = || forecast.landings.iter().filter(|(id, _)| !finishes.contains(id));
    let most = landings().map(|&(_, moves)| moves).fold(f64::MIN_POSITIVE, f64::max);
    landings().map(|&(id, moves)| (id, (moves / most * HEAT_STEPS).round() as u32)).collect()
}

fn tile(face: &Face) -> Element {
    let mut group =
        svg("g", "").test_id("tile").attr("data-id", face.id.map(|id| id.to_string()).unwrap_or_default());
    if let Some(step) = face.heat {
        group = group.attr("class", format!("heat heat-{step}"));
    }
    group = group.child(board_svg::tile(look(face.kind), &face.caption));
    let Some(is_error) = face.problem else { return group };
    let level = if is_error { "error" } else { "warning" };
    let badge = svg("g", "badge")
        .child(svg("circle", "ring").attr("r", "23"))
        .child(svg("circle", "").attr("cx", "16").attr("cy", "-16").attr("r", "9"))
        .child(svg("path", "").attr("d", "M16 -21v5.5m0 4v.1"));
    group.attr("data-problem", level).child(badge)
}

/// The group under the tiles, and the one above them.
fn arrows(sketches: &[Sketch], radius: f64) -> [Element; 2] {
    let [mut lines, mut heads] = [const { String::new() }; 2];
    let [mut forward, mut back] = [const { [String::new(), String::new()] }; 2];
    for sketch in sketches {
        let from = sketch.position;
        for &to in &sketch.connections {
            let _ = write!(lines, "M{}L{}", pair(from), pair(to));
            // Halfway, where it shows even between tiles that touch.
            heads += &head(from.towards(to, 0.5), from, radius * 0.34);
        }
        let [curves, tips] = if sketch.is_setback { &mut back } else { &mut forward };
        for &to in &sketch.jumps {
            // A curve that bows to the left, clear of the connections that it skips.
            let bow = (0.35_f64).min(4.0 * radius / from.distance(to).max(1.0));
            let control = from.towards(to, 0.5).moved((to.y - from.y) * bow, (from.x - to.x) * bow);
            let end = to.towards(control, 1.3 * radius / to.distance(control).max(1.0));
            let _ = write!(curves, "M{}Q{} {}", pair(from), pair(control), pair(end));
            *tips += &head(end, control, radius * 0.3);
        }
    }
    let path = |class, data: &String, width: f64| {
        (!data.is_empty())
            .then(|| svg("path", class).attr("d", data.clone()).attr("stroke-width", number(radius * width)))
    };
    let dashes = format!("{} {}", number(radius * 0.3), number(radius * 0.25));
    let curves = [path("jump forward", &forward[0], 0.14), path("jump back", &back[0], 0.14)];
    let under = [path("halo", &lines, 0.26), path("line", &lines, 0.12)];
    let over = [
        path("head", &heads, 0.14),
        path("head forward", &forward[1], 0.14),
        path("head back", &back[1], 0.14),
    ];
    [
        svg("g", "").children(under.into_iter().flatten()).children(
            curves.into_iter().flatten().map(|curve| curve.attr("stroke-dasharray", dashes.clone())),
        ),
        svg("g", "").children(over.into_iter().flatten()),
    ]
}

/// An arrowhead centred on `at` that points away from `from`.
fn head(at: Point, from: Point, size: f64) -> String {
    let ahead = Point::new(at.x - from.x, at.y - from.y).scaled(size / at.distance(from).max(f64::EPSILON));
    let corner = |along: f64, aside: f64| {
        pair(at.moved(ahead.x * along - ahead.y * aside, ahead.y * along + ahead.x * aside))
    };
    format!("M{}L{}L{}Z", corner(1.0, 0.0), corner(-0.8, 0.9), corner(-0.8, -0.9))
}

/// The ring around the selection, and the line or rectangle that is being dragged.
fn cursor(app: &App) -> View {
    let editor = app.editor();
    let (document, radius) = (editor.document(), editor.document().radius());
    let position = |key| document.tile(key).map(|tile| tile.position());
    let ring = |class, at| {
        let circles = ["halo", "ink"].map(|class| svg("circle", class).attr("r", "27"));
        svg("g", class).attr("transform", placed(at, radius)).children(circles)
    };
    let outline = match editor.drag() {
        Some(Drag::Connection { from, to }) => {
            position(from).map(|from| format!("M{}L{}", pair(from), pair(to)))
        }
        Some(Drag::Rectangle { from, to }) => {
            let (grid, mut data) = (editor.grid(), String::new());
            for column in 0..=grid.columns {
                let x = from.towards(to, f64::from(column) / f64::from(grid.columns)).x;
                let _ = write!(data, "M{}V{}", pair(Point::new(x, from.y)), number(to.y));
            }
            for row in 0..=grid.rows {
                let y = from.towards(to, f64::from(row) / f64::from(grid.rows)).y;
                let _ = write!(data, "M{}H{}", pair(Point::new(from.x, y)), number(to.x));
            }
            Some(data)
        }
        Some(Drag::Tile { .. }) | None => None,
    };
    let screen_px = 1.0 / app.viewport.get_untracked().scale();
    let outline = outline.into_iter().flat_map(|data| {
        [("halo", 5.0), ("ink", 2.5)].map(|(class, width)| {
            svg("path", class).attr("d", data.clone()).attr("stroke-width", number(width * screen_px))
        })
    });
    svg("g", "")
        .children(editor.picking().and_then(|(asker, _)| position(asker)).map(|at| ring("ring asking", at)))
        .children(editor.selected().map(|tile| ring("ring", tile.position())))
        .children(outline)
        .into()
}

fn placed(at: Point, radius: f64) -> String {
    board_svg::placed((at.x, at.y), radius)
}

fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}
