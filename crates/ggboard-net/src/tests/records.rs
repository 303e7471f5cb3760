//! The record of a finished game is whole on every device, whoever came and went.

use ggboard_rules::{Seat, Step};

use super::formats::{BOARD_PACK_1, SAVED_GAME_1, tab_of_joao};
use super::lively::{rules, sided_board};
use super::script::{HOST, board_file, pack};
use super::world::World;
use crate::journal::STEP_BYTES;
use crate::{BoardPack, Command, Status};

#[test]
fn a_record_has_the_opener_the_house_rules_and_all_who_came_and_went() {
    let board = pack(&board_file(60, &[]));
    let mut world = World::lobby_on(&board, &["Ana", "Bo", "Cy"]);
    world.command(HOST, Command::SetHouseRules(rules(&board, true, true, 2)));
    // The second game is Bo's to open.
    for command in [Command::Start, Command::ReturnToLobby, Command::Start] {
        world.command(HOST, command);
    }
    let play = |world: &mut World| (0..15).for_each(|_| world.answer_once());
    play(&mut world);
    let di = world.enter("Di");
    play(&mut world);
    world.command(2, Command::Leave);
    world.close(1);
    world.run(15_000);
    play(&mut world);
    world.reopen(1);
    world.until(5_000, |world| world.status(1) == Status::Seated);
    assert_eq!(world.view(di).record(), None);
    world.finish(&[HOST, 1, di]);

    let (watcher, seat) = (world.watch("Eve"), |index| Seat::new(index).unwrap());
    let record = world.checked_record(watcher);
    let seatings: Vec<_> =
        record.steps().iter().filter(|step| !matches!(step, Step::Input(_))).copied().collect();
    assert_eq!(seatings, [Step::Join, Step::Remove(seat(2)), Step::Absent(seat(1)), Step::Back(seat(1))]);
    assert_eq!((record.first(), record.house_rules()), (seat(1), Some(rules(&board, true, true, 2))));
    assert!([HOST, 1, di].into_iter().all(|tab| world.checked_record(tab) == record));
}

#[test]
fn a_record_ends_with_the_win_whoever_leaves_afterwards() {
    let mut world = World::game_on(&sided_board(4), &["Ana", "Bo", "Cy"]);
    world.finish(&[0, 1, 2]);
    let record = world.checked_record(HOST);
    [1, 2].into_iter().for_each(|tab| world.command(tab, Command::Leave));
    world.run(100);
    assert_eq!(world.view(HOST).record(), Some(record));
}

#[test]
fn an_update_is_no_longer_late_in_a_game_than_early() {
    let mut world = World::game_on(&pack(&board_file(4_000, &[])), &["Ana", "Bo"]);
    let mut bytes_of_500_moves = || {
        let before = world.tabs[1].received;
        (0..500).for_each(|_| world.answer_once());
        world.tabs[1].received - before
    };
    let [_, early, _, late] = [(); 4].map(|()| bytes_of_500_moves());
    assert!(late < early + early / 20, "{early} bytes, then {late}");
}

#[test]
fn a_game_that_outgrows_its_journal_goes_on_without_a_record() {
    let mut world = World::game(&["Ana", "Bo"]);
    world.lengthen_journals(STEP_BYTES - 5);
    world.finish(&[HOST, 1]);
    assert_eq!([HOST, 1].map(|tab| world.saved_room(tab).history.journal), [None, None]);
}

#[test]
fn a_game_from_an_earlier_release_has_no_record_but_its_rematch_has() {
    let mut world = World::new(1);
    let tab = tab_of_joao(&mut world, SAVED_GAME_1, BoardPack::from_bytes(BOARD_PACK_1.to_vec()).unwrap());
    world.until(100, |world| world.status(tab) == Status::Seated);
    world.finish(&[tab]);
    assert_eq!(world.view(tab).record(), None);
    world.command(tab, Command::Rematch);
    world.finish(&[tab]);
    world.checked_record(tab);
}

impl World {
    /// Reloads everyone from a save whose journal has this many bytes.
    pub(super) fn lengthen_journals(&mut self, bytes: usize) {
        for tab in 0..self.tabs.len() {
            let mut room = self.saved_room(tab);
            room.history.journal.as_mut().unwrap().steps.resize(bytes, 0);
            self.close(tab);
            self.tabs[tab].saved = Some(crate::saved::to_bytes(&room, self.tabs[tab].stored_board.as_ref()));
        }
        (0..self.tabs.len()).for_each(|tab| self.reopen(tab));
        let is_in = |status| matches!(status, Status::Seated | Status::Watching);
        self.until(30_000, |world| (0..world.tabs.len()).all(|tab| is_in(world.status(tab))));
    }
}
