//! The home page's ways to play a challenge's game alone. The game brings its own screen.

use ggboard_app::element::html;
use ggboard_app::language::fill;
use ggboard_rules::Minigame;
use sycamore::prelude::*;
use sycamore::web::window;

use super::widgets::button;
use crate::browser::{self, modules};
use crate::page::Page;
use crate::words::ExtraWords;

pub(super) fn links(page: Page) -> View {
    let (language, wanted) = (page.language.get_untracked(), create_signal(None));
    let words = ExtraWords::of(language);
    let open = move |game: Minigame| {
        wanted.set(Some(game));
        browser::spawn(async move {
            let (loaded, title) = (modules::challenge(game).await, game.title(language.code()));
            // The player may have gone on meanwhile, to a room or to another game.
            if wanted.is_alive() && wanted.get_untracked() == Some(game) {
                wanted.set(None);
                match loaded {
                    Ok(loaded) => loaded.practise(language.code(), title),
                    Err(_) => page.complain(&fill(words.practice_failed, &[&title])),
                }
            }
        });
    };
    // After a reload, or Forward.
    let reopen = move || practised().into_iter().for_each(open);
    reopen();
    browser::listen(window().into(), "popstate", Box::new(move |_| reopen()));

    let link = |game: Minigame| {
        button("", move || open(game))
            .test_id("practice")
            .attr("data-game", game.id())
            .state_with("aria-busy", move || wanted.get() == Some(game))
            .text(game.title(language.code()))
    };
    html("div", "practise")
        .attr("role", "group")
        .attr("aria-labelledby", "practise")
        .child(html("p", "muted").attr("id", "practise").text(words.practise))
        .children(Minigame::all().map(link))
        .into()
}

/// The game that the present step of the browser's history stands for.
fn practised() -> Option<Minigame> {
    Minigame::with_id(&browser::property(&window().history().ok()?.state().ok()?, "practice").as_string()?)
}
