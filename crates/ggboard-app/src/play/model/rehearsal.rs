//! For tests: a real room on one device, on a pretend clock.

use ggboard_net::{BoardPack, Command, Device, Ground, Pace, Peer, Profile, SecretKey, View};
use ggboard_rules::Rng;

/// Tiles 0 to `last` in a line, each between the ends with `fields` added to it.
pub(crate) fn line(last: u32, fields: &str) -> String {
    let mut tiles = vec![r#"{"id":0,"x":0,"y":0,"type":"start","connections":[1]}"#.to_owned()];
    tiles.extend(
        (1..last).map(|id| format!(r#"{{"id":{id},"x":{id}0,"y":0,"connections":[{}]{fields}}}"#, id + 1)),
    );
    tiles.push(format!(r#"{{"id":{last},"x":{last}0,"y":0,"type":"finish"}}"#));
    format!("[{}]", tiles.join(","))
}

/// A board of version 2 with these fields in its `rules`.
pub(crate) fn ruled(rules: &str, tiles: &str) -> String {
    format!(r#"{{"version":2,"rules":{{{rules}}},"tiles":{tiles}}}"#)
}

pub(crate) struct Rehearsal {
    pub(crate) peer: Peer,
    pub(crate) pack: BoardPack,
    pub(crate) now: u64,
    /// Whether views give every player the same colour, as a team would have.
    pub(crate) one_colour: bool,
}

impl Rehearsal {
    /// Ana and Bo, at the start of a game on `board`.
    pub(crate) fn new(board: &str, pace: Pace, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let entropy = move |bytes: &mut [u8]| bytes.fill_with(|| rng.next_u64() as u8);
        let device =
            Device::new(SecretKey::from_bytes([1; 32]), Profile::new("Ana", "duck").unwrap(), entropy);
        let pack = BoardPack::new(board.as_bytes(), Ground::Plain).unwrap();
        let mut peer = Peer::create(0, device);
        let second = Command::AddLocalPlayer(Profile::new("Bo", "cat").unwrap());
        for command in [Command::SetBoard(pack.clone()), Command::SetPace(pace), second, Command::Start] {
            peer.command(0, command);
        }
        Self { peer, pack, now: 0, one_colour: false }
    }

    pub(crate) fn view_at(&mut self, now: u64) -> View {
        self.now = now;
        self.peer.handle_timeout(now);
        let mut view = self.peer.view();
        if self.one_colour {
            view.players.iter_mut().for_each(|player| player.colour = 0);
        }
        view
    }

    /// Rolls, draws, or takes the last option on offer, if a decision is due.
    pub(crate) fn decide(&mut self) -> View {
        let decision = self.peer.view().game.and_then(|game| game.decision(self.pack.board()));
        let answer = decision.filter(|it| !it.is_chance()).and_then(|it| it.options().last());
        self.peer.command(self.now, Command::Answer(answer));
        self.peer.view()
    }
}
