//! Fetches the room's board from the host, a window of chunks at a time: its public part, then the
//! pictures that this device lacks, those of the maps with pieces on them first.

use ggboard_rules::Tile;

use crate::allowance::Allowance;
use crate::codec::{self, Malformed};
use crate::link::Link;
use crate::local::Local;
use crate::pack::{BoardLabel, Part, Public};
use crate::pulse::earliest;
use crate::room::Room;
use crate::wire::link::{CHUNK_BYTES, ToHost};
use crate::{BoardHash, BoardPack, BoardStatus, Channel, LinkKind};

/// Chunks in flight on a data channel: 256 KiB fills 14 Mbit/s at 150 ms.
const DIRECT_WINDOW: usize = 16;

/// Chunks in flight on the relay, where a roll queues behind them.
const RELAY_WINDOW: usize = 4;

/// Milliseconds of allowance that a relayed chunk costs, and the ceiling: 640 KiB a second, which
/// keeps a host with a full room within the server's default limit.
const RELAYED_CHUNK_MS: (u64, u64) = (25, 1_000);

/// Milliseconds without a chunk after which the link is given up. Heartbeats cannot show that a chunk
/// was lost in the relay just as the link left it.
const STALLED_MS: u64 = 20_000;

/// It outlives links, so a download goes on where it stopped, even from a new host.
pub(super) struct Download {
    pub(super) label: BoardLabel,
    /// The public part, and once that has come, its pictures.
    parts: Vec<Part>,
    /// By part: its bytes once they are whole and checked, and until then none.
    done: Vec<Vec<u8>>,
    /// The place of the part on its way.
    next: Option<usize>,
    /// The board with the pictures that have come, once it has the first that is needed.
    pub(super) playable: Option<BoardPack>,
    /// What has come of the part on its way.
    bytes: Vec<u8>,
    /// Its chunks asked for on the present link, or received earlier.
    asked: usize,
    allowance: Allowance,
    /// When the allowance lets it ask again.
    resume_at: Option<u64>,
    /// When the next chunk is overdue.
    stalled_at: Option<u64>,
    unreadable: bool,
}

impl Download {
    pub(super) fn new(label: BoardLabel) -> Self {
        Self {
            label,
            parts: vec![label.public],
            done: vec![Vec::new()],
            next: Some(0),
            playable: None,
            bytes: Vec::new(),
            asked: 0,
            allowance: Allowance::default(),
            resume_at: None,
            stalled_at: None,
            unreadable: false,
        }
    }

    pub(super) fn status(&self) -> BoardStatus {
        let received = self.done.iter().map(Vec::len).sum::<usize>() + self.bytes.len();
        let received = u32::try_from(received).unwrap_or(u32::MAX);
        match self.unreadable {
            true => BoardStatus::Unreadable,
            false => {
                BoardStatus::Loading { hash: self.label.public.hash, received, total: self.label.bytes() }
            }
        }
    }

    /// The part on its way.
    fn part(&self) -> Option<Part> {
        Some(self.parts[self.next?])
    }

    fn received(&self) -> usize {
        self.bytes.len() / CHUNK_BYTES
    }

    /// Forgets what was asked on a link that has ended.
    pub(super) fn lose_link(&mut self) {
        (self.asked, self.resume_at, self.stalled_at) = (0, None, None);
    }

    pub(super) fn due(&self) -> Option<u64> {
        earliest(&[self.resume_at, self.stalled_at])
    }

    /// Breaks off a link that has stopped delivering.
    pub(super) fn check(&self, now: u64, link: &mut Link) {
        if self.stalled_at.is_some_and(|at| now >= at) {
            link.break_off();
        }
    }

