//! Keeps the list of problems and the forecast in step with the board.

use std::cell::Cell;
use std::rc::Rc;

use ggboard_app::element::effect;
use ggboard_app::language::{fill, isolated};
use ggboard_editor::Document;
use ggboard_editor::review::{self, Finding, Forecast, Topic};
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, is_small};
use crate::jobs::Job;
use crate::worker::Background;

/// Gives the Worker one board at a time. Those that are outdated before their turn are passed over.
#[derive(Default)]
struct Reviewer {
    worker: Background,
    is_working: Cell<bool>,
    is_outdated: Cell<bool>,
}

pub(crate) fn start(app: &'static App) {
    let reviewer: &'static Reviewer = Box::leak(Box::default());
    effect(move || {
        let document = app.settled.get_clone();
        app.players.track();
        reviewer.is_outdated.set(true);
        spawn_local(async move {
            // Checked here, a small board's problems appear in the same frame as the edit.
            if is_small(&document) {
                show(app, review::findings(&document.outline()));
            }
            if !reviewer.is_working.replace(true) {
                while reviewer.is_outdated.take() {
                    reviewer.review(app, app.settled.get_clone_untracked()).await;
                }
                reviewer.is_working.set(false);
            }
        });
    });
}

impl Reviewer {
    async fn review(&self, app: &App, document: Rc<Document>) {
        if !app.has_rested(&document).await {
            return;
        }
        let outline = document.outline();
        if !is_small(&document) {
            let findings = self.worker.ask(&Job::Findings, outline.as_bytes()).await;
            if self.is_outdated.get() {
                return;
            }
            // Without a Worker, a pause is better than problems that go unseen.
            show(app, findings.unwrap_or_else(|| review::findings(&outline)));
        }
        if !has_errors(&app.findings.get_clone_untracked()) {
            let job = Job::Forecast { players: app.players.get_untracked() };
            let forecast: Option<Option<Forecast>> = self.worker.ask(&job, outline.as_bytes()).await;
            if !self.is_outdated.get() {
                app.forecast.set(forecast.flatten().map(Rc::new));
            }
        }
    }
}

pub(crate) fn has_errors(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.is_error)
}

fn show(app: &App, findings: Vec<Finding>) {
    if has_errors(&findings) {
        app.forecast.set(None);
    }
    if *app.findings.get_clone_untracked() != *findings {
        app.findings.set(findings.into());
    }
}

/// A finding in the page's language, with advice in terms of the editor's tools where there is any.
pub(crate) fn finding_in_words(app: &App, finding: &Finding) -> String {
    let words = app.words();
    let caption = |id| isolated(app.document.get_clone_untracked().caption_of(id));
    let sentence = match finding.topic {
        Topic::NoStart => words.no_start,
        Topic::SecondStart => words.second_start,
        Topic::NoFinish => words.no_finish,
        Topic::DeadEnd => words.dead_end,
        Topic::Trap => words.trap,
        Topic::RepeatedId => words.repeated_id,
        Topic::UnknownTile => words.unknown_tile,
        Topic::UnclearSteps => words.unclear_steps,
        Topic::UnclearBounce => words.unclear_bounce,
        Topic::Unreachable => words.unreachable,
        Topic::ConnectionFromFinish => words.connection_from_finish,
        Topic::WrongDirection => words.wrong_direction,
        Topic::OutsidePicture => words.outside_picture,
        Topic::MissingPicture => words.missing_picture,
        Topic::LongGame => words.long_game,
        Topic::Other => &with_captions(
            app.language.get_untracked().pick(&finding.message, &finding.in_portuguese),
            words.tile_word,
            &caption,
        ),
    };
    match finding.tile {
        Some(id) => fill(words.on_tile, &[&caption(id), &sentence]),
        None => sentence.to_owned(),
    }
}

/// The checker speaks of a file, in which a tile is `word` and its id. Here it is what the board shows on it.
fn with_captions(message: &str, word: &str, caption: &dyn Fn(u32) -> String) -> String {
    let mut parts = message.split(word);
    let named = |part: &str| {
        let (id, rest) = part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
        [word, &id.parse().map_or_else(|_| id.to_owned(), caption), rest].concat()
    };
    parts.next().unwrap_or_default().to_owned() + &parts.map(named).collect::<String>()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_tile_within_a_message_is_called_by_its_caption() {
        let told = super::with_captions("sends side 1 to tile 14, and no tile is shared", "tile ", &|id| {
            format!("“{id}”")
        });
        assert_eq!(told, "sends side 1 to tile “14”, and no tile is shared");
    }
}
