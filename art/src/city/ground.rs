//! What lies flat in Mapa Urbano: land, water, rails and roads.

use super::streets::{RING_RADIUS, ROUNDABOUTS, STREETS, Surface};
use crate::canvas::Canvas;
use crate::curve::Point;
use crate::meadow;
use crate::palette::*;

/// In pixels: a tile, and a margin on each side.
const ROAD_WIDTH: f64 = 58.0;
const ASPHALT: Colour = Colour(0x626a88);
const PAVING: Colour = Colour(0xeee3d0);

pub(super) fn paint(canvas: &mut Canvas) {
    meadow::paint(canvas, [0.0, 0.0, 1200.0, 900.0]);
    horizon(canvas);
    squares(canvas);
    park(canvas);
    coast(canvas);
    roads(canvas);
    railway(canvas);
    crosswalk(canvas);
}

fn horizon(canvas: &mut Canvas) {
    let sky = canvas.gradient(SKY.mix(BLUE, 0.15), GLASS.lighter(0.5));
    canvas.rect([0.0, 0.0, 1200.0, 70.0], 0.0, sky);
    let peaks = "M0 70V40Q40 8 90 34T200 30 330 44Q370 44 385 22 405-6 424 24 434 46 470 40 520 14 580 36\
        T740 30 900 32 1060 26 1200 30V70Z";
    canvas.fill(peaks, SKY.mix(TEAL, 0.38));
    let hills = canvas.gradient(LEAF.mix(SKY, 0.3), GRASS);
    canvas.fill("M0 84V52Q70 36 150 52T330 54 520 52 760 48 1000 50 1200 42V84Z", hills);
}

/// The paved blocks under the town centre, the stations, the market and the building site.
fn squares(canvas: &mut Canvas) {
    canvas.markup(format!(
        r#"<pattern id="slabs" width="24" height="16" patternUnits="userSpaceOnUse">
        <path d="M0 0H24V16H0Z" fill="{PAVING}"/><path d="M0 .5H24M0 8.5H24M6 0V8M18 8V16" stroke="{}"/></pattern>"#,
        PAVING.darker(0.07)
    ));
    for block in [
        [-20.0, 300.0, 412.0, 130.0],
        [596.0, 450.0, 504.0, 112.0],
        [100.0, 545.0, 440.0, 125.0],
        [100.0, 600.0, 250.0, 160.0],
        [-20.0, 804.0, 204.0, 62.0],
        [440.0, 800.0, 200.0, 120.0],
    ] {
        canvas.rect(block, 14.0, "url(#slabs)");
    }
    canvas.fill(
        "M470 705Q520 670 570 660 622 670 618 715 612 762 550 762 470 755 470 705Z",
        SAND.mix(WOOD, 0.45),
    );
    canvas.oval((526.0, 728.0), (22.0, 9.0), BARK);
    canvas.oval((526.0, 730.0), (18.0, 6.5), BARK.darker(0.5));
    canvas.fill("M584 752Q596 726 603 732T616 748Q600 757 584 752Z", BARK.lighter(0.15));
}

fn park(canvas: &mut Canvas) {
    canvas.stroke("M655 320Q632 290 634 262", 15.0, SAND);
    meadow::pond(
        canvas,
        "M712 215C708 180 760 168 805 178S880 166 915 184 935 236 885 242 830 256 790 258 716 250 712 215Z",
    );
    canvas.rect([966.0, 170.0, 108.0, 74.0], 5.0, LEAF);
    canvas.dashes("M972 207H1070", 74.0, "12", LEAF.lighter(0.14));
    canvas.stroke("M972 176H1068V238H972ZM1020 176V238M972 192h15v30h-15M1068 192h-15v30h15", 1.4, WHITE);
    canvas.stroke("M1020 199a8 8 0 1 0 .1 0", 1.4, WHITE);
    canvas.stroke("M972 200h-5v14h5M1068 200h5v14h-5", 2.4, WHITE);
}

