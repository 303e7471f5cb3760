//! Puts a picture under the board: one that was chosen, a page of a PDF file, or the same one straightened.

use std::rc::Rc;

use ggboard_app::language::fill;
use ggboard_app::picture::{self, Prepared};
use ggboard_editor::{Picture, Size, Tool};
use ggboard_rules::{PictureError, PictureHeader, limits};

use crate::app::{App, Busy, Pdf};
use crate::jobs::{DRAWN_SIDE_PX, Job, Leafed, MAX_PICTURE_BYTES, MAX_SIDE_PX};
use crate::words::Words;
use crate::worker::{self, Background};

/// A PDF file says what it is within so many bytes of its start.
const PDF_HEAD_BYTES: usize = 1024;

/// Takes a file of any format that the browser shows, or a PDF.
pub(crate) async fn take(
    app: &'static App,
    name: String,
    media_type: &str,
    file: Vec<u8>,
) -> Result<(), String> {
    let prepared = match PictureHeader::read(&file) {
        Err(PictureError::Unreadable)
            if file[..file.len().min(PDF_HEAD_BYTES)].windows(5).any(|it| it == b"%PDF-") =>
        {
            return take_page(app, name, file.into(), 1).await;
        }
        Err(PictureError::Unreadable) => {
            let drawing_side = media_type.contains("svg").then_some(DRAWN_SIDE_PX);
            picture::prepare_other(&file, drawing_side, MAX_SIDE_PX, MAX_PICTURE_BYTES).await.and_then(held)
        }
        _ => prepare(file).await,
    };
    let (picture, original) = prepared.map_err(|error| explain(app.words(), &name, &error))?;
    set(app, picture, original);
    Ok(())
}

/// The picture as the board will hold it, upright and of a fair size, and the size that it had.
pub(crate) async fn prepare(file: Vec<u8>) -> Result<(Picture, Size), picture::Error> {
    held(picture::prepare(file, MAX_SIDE_PX, MAX_PICTURE_BYTES).await?)
}

fn held(Prepared { file, original: (width, height) }: Prepared) -> Result<(Picture, Size), picture::Error> {
    Ok((Picture::new(file).map_err(picture::Error::Refused)?, Size::new(width.into(), height.into())))
}

fn set(app: &'static App, picture: Picture, original: Size) {
    let old = app.document.get_clone_untracked();
    app.change(|document| document.set_picture(picture, original));
    if old.tiles_here().next().is_some() && !old.lacks_its_picture() {
        app.tell(app.words().tiles_kept, &[]);
    }
}

/// Takes another page, from 1, of the PDF file that the picture is from.
pub(crate) fn turn_to(app: &'static App, page: u32) {
    let Some(pdf) = app.pdf.get_clone_untracked().filter(|pdf| pdf.page.0 != page) else { return };
    app.work(Busy::Loading, async move {
        let outcome = take_page(app, pdf.name.clone(), Rc::clone(&pdf.file), page).await;
        app.error.set(outcome.err());
    });
}

async fn take_page(app: &'static App, name: String, file: Rc<[u8]>, page: u32) -> Result<(), String> {
    let words = app.words();
    let job = Job::Page { module: worker::module("pdf").await.ok_or(words.no_pdf_reader)?, index: page - 1 };
    let (Leafed { pages, is_locked }, drawn) =
        Background::default().ask_for_file(&job, &file).await.ok_or(words.no_pdf_reader)?;
    let picture = Picture::new(drawn)
        .map_err(|_| fill(if is_locked { words.pdf_locked } else { words.pdf_damaged }, &[&name]))?;
    set(app, picture.clone(), picture.size());
    app.pdf.set(Some(Rc::new(Pdf { name, file, pages, page: (page, picture) })));
    Ok(())
}

/// Replaces the picture with what lies within the four corners, seen from above.
pub(crate) fn straighten(app: &'static App) {
    app.work(Busy::Loading, async move {
        let (words, corners) = (app.words(), app.editor().corners_of_picture());

        let Some(slanted) = app.picture_now().filter(|_| app.editor().tool() == Tool::Straighten) else {
            return;
        };
        if !corners.are_sound() {
            return app.fail(words.corners_crossed, &[]);
        }
        let straightened = async {
            let job = Job::Straighten {
                module: worker::module("detector").await?,
                corners: corners.0.map(|at| [at.x, at.y]),
            };
            Picture::new(Background::default().ask_for_file::<()>(&job, slanted.file()).await?.1).ok()
        };
        match straightened.await {
            None => app.fail(words.straightening_failed, &[]),
            Some(picture) if app.picture_now() == Some(slanted) => app.act(|editor| {
                editor.change(|document| document.straighten(picture, corners));
                editor.set_tool(Tool::Edit);
            }),
            Some(_) => {}
        }
    });
}

pub(crate) fn explain(words: &Words, name: &str, error: &picture::Error) -> String {
    match error {
        picture::Error::Refused(PictureError::TooLarge { width, height, .. }) => {
            fill(words.picture_too_large, &[&name, width, height, &(limits::PICTURE_PIXELS / 1_000_000)])
        }
        picture::Error::Refused(_) => fill(words.not_a_picture, &[&name]),
        picture::Error::Damaged => fill(words.picture_damaged, &[&name]),
        picture::Error::Browser => fill(words.picture_too_heavy, &[&name]),
    }
}
