//! A room's whole state, which the host decides and every guest mirrors.

use std::collections::VecDeque;

use ggboard_rules::{Board, DiceTally, Event, Game, Phase};
use serde::{Deserialize, Serialize};

use crate::id::MemberId;
use crate::journal::Journal;
use crate::key::Key;
use crate::lineage::{Line, Parting};
use crate::roster::{MAX_MEMBERS, MAX_PLAYERS, Owner, Place, Roster};
use crate::{BoardHash, BoardPack, Entry, Happening, PlayerId, Stage, name};

/// Entries kept: some sixty turns, and under half a frame even with the longest names.
const HISTORY_ENTRIES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) roster: Roster,
    pub(crate) snapshot: Snapshot,
    pub(crate) history: History,
    /// The host's alone: the challenge in progress, as it is stored, for after a reload.
    pub(crate) bout: Vec<u8>,
}

/// The part of the state that is sent whole after every change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// Counts decisions. Only play advances it, so someone joining spoils no click.
    pub(crate) decision: u32,
    /// Counts the starts, rolls and choices of all the room's games. A turn that merely passes is none.
    pub(crate) moves: u32,
    /// Its seats are the roster's places, but for any that were added after it ended.
    pub(crate) game: Option<Game>,
    /// For each of the game's seats, what it has rolled.
    pub(crate) dice: Vec<DiceTally>,
    /// The members that are not connected, which are mostly fewer than those that are.
    pub(crate) away: Vec<MemberId>,
    /// In each team that has rolled, the member who last had the die.
    pub(crate) rollers: Vec<MemberId>,
    /// What the host will do unasked, and in how many milliseconds.
    pub(crate) wait: Option<(Wait, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wait {
    /// Open the next decision, once the move has been shown.
    Move,
    /// Play for a bot or an away seat.
    Bot,
    /// Play for an idle seat.
    Timer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    pub(crate) entries: VecDeque<Entry>,
    pub(crate) last_number: u32,
    /// Of the whole game, unless that outgrew it or comes from a save without one.
    pub(crate) journal: Option<Journal>,
}

impl History {
    /// Numbers an entry and keeps it, unless it is a single step: those only drive animation.
    pub(crate) fn record(&mut self, mut entry: Entry) -> Entry {
        self.last_number = self.last_number.wrapping_add(1);
        entry.number = self.last_number;
        if !matches!(entry.what, Happening::Played(Event::Stepped { .. })) {
            if self.entries.len() >= HISTORY_ENTRIES {
                self.entries.pop_front();
            }
            self.entries.push_back(entry.clone());
        }
        entry
    }

    /// Adds to the journal, which is given up once it is too long to send.
    pub(crate) fn extend_journal(&mut self, steps: &[u8]) {
        self.journal.iter_mut().for_each(|journal| journal.steps.extend(steps));
        self.journal.take_if(|journal| !journal.is_sound());
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.entries.len() <= HISTORY_ENTRIES
            && self.journal.as_ref().is_none_or(Journal::is_sound)
            && self.entries.iter().all(|entry| name::is_plain(&entry.name))
    }
}

impl Snapshot {
    pub(crate) fn is_moving(&self) -> bool {
        matches!(self.wait, Some((Wait::Move, _)))
    }

    /// Whether a snapshot from a host or from storage is one of this roster's.
    pub(crate) fn fits(&self, roster: &Roster) -> bool {
        if self.away.len().max(self.rollers.len()) > MAX_MEMBERS {
            return false;
        }
        let Some(game) = &self.game else { return self.dice.is_empty() };
        let (seats, places) = (game.players(), roster.places.len());
        let named = game.active().or(game.winner()).is_some_and(|seat| seat.index() < seats);
        let seated = seats == places || (seats < places && game.winner().is_some());
        named && seated && seats <= MAX_PLAYERS && self.dice.len() == seats && roster.board.is_some()
    }
}

impl Room {
    pub(crate) fn new(roster: Roster) -> Self {
        Self { roster, snapshot: Snapshot::default(), history: History::default(), bout: Vec::new() }
    }

    pub(crate) fn stage(&self) -> Stage {
        let Some(game) = &self.snapshot.game else { return Stage::Lobby };
        let winner = game.winner().and_then(|seat| self.roster.places.get(seat.index()));
        winner.map_or(Stage::Playing, |place| Stage::Won(place.id))
    }

    /// Whether a room from another device or from storage keeps the promises that a view makes.
    pub(crate) fn is_sound(&self) -> bool {
        self.roster.is_sound() && self.history.is_sound() && self.snapshot.fits(&self.roster)
    }

    /// Whether nobody may play, or be played for.
    pub(crate) fn is_held(&self) -> bool {
        self.roster.paused || self.roster.board_lost
    }

    pub(crate) fn line(&self) -> Line<'_> {
        Line(&self.roster.lineage, self.snapshot.moves)
    }

    /// How another copy of this room stands to it, if that one has a game with moves that are missing here.
    pub(crate) fn parting(&self, other: &Self) -> Option<Parting> {
        // With teams there is one host, and no other line of play.
        other
            .snapshot
            .game
            .as_ref()
            .filter(|_| !other.roster.has_teams())
            .and(self.line().parting(other.line()))
    }

    /// The place whose turn it is.
    pub(crate) fn active(&self) -> Option<&Place> {
        self.roster.places.get(self.snapshot.game.as_ref()?.active()?.index())
    }

    /// Whether the game waits for verdicts or places, which only the host gives.
    pub(crate) fn waits_for_host(&self) -> bool {
        self.snapshot
            .game
            .as_ref()
            .is_some_and(|game| matches!(game.phase(), Phase::Question { .. } | Phase::Challenge { .. }))
    }

    /// The member that plays the turn. In a team that is the next one present after the last who did, or else the host.
    pub(crate) fn roller(&self) -> Option<MemberId> {
        let place = self.active()?;
        match place.owner {
            Owner::Member(member) => Some(member),
            Owner::Bot | Owner::Gone => None,
            Owner::Team => {
                let team = self.roster.members.iter().filter(|member| member.team == Some(place.id));
                let team = team.map(|member| member.id);
                let last = team.clone().find(|id| self.snapshot.rollers.contains(id));
                let present = team.filter(|id| !self.snapshot.away.contains(id));
                present.min_by_key(|&id| (Some(id) <= last, id)).or(self.roster.id_of(self.roster.term.host))
            }
        }
    }

    /// What a guest in a room with teams keeps: enough to come back, and nothing about any other pupil.
    pub(crate) fn without_classmates(&self, own: Key) -> Self {
        let Self { mut roster, mut snapshot, .. } = self.clone();
        roster.members.retain(|member| [own, roster.term.host].contains(&member.key));
        (roster.barred, roster.unwelcome, snapshot.away, snapshot.rollers) = Default::default();
        Self { snapshot, ..Self::new(roster) }
    }

    pub(crate) fn is_present(&self, member: MemberId) -> bool {
        self.roster.member(member).is_some() && !self.snapshot.away.contains(&member)
    }

    pub(crate) fn is_connected(&self, owner: Owner) -> bool {
        match owner {
            Owner::Member(member) => self.is_present(member),
            Owner::Bot | Owner::Team => true,
            Owner::Gone => false,
        }
    }

    /// The pack, if it is this room's board.
    pub(crate) fn own<'a>(&self, pack: Option<&'a BoardPack>) -> Option<&'a BoardPack> {
        pack.filter(|pack| self.roster.board == Some(pack.label()))
    }

    /// The board that the room plays on, house rules included, if this pack is the room's.
    pub(crate) fn board<'a>(&self, pack: Option<&'a BoardPack>) -> Option<&'a Board> {
        self.own(pack)?.board_under(self.roster.house_rules)
    }

    /// Says whether this is the room's board, by any of its names or by the `source` that a saved game
    /// gives. If so the room names it as the wire does from here on, since a room from storage may have a
    /// name for it that only this device knows.
    pub(crate) fn adopt(&mut self, pack: &BoardPack, source: Option<BoardHash>) -> bool {
        let Some(label) = &mut self.roster.board else { return false };
        let name = label.public.hash;
        let is_own = name == pack.label().public.hash
            || pack.source().is_some_and(|own| own == name || Some(own) == source);
        if is_own {
            *label = pack.label();
        }
        is_own
    }

    /// The game, if there is one and it can be played on this board.
    pub(crate) fn game_on(&self, board: &Board) -> Option<&Game> {
        self.snapshot.game.as_ref().filter(|game| game.fits(board))
    }

    /// Whether a device that holds this pack has all that it takes to host.
    pub(crate) fn can_be_hosted_with(&self, pack: Option<&BoardPack>) -> bool {
        match self.board(pack) {
            Some(board) => self.snapshot.game.is_none() || self.game_on(board).is_some(),
            None => self.roster.board.is_none(),
        }
    }

    /// An entry about a player, not yet numbered.
    pub(crate) fn entry(&self, player: PlayerId, what: Happening) -> Entry {
        let name = self.roster.place(player).map(|place| place.name.clone()).unwrap_or_default();
        Entry { number: 0, player: Some(player), name, what }
    }

    /// The entry for an event, by the seats as they are now.
    pub(crate) fn entry_for(&self, event: Event) -> Option<Entry> {
        Some(self.entry(self.roster.places.get(event.seat().index())?.id, Happening::Played(event)))
    }
}
