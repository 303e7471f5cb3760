//! `ggboard detect`: finds the tiles of a picture, and prints them as a board file.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use ggboard_editor::detect::{Detection, along, detect};
use ggboard_editor::{Document, Line, Point};
use ggboard_rules::PictureHeader;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use serde_json::json;

use crate::terminal::{counted, plain, print, tell};

/// A picture's header lies within this many bytes of its start, whatever metadata comes before it.
const HEAD_BYTES: u64 = 16 << 20;
/// Holds the largest picture allowed, uncompressed at 16 bits a channel.
const MOST_FILE_BYTES: u64 = 512 << 20;
const MOST_POINTS: usize = 10_000;
/// A line through the most tiles that a board may have is about half this many times its picture's longer side.
const MOST_SIDES: f64 = 200.0;
/// A point farther outside the picture than this share of its longer side is a mistake, not a slip.
const MOST_ASTRAY: f64 = 0.1;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PNG, JPEG or WebP picture of a board. Save the output beside it
    picture: PathBuf,

    /// Takes only the tiles under a line along the trail, in its order. Its points are in the picture's pixels
    #[arg(long, value_name = "X,Y X,Y …", value_parser = line, allow_hyphen_values = true)]
    along: Option<Line>,

    /// Leaves out the summary on stderr: a board file is JSON already
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let picture = read(&args.picture)
        .and_then(|file| decode(&file))
        .with_context(|| format!("cannot read {}", plain(&args.picture.to_string_lossy())))?;
    let (width, height) = picture.dimensions();
    let found = match &args.along {
        Some(line) => along(&picture, width, height, &within(line, width, height)?),
        None => detect(&picture, width, height),
    };

    let mut blank = json!({"version": 1, "width": width, "height": height});
    if let Some(name) = nameable(&args.picture) {
        blank["image"] = name.into();
    }
    blank["tiles"] = json!([]);
    let mut board = Document::open(blank.to_string().as_bytes())
        .map_err(|error| anyhow!("cannot make the board: {error:?}"))?;
    if !found.tiles.is_empty() {
        board.lay_detected(&found, width, height);
        board.set_painted(found.is_sure || args.along.is_none());
    }
    print(board.export().trim_end())?;
    if !args.json {
        tell(summary(&found, args.along.is_some()));
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads pairs of numbers, however they are set apart.
fn line(text: &str) -> Result<Line> {
    let words =
        text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c)).filter(|word| !word.is_empty());
    let number = |word: &str| {
        word.parse()
            .ok()
            .filter(|it: &f64| it.is_finite())
            .with_context(|| format!("{} is not a number", plain(word)))
    };
    let numbers = words.map(number).collect::<Result<Vec<f64>>>()?;
    let (points, []) = numbers.as_chunks() else { bail!("the last point lacks its y") };
    ensure!(points.len() <= MOST_POINTS, "a line has at most {MOST_POINTS} points");
    Line::new(points.iter().map(|&[x, y]| Point::new(x, y)))
        .context("a line needs two different points, as in \"40,60 300,60\"")
}

/// The line, moved to the picture's edge where it strays a little beyond that.
fn within(line: &Line, width: u32, height: u32) -> Result<Line> {
    let (right, bottom) = (f64::from(width), f64::from(height));
    let inside = |point: Point| Point::new(point.x.clamp(0.0, right), point.y.clamp(0.0, bottom));
    if let Some(Point { x, y }) =
        line.points().find(|&point| point.distance(inside(point)) > MOST_ASTRAY * right.max(bottom))
    {
        bail!("the point {x},{y} lies outside the picture, which is {width} × {height} pixels");
    }
    ensure!(
        line.length() <= MOST_SIDES * right.max(bottom),
        "the line is over {MOST_SIDES} times as long as the picture"
    );
    Line::new(line.points().map(inside)).context("the line lies outside the picture")
}

/// The file's bytes. What is no picture, or too large a one, is refused before the rest is read.
fn read(path: &Path) -> Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    PictureHeader::read(&bytes)?;
    file.take(MOST_FILE_BYTES).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MOST_FILE_BYTES,
        "the file is past the limit of {} MiB",
        MOST_FILE_BYTES >> 20
    );
    Ok(bytes)
}

/// The pixels the right way up, as a browser shows them.
fn decode(file: &[u8]) -> Result<RgbaImage> {
    const DAMAGED: &str = "the picture is damaged";
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    ensure!(
        reader.format() != Some(ImageFormat::Jpeg) || is_whole_jpeg(file),
        "{DAMAGED}: the file is cut short"
    );
    let mut decoder = reader.into_decoder().map_err(|error| anyhow!("{DAMAGED}: {}", cause(&error)))?;
    // A file can state two sizes, and the decoder need not believe the one that was checked.
    ensure!(
        u64::from(decoder.dimensions().0) * u64::from(decoder.dimensions().1)
            <= ggboard_rules::limits::PICTURE_PIXELS,
        "{DAMAGED}: it states two sizes"
    );
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture =
        DynamicImage::from_decoder(decoder).map_err(|error| anyhow!("{DAMAGED}: {}", cause(&error)))?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

fn cause(error: &image::ImageError) -> String {
    plain(error.to_string().trim())
}

/// Whether the picture's data has its closing marker. The decoder would paint a missing part grey, unasked.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = file.get(2..).unwrap_or_default();
    // The segments before the data are skipped whole, since a thumbnail in one has a closing marker of its own.
    while let [0xff, marker @ 0xc0..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|bytes| bytes == [0xff, 0xd9])
}

/// The picture's file name, if a board file may hold it.
fn nameable(path: &Path) -> Option<&str> {
    path.file_name()?.to_str().filter(|name| plain(name) == *name && !name.contains([':', '\\']))
}

fn summary(found: &Detection, is_traced: bool) -> String {
    let tiles = counted(found.tiles.len() as u64, "tile");
    match found.tiles.len() - found.path_len {
        _ if found.tiles.is_empty() => {
            "Found no tiles. Draw a line along the trail with --along, or with the editor's Trace.".into()
        }
        _ if !found.is_sure && is_traced => {
            format!("Found no cells under the line, and spaced {tiles} evenly along it.")
        }
        _ if !found.is_sure => format!(
            "Found {tiles}, but they or their order may be wrong. If so, draw a line along the trail with --along."
        ),
        0 => format!("Found {tiles}, all on one path."),
        loose => format!("Found {tiles}; {loose} off the path, and unconnected."),
    }
}
