//! How a valid board plays: its length, the spread of that, each seat's chance, and the heat map's switch.

use ggboard_app::board_svg::number;
use ggboard_app::element::{Element, derived, html, live, svg, when};
use ggboard_app::language::fill;
use ggboard_editor::review::{Forecast, SECONDS_A_TURN};
use ggboard_rules::Seat;
use sycamore::prelude::View;

use super::controls::{checkbox, select};
use crate::app::App;
use crate::words::Words;

pub(super) fn forecast(app: &'static App) -> View {
    let words = app.words();
    let section = move || {
        let most = derived(|| app.forecast.get_clone().map_or(Seat::MAX_COUNT, |it| it.most_players));
        let players = live(move || {
            let most = most.get();
            let counts = (1..=most).map(|count| (count, count.to_string().into())).collect();
            select(words.players, counts, move || app.players.get().min(most), |count| app.players.set(count))
                .into()
        });
        let has_landings = derived(|| app.forecast.get_clone().is_some_and(|it| !it.landings.is_empty()));
        let scale = html("p", "muted scale")
            .flag_with("hidden", move || !app.shows_heat.get() || !has_landings.get())
            .text(words.rarely)
            .child(html("span", ""))
            .text(words.often);
        html("section", "step forecast")
            .test_id("forecast")
            .child(html("div", "row").child(html("h2", "grow").text(words.forecast)).child(players))
            .child(live(move || {
                app.forecast.get_clone().map_or_else(View::new, |it| figures(words, &it).into())
            }))
            .child(when(
                move || has_landings.get(),
                || checkbox(words.heat_map, || app.shows_heat.get(), |shown| app.shows_heat.set(shown)),
            ))
            .child(scale)
    };
    when(|| app.forecast.with(Option::is_some), section)
}

fn figures(words: &'static Words, forecast: &Forecast) -> Element {
    let figure = |value: String, label: String| {
        html("p", "figure").child(html("strong", "").text(value)).text(" ").text(label)
    };
    let turns = forecast.mean_turns.map(|turns| figure(words.number(turns, 1), words.mean_turns.to_owned()));
    let minutes = forecast.minutes.map(|minutes| {
        figure(words.number(minutes, usize::from(minutes < 9.5)), fill(words.minutes, &[&SECONDS_A_TURN]))
    });
    let caveat = if forecast.may_never_end { words.may_never_end } else { words.too_long_to_tell };
    let caveat = (turns.is_none() || minutes.is_none()).then(|| html("p", "note").text(caveat));
    html("div", "stack")
        .child(html("div", "pair").children(turns).children(minutes))
        .children(caveat)
        .children((!forecast.bars.is_empty()).then(|| distribution(words, forecast)))
        .children((forecast.chances.len() > 1).then(|| chances(words, &forecast.chances)))
        .children(forecast.sample.map(|(games, error)| {
            html("p", "muted").text(fill(words.sampled, &[&games, &words.number(error * 100.0, 1)]))
        }))
}

fn distribution(words: &Words, forecast: &Forecast) -> Element {
    let tallest = forecast.bars.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let bar = |(index, chance): (usize, &f64)| format!("M{index}.1 1h.8v{}h-.8z", number(-chance / tallest));
    let chart = svg("svg", "")
        .attr("aria-hidden", "true")
        .attr("viewBox", format!("0 0 {} 1", forecast.bars.len()))
        .attr("preserveAspectRatio", "none")
        .child(svg("path", "").attr("d", forecast.bars.iter().enumerate().map(bar).collect::<String>()));
    let last = forecast.bars.len() * forecast.turns_a_bar;
    let ticks = [1, last.div_ceil(2), last].map(|turn| html("span", "").text(turn.to_string()));
    html("figure", "distribution")
        .child(
            html("figcaption", "muted").text(fill(words.distribution, &[&forecast.least_turns.unwrap_or(1)])),
        )
        .child(chart)
        .child(html("p", "muted").attr("aria-hidden", "true").children(ticks))
}

fn chances(words: &Words, chances: &[f64]) -> Element {
    let seats = (1..).zip(chances).map(|(seat, chance): (u32, _)| {
        html("li", "")
            .child(html("span", "muted").text(fill(words.seat, &[&seat])))
            .text(" ")
            .child(html("strong", "").text(words.number(chance * 100.0, 1) + "%"))
    });
    html("figure", "")
        .child(html("figcaption", "muted").text(words.chances))
        .child(html("ol", "chances").children(seats))
}