fn coast(canvas: &mut Canvas) {
    canvas.fill("M626 900Q640 780 700 720H1040Q1080 640 1130 628T1200 600V900Z", SAND);
    for (x, y) in meadow::strewn([700.0, 700.0, 500.0, 200.0], 170) {
        canvas.disc((x, y), 0.9, SAND.mix(WOOD, 0.5));
    }
    let shore = "M676 910C680 860 700 818 752 803S890 806 940 792Q984 784 984 830 984 884 1038 882 \
        1104 880 1106 820 1104 750 1136 712 1166 680 1210 676V910Z";
    canvas.stroke(shore, 17.0, SAND.mix(WOOD, 0.22));
    let sea = canvas.gradient(WATER.mix(TEAL, 0.15).lighter(0.1), WATER.mix(BLUE, 0.5));
    canvas.fill(shore, sea);
    canvas.stroke(shore, 13.0, GLASS.faded(0.35));
    canvas.stroke(shore, 3.5, WHITE);
}

/// The park's path and the boardwalk.
fn trails(canvas: &mut Canvas) {
    for street in &STREETS {
        let line = street.curve().data();
        match street.surface {
            Surface::Asphalt => {}
            Surface::Gravel => {
                canvas.stroke(&line, ROAD_WIDTH + 7.0, SAND);
                canvas.dashes(&line, ROAD_WIDTH + 7.0, "1.5 9", WOOD.lighter(0.3));
                canvas.stroke(&line, ROAD_WIDTH - 2.0, Colour(0xc08462));
            }
            Surface::Planks => {
                canvas.turned((2.0, 6.0), 0.0, |canvas| canvas.stroke(&line, ROAD_WIDTH, INK.faded(0.25)));
                canvas.dashes(&line, ROAD_WIDTH + 8.0, "6 25", BARK.darker(0.2));
                canvas.stroke(&line, ROAD_WIDTH, BARK);
                canvas.dashes(&line, ROAD_WIDTH - 3.0, "8 1.3", WOOD.mix(BARK, 0.3));
            }
        }
    }
}

fn roads(canvas: &mut Canvas) {
    let paved = STREETS.iter().filter(|street| street.surface == Surface::Asphalt);
    let mut network: String = paved.map(|street| street.curve().data()).collect();
    for ring in &ROUNDABOUTS {
        let (x, y) = ring.centre;
        network += &format!("M{x} {}a{RING_RADIUS} {RING_RADIUS} 0 1 0 .1 0", y - RING_RADIUS);
    }
    canvas.turned((1.0, 2.0), 0.0, |canvas| canvas.stroke(&network, ROAD_WIDTH + 17.0, INK.faded(0.14)));
    canvas.stroke(&network, ROAD_WIDTH + 15.0, CREAM.mix(PAVING, 0.4));
    canvas.dashes(&network, ROAD_WIDTH + 15.0, "1 11", PAVING.darker(0.13));
    // Over the pavement and under the asphalt, so that each trail opens onto its road.
    trails(canvas);
    canvas.stroke(&network, ROAD_WIDTH + 2.0, ASPHALT.darker(0.3));
    canvas.stroke(&network, ROAD_WIDTH - 1.0, ASPHALT);
    for ring in &ROUNDABOUTS {
        island(canvas, ring.centre);
    }
}

/// Foreshortened like the scenery: a round island would pass for one more tile.
fn island(canvas: &mut Canvas, (x, y): Point) {
    canvas.disc((x, y), RING_RADIUS - ROAD_WIDTH / 2.0 + 9.0, ASPHALT);
    canvas.oval((x, y + 8.0), (36.0, 20.0), PAVING.darker(0.25));
    canvas.oval((x, y + 5.0), (36.0, 20.0), PAVING);
    canvas.oval((x, y + 5.0), (32.0, 16.5), GRASS.mix(LEAF, 0.5));
    for side in [-1.0, 1.0] {
        canvas.sprite("flowers", (x + side * 24.0, y + 9.0), side * 0.8, WHITE);
    }
}

fn railway(canvas: &mut Canvas) {
    // The road's surface runs on over the level crossing.
    for line in ["M0 437H1084", "M1156 437H1200"] {
        canvas.dashes(line, 33.0, "none", PAVING.darker(0.25));
        canvas.dashes(line, 29.0, "none", PAVING.darker(0.12));
        canvas.dashes(line, 23.0, "4.5 6.5", BARK.lighter(0.1));
    }
    canvas.stroke("M0 431H1200M0 444H1200", 3.2, SLATE.darker(0.2));
    canvas.stroke("M0 430H1200M0 443H1200", 1.5, STEEL.lighter(0.5));
}

fn crosswalk(canvas: &mut Canvas) {
    canvas.dashes("M878 553V609", 58.0, "5.5 4.2", WHITE.faded(0.7));
}
