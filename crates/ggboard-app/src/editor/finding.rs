//! Has the tiles looked for: in the whole picture, or under a line.

use ggboard_editor::{Editor, Picture, Point, Tool};

use crate::app::{App, Busy};
use crate::jobs::{Detected, Job};
use crate::worker::{self, Background};

/// Replaces the tiles with those found in the picture.
pub(crate) fn detect(app: &'static App) {
    app.work(Busy::Detecting, async move {
        let Some(picture) = app.picture_now() else { return };
        let (words, answer) = (app.words(), search(app, &picture, Vec::new()).await);
        if app.picture_now().as_ref() != Some(&picture) {
            return;
        }
        app.doubted.set(Some(picture).filter(|_| !answer.as_ref().is_ok_and(|it| it.found.is_sure)));
        match answer {
            Err(why) => app.error.set(Some(why)),
            Ok(Detected { found, .. }) if found.tiles.is_empty() => app.fail(words.found_nothing, &[]),
            Ok(Detected { found, width, height }) => {
                app.act(|editor| {
                    editor.set_tool(Tool::Edit);
                    editor.lay_detected(&found, width, height);
                });
                let sentence = match found.path_len {
                    _ if app.editor().threatened().is_some() => return,
                    _ if !found.is_sure => words.found_unsure,
                    on_path if on_path < found.tiles.len() => words.found_some_path,
                    _ => words.found_path,
                };
                app.tell(sentence, &[&found.tiles.len(), &found.path_len]);
            }
        }
    });
}

/// Lays tiles along the line that has been drawn: on the cells under it, or evenly where there are none to see.
pub(crate) fn trace(app: &'static App) {
    let Some(line) = app.act(Editor::take_line) else { return };
    let shelf = app.document.get_clone_untracked().shelf();
    app.searched_line.set(line.points().collect());
    app.work(Busy::Detecting, async move {
        let (words, board) = (app.words(), app.document.get_clone_untracked());
        let share = |point: Point| [point.x / board.size().width, point.y / board.size().height];
        let answer = match board.picture() {
            Some(picture) => search(app, picture, line.points().map(share).collect()).await.map(Some),
            None => Ok(None),
        };
        app.searched_line.set(Vec::new());
        let now = app.document.get_clone_untracked();
        if (now.shelf(), now.open_index()) != (shelf, board.open_index())
            || app.picture_now().as_ref() != board.picture()
        {
            return;
        }
        let seen = answer.as_ref().ok().and_then(Option::as_ref).filter(|it| it.found.is_sure);
        let cells = seen.map(|it| board.placed(&it.found, it.width, it.height));
        let sentence = if cells.is_some() { words.traced_cells } else { words.traced_evenly };
        app.attempt(|editor| editor.lay_along(line, cells));
        app.doubted.set(None);
        let count = app.editor().traced_count();
        count.into_iter().for_each(|count| app.tell(sentence, &[&count]));
        answer.err().into_iter().for_each(|why| app.error.set(Some(why)));
    });
}

async fn search(app: &App, picture: &Picture, line: Vec<[f64; 2]>) -> Result<Detected, String> {
    let words = app.words();
    let job = Job::Detect { module: worker::module("detector").await.ok_or(words.detection_failed)?, line };
    // A Worker of its own, so that the memory for the pixels is given back.
    let answer: Option<Detected> =
        Background::default().ask(&job, picture.file()).await.ok_or(words.detection_failed)?;
    answer.ok_or_else(|| ggboard_app::language::fill(words.picture_damaged, &[&words.the_picture]))
}