    /// Fills the window. Pictures wait for a data channel that is expected, and spare the server.
    pub(super) fn ask(&mut self, local: &mut Local, link: &mut Link, expects_direct: bool) {
        self.resume_at = None;
        let Some(part) = self.part().filter(|part| !expects_direct || *part == self.label.public) else {
            return;
        };
        let relayed = link.kind() == LinkKind::Relay;
        let window = if relayed { RELAY_WINDOW } else { DIRECT_WINDOW };
        let end = (self.received() + window).min((part.bytes as usize).div_ceil(CHUNK_BYTES));
        self.asked = self.asked.max(self.received());
        self.stalled_at = self.stalled_at.or(Some(local.now + STALLED_MS));
        while self.asked < end {
            if relayed && !self.allowance.spend(local.now, RELAYED_CHUNK_MS.0, RELAYED_CHUNK_MS.1) {
                self.resume_at = Some(local.now + RELAYED_CHUNK_MS.0 * RELAY_WINDOW as u64);
                return;
            }
            let fetch = ToHost::Fetch { part: part.hash, index: self.asked as u32 };
            link.send(local, Channel::Play, &codec::encode(&fetch));
            self.asked += 1;
        }
    }

    /// Takes a chunk. After the last, the board is the device's.
    pub(super) fn receive(
        &mut self,
        local: &mut Local,
        room: &Room,
        hash: BoardHash,
        index: u32,
        chunk: &[u8],
    ) -> Result<(), Malformed> {
        let Some(part) = self.part().filter(|part| part.hash == hash && index as usize == self.received())
        else {
            // Asked for before the board changed.
            return Ok(());
        };
        let missing = part.bytes as usize - self.bytes.len();
        codec::require(chunk.len() == missing.min(CHUNK_BYTES))?;
        self.bytes.reserve_exact(missing);
        self.bytes.extend_from_slice(chunk);
        (local.unseen, self.stalled_at) = (true, None);
        if chunk.len() < missing {
            return Ok(());
        }
        let bytes = std::mem::take(&mut self.bytes);
        codec::require(BoardHash::of(&bytes) == hash)?;
        self.asked = 0;
        self.unreadable = self.complete_part(local, room, bytes).is_none();
        Ok(())
    }

    /// Goes on to the next part that this device lacks. `None` if the parts make no board.
    fn complete_part(&mut self, local: &mut Local, room: &Room, bytes: Vec<u8>) -> Option<()> {
        self.done[self.next.take()?] = bytes;
        if let [public] = &self.done[..] {
            let pictures = Public::read(public)?.pictures();
            let announced =
                pictures.iter().map(|picture| picture.bytes).sum::<u32>() == self.label.picture_bytes;
            for part in announced.then_some(pictures)? {
                let held = local.pack.as_ref().and_then(|pack| pack.part(part.hash));
                self.done.push(held.unwrap_or_default().to_vec());
                self.parts.push(part);
            }
        }
        let pack = BoardPack::of_parts(&self.done)?;
        let lacking = |map| {
            let place = self.parts.iter().position(|part| Some(part.hash) == pack.picture_hash(map));
            place.filter(|&place| self.done[place].is_empty())
        };
        let needed = maps_in_play(room, &pack);
        let any = self.done.iter().position(Vec::is_empty);
        self.next = needed.iter().copied().find_map(lacking).or(any);
        if self.next.is_none() {
            local.keep_board(pack);
        } else if self.playable.is_some() || (pack.board().is_world() && lacking(needed[0]).is_none()) {
            self.playable = Some(pack);
        }
        Some(())
    }
}

/// The maps that pieces are on, that of the seat whose turn it is first, and last that of the start.
fn maps_in_play(room: &Room, pack: &BoardPack) -> Vec<usize> {
    let board = room.board(Some(pack)).unwrap_or(pack.board());
    let mut tiles = Vec::new();
    if let Some(game) = room.game_on(board) {
        for seat in game.active().into_iter().chain(game.seats()) {
            tiles.extend(game.pieces(board, seat));
        }
    }
    tiles.push(board.start());
    tiles.into_iter().map(|tile| board.tile(tile).map_or(0, Tile::map)).collect()
}
