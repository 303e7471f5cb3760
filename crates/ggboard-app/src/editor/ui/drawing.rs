//! The board in SVG. After an edit only the tiles and arrows that changed are touched.

use std::collections::{HashMap, HashSet};

use ggboard_app::board_svg::{self, number};
use ggboard_app::element::{Element, effect, html, live, svg};
use ggboard_app::picture::ObjectUrl;
use ggboard_editor::{Document, Point, Size, Sketch, TileKey, TileKind};
use sycamore::prelude::{create_selector, on_cleanup};

use super::arrows::{arrows, cursor, placed};
use super::marks::Marks;
use super::scenery;
use crate::app::App;

/// Tiles whose arrows share one set of paths: few enough to redraw on each frame of a drag, and enough to
/// keep a large board's nodes few.
const BATCH_TILES: usize = 32;
/// Tiles that share an `<svg>`. When one of them moves, the browser paints that element again and no other.
const PANE_TILES: usize = 256;
/// The heat map's colours, which the stylesheet holds as `heat-0` to `heat-5`.
const HEAT_STEPS: f64 = 5.0;

/// All that decides the inside of a tile's group. Its place is an attribute of the group.
#[derive(PartialEq)]
struct Face {
    id: Option<u32>,
    marks: Marks,
    caption: String,
    /// For the start, whose rim is an arrow, the way to the next tile in degrees.
    heading: Option<i32>,
    /// Whether a problem of the tile is an error, if it has one.
    problem: Option<bool>,
    heat: Option<u32>,
    portal: Vec<(String, String)>,
}

struct Drawn {
    face: Face,
    position: Point,
    node: web_sys::Element,
}

/// The arrows of some tiles: lines, which pass under the tiles, and heads and jumps, which lie on top.
struct Batch {
    sketches: Vec<Sketch>,
    nodes: [web_sys::Element; 2],
}

struct Layers {
    lines: web_sys::Element,
    tiles: web_sys::Element,
    heads: web_sys::Element,
    /// The children of `tiles`, each as large as the board.
    panes: Vec<web_sys::Element>,
    size: Size,
    radius: f64,
    drawn: HashMap<TileKey, Drawn>,
    batches: Vec<Batch>,
}

pub(super) fn drawing(app: &'static App) -> [Element; 3] {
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

    let (lines, tiles, heads) = (svg("g", "lines"), html("div", ""), svg("g", "heads"));
    let mut layers = Layers {
        lines: lines.node(),
        tiles: tiles.node(),
        heads: heads.node(),
        panes: Vec::new(),
        size: size.get_untracked(),
        radius: 0.0,
        drawn: HashMap::new(),
        batches: Vec::new(),
    };
    effect(move || layers.update(app, size.get()));

    let under = svg("svg", "")
        .attr_with("width", move || number(size.get().width))
        .attr_with("height", move || number(size.get().height))
        .attr_with("viewBox", move || view_box(size.get()))
        .child(ground)
        .child(scenery::scenery(app))
        .child(lines);
    let over = svg("svg", "pane")
        .attr_with("viewBox", move || view_box(size.get()))
        .child(heads)
        .child(svg("g", "cursor").child(live(|| scenery::marks(app))).child(live(|| cursor(app))));
    [under, tiles, over].map(|layer| layer.attr("aria-hidden", "true"))
}

fn view_box(size: Size) -> String {
    board_svg::view_box(size.width, size.height)
}

impl Layers {
    fn update(&mut self, app: &App, size: Size) {
        let document = app.document.get_clone();
        let sketches = document.sketches();
        let resized = std::mem::replace(&mut self.radius, document.radius()) != self.radius;
        self.update_panes(size, sketches.len());
        self.update_tiles(app, &sketches, resized);
        self.update_arrows(&sketches, resized);
    }

    fn update_panes(&mut self, size: Size, tiles: usize) {
        if std::mem::replace(&mut self.size, size) != size {
            for pane in &self.panes {
                let _ = pane.set_attribute("viewBox", &view_box(size));
            }
        }
        while self.panes.len() * PANE_TILES < tiles {
            let pane = svg("svg", "pane").attr("viewBox", view_box(size)).node();
            let _ = self.tiles.append_with_node_1(&pane);
            self.panes.push(pane);
        }
    }

    fn update_tiles(&mut self, app: &App, sketches: &[Sketch], resized: bool) {
        // Errors come first, so in reverse they overwrite a tile's warnings.
        let problems: HashMap<u32, bool> =
            app.findings.get_clone().iter().rev().filter_map(|it| Some((it.tile?, it.is_error))).collect();
        let (heat, meet, document) = (heat(app), app.read(Document::meet), app.document.get_clone());

        for (index, sketch) in sketches.iter().enumerate() {
            let face = Face {
                id: sketch.id,
                marks: Marks::new(sketch.kind, sketch.side, sketch.meet, meet).acting(sketch.action),
                caption: sketch.caption.clone(),
                heading: sketch.connections.first().filter(|_| sketch.kind == TileKind::Start).map(|next| {
                    (next.y - sketch.position.y).atan2(next.x - sketch.position.x).to_degrees() as i32
                }),
                problem: sketch.id.and_then(|id| problems.get(&id).copied()),
                heat: sketch.id.and_then(|id| heat.get(&id).copied()),
                portal: scenery::portal_ends(&document, sketch, app.words().language_code),
            };
            let place = |node: &web_sys::Element| {
                let _ = node.set_attribute("transform", &placed(sketch.position, self.radius));
            };
            match self.drawn.get_mut(&sketch.key) {
                Some(drawn) if drawn.face == face => {
                    if std::mem::replace(&mut drawn.position, sketch.position) != sketch.position || resized {
                        place(&drawn.node);
                    }
                }
                old => {
                    let node = tile(&face).node();
                    place(&node);
                    let _ = match old {
                        Some(old) => old.node.replace_with_with_node_1(&node),
                        None => self.panes[index / PANE_TILES].append_with_node_1(&node),
                    };
                    self.drawn.insert(sketch.key, Drawn { face, position: sketch.position, node });
                }
            }
        }
        if self.drawn.len() > sketches.len() {
            let kept: HashSet<TileKey> = sketches.iter().map(|sketch| sketch.key).collect();
            self.drawn.extract_if(|key, _| !kept.contains(key)).for_each(|(_, gone)| gone.node.remove());
        }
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
    group = face.marks.draw(group, &face.caption).children(scenery::portal(&face.portal));
    if let Some(degrees) = face.heading
        && let Ok(Some(rim)) = group.node().query_selector(".rim")
    {
        let _ = rim.set_attribute("transform", &format!("rotate({degrees})"));
    }
    let Some(is_error) = face.problem else { return group };
    let level = if is_error { "error" } else { "warning" };
    let badge = svg("g", "badge")
        .child(svg("circle", "ring").attr("r", "23"))
        .child(svg("circle", "").attr("cx", "16").attr("cy", "-16").attr("r", "9"))
        .child(svg("path", "").attr("d", "M16 -21v5.5m0 4v.1"));
    group.attr("data-problem", level).child(badge)
}
