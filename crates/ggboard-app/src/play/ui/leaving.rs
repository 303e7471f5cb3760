//! The ways to stop playing, or to make another stop. Each asks first where something would be lost.

use ggboard_net::{Command, PlayerId, Stage, View};
use sycamore::web::window;

use crate::browser::{self, address};
use crate::entry;
use crate::question::{Answer, Question};
use crate::room::state::Room;

fn own_seats(view: &View) -> usize {
    view.players.iter().filter(|player| player.mine).count()
}

fn has_a_stake(view: &View) -> bool {
    view.keeps_later_game
        || view.report().is_some()
        || (view.stage == Stage::Playing && (view.hosting || own_seats(view) > 0))
}

pub(super) fn leave(room: Room) {
    let (words, act) = (room.words(), Box::new(move || room.leave()));
    if !room.is(has_a_stake) {
        let others = |view: &View| view.players.iter().any(|player| !player.mine && !player.bot);
        return match room.view().is_some_and(|view| own_seats(&view) > 1 || (view.hosting && others(&view))) {
            true => room.page.ask(Question::new(words.quit_asked, words.quit_means, words.leave, act)),
            false => act(),
        };
    }
    let go_home = Box::new(move || entry::go_home(room.page));
    let means =
        if room.is(|view| view.report().is_some()) { words.leave_report_means } else { words.leave_means };
    let mut question = Question::new(words.leave_asked, means, words.leave_for_now, go_home);
    question.answers.push(Answer { test_id: "leave-for-good", label: words.leave_for_good, act });
    room.page.ask(question);
}

/// Back goes to the home page and keeps the seat. In a game it asks first.
pub(super) fn answer_back(room: Room) {
    address::take_step();
    let answer = move |_| match address::is_on_step() {
        true => {}
        false if room.is(has_a_stake) => {
            address::travel(1);
            leave(room);
        }
        false => entry::go_home(room.page),
    };
    browser::listen(window().into(), "popstate", Box::new(answer));
}

/// On the home page, the step that a room left behind must not cost a press of Back. That of practice is its own.
pub(super) fn pass_back_on() {
    let pass_on = |_| {
        if !address::is_on_step() && browser::find("dialog.practice").is_none() {
            address::travel(-1);
        }
    };
    browser::listen(window().into(), "popstate", Box::new(pass_on));
}

pub(super) fn ask(
    room: Room,
    [title, consequence, agree]: [&'static str; 3],
    name: String,
    command: Command,
) {
    let act = Box::new(move || room.send(command.clone()));
    room.page.ask(Question { name, ..Question::new(title, consequence, agree, act) });
}

pub(super) fn end_game(room: Room) {
    let words = room.extra_words();
    if room.is(|view| view.stage == Stage::Playing) {
        ask(
            room,
            [words.end_game_asked, words.end_game_means, words.end_game_agreed],
            String::new(),
            Command::ReturnToLobby,
        );
    } else {
        room.send(Command::ReturnToLobby);
    }
}

pub(super) fn watch(room: Room) {
    let words = room.extra_words();
    if room.is(|view| view.stage == Stage::Playing || own_seats(view) > 1) {
        let means =
            if room.is(|view| own_seats(view) > 1) { words.watch_means_all } else { words.watch_means };
        ask(room, [words.watch_asked, means, words.watch_agreed], String::new(), Command::Watch);
    } else {
        room.send(Command::Watch);
    }
}

/// Outside a game, a bot or a player on this device is one tap to add again.
pub(super) fn remove(room: Room, id: PlayerId) {
    let (words, shown) = (room.extra_words(), room.shown());
    let Some(player) = shown.by_id(Some(id)).map(|sitter| &sitter.player) else { return };
    let means = match player.bot || player.mine {
        true if room.is(|view| view.stage != Stage::Playing) => return room.send(Command::Remove(id)),
        true => words.remove_means_piece,
        false => words.remove_means,
    };
    ask(room, [words.remove_asked, means, words.remove_agreed], player.name.clone(), Command::Remove(id));
}

pub(super) fn remove_watcher(room: Room, id: u32, name: String) {
    let words = room.extra_words();
    ask(
        room,
        [words.remove_asked, words.remove_means, words.remove_agreed],
        name,
        Command::RemoveWatcher(id),
    );
}

/// A device's only seat goes when it is handed another.
pub(super) fn ask_for_seat(room: Room, id: PlayerId, name: String) {
    // Of other dice than the usual one, not every face is counted.
    let uncounted = room.pack().is_some_and(|pack| !pack.board().dice().is_usual());
    let has_moved =
        |view: &View| uncounted || view.players.iter().any(|player| player.mine && player.dice != [0; 6]);
    if room
        .view()
        .is_some_and(|view| view.stage == Stage::Playing && own_seats(&view) == 1 && has_moved(&view))
    {
        let words = room.extra_words();
        ask(
            room,
            [words.swap_asked, words.swap_means, room.words().ask_for_seat],
            name,
            Command::AskForSeat(id),
        );
    } else {
        room.send(Command::AskForSeat(id));
    }
}
