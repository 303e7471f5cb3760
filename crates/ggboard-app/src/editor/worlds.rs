//! Has a world generated: a new one, or the one at hand from another seed.

use ggboard_editor::Document;

use crate::app::{App, Busy};
use crate::jobs::Job;
use crate::loading::any_seed;
use crate::shelving;
use crate::worker::{self, Background};

/// Begins a generated world; without a seed, a new one each time.
pub(crate) fn generate(app: &'static App, seed: Option<u32>) {
    if app.busy.get_untracked() == Some(Busy::Inventing) {
        return;
    }
    app.work(Busy::Inventing, async move {
        let seed = seed.unwrap_or_else(any_seed);
        let Some(world) = invent(app, seed, "").await else { return };
        shelving::begin(app, world);
        app.tell(app.words().generated, &[&seed]);
    });
}

/// Generates all that is not handmade anew, as a step to undo.
pub(crate) fn reseed(app: &'static App, seed: Option<u32>) {
    app.work(Busy::Inventing, async move {
        let (seed, old) = (seed.unwrap_or_else(any_seed), app.document.get_clone_untracked());
        let Some(mut world) = invent(app, seed, &old.export()).await else { return };
        let now = app.document.get_clone_untracked();
        if !now.is_same_board(&old) {
            return app.fail(app.words().changed_meanwhile, &[]);
        }
        world.set_shelf(now.shelf());
        world.turn_to(now.open_index());
        app.act(|editor| {
            editor.select(None);
            editor.change(|document| *document = world);
        });
        app.tell(app.words().reseeded, &[&seed]);
    });
}

async fn invent(app: &App, seed: u32, old: &str) -> Option<Document> {
    let invented = async {
        let job = Job::World { module: worker::module("worlds").await?, seed };
        Document::open(&Background::default().ask_for_file::<()>(&job, old.as_bytes()).await?.1).ok()
    };
    let world = invented.await;
    if world.is_none() {
        app.fail(app.words().inventing_failed, &[]);
    }
    world
}
