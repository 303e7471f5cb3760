//! `ggboard detect`: finds the round tiles of a picture, and prints them as a board file.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use ggboard_editor::Document;
use ggboard_editor::detect::{Detection, detect};
use ggboard_rules::PictureHeader;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use serde_json::json;

use crate::terminal::{counted, plain, print, tell};

/// A picture's header lies within this many bytes of its start, whatever metadata comes before it.
const HEAD_BYTES: u64 = 16 << 20;
/// Holds the largest picture allowed, uncompressed at 16 bits a channel.
const MOST_FILE_BYTES: u64 = 512 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PNG, JPEG or WebP picture of a board. Save the output beside it
    picture: PathBuf,

    /// Leaves out the summary on stderr: a board file is JSON already
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let picture = read(&args.picture)
        .and_then(|file| decode(&file))
        .with_context(|| format!("cannot read {}", plain(&args.picture.to_string_lossy())))?;
    let (width, height) = picture.dimensions();
    let found = detect(&picture, width, height);

    let mut blank = json!({"version": 1, "width": width, "height": height});
    if let Some(name) = nameable(&args.picture) {
        blank["image"] = name.into();
    }
    blank["tiles"] = json!([]);
    let mut board = Document::open(blank.to_string().as_bytes())
        .map_err(|error| anyhow!("cannot make the board: {error:?}"))?;
    if !found.tiles.is_empty() {
        board.lay_detected(&found, width, height);
    }
    print(board.export().trim_end())?;
    if !args.json {
        tell(summary(&found));
    }
    Ok(ExitCode::SUCCESS)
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

fn summary(found: &Detection) -> String {
    let tiles = counted(found.tiles.len() as u64, "tile");
    match found.tiles.len() - found.path_len {
        _ if found.tiles.is_empty() => {
            "Found no round tiles. For square ones, use the editor's grid tool.".into()
        }
        0 => format!("Found {tiles}, all on one path."),
        loose => format!("Found {tiles}; {loose} off the path, and unconnected."),
    }
}
