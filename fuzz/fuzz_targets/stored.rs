//! Any bytes as a saved game, a stored board or a board's public part: nothing panics, and what opens can be
//! played. Each is also given the hash that fits it, or no change would get past that check.
#![no_main]

use ggboard_net::{BoardPack, Command, Device, Pace, Peer, Profile, SavedGame, SecretKey};
use sha2::{Digest, Sha512};

const SAMPLE_BOARD: &[u8] = include_bytes!("../../crates/ggboard-net/samples/board-pack-v2.bin");

fn device() -> Device {
    let mut next = 1_u8;
    let entropy = move |bytes: &mut [u8]| {
        bytes.fill_with(|| {
            next = next.wrapping_mul(5).wrapping_add(1);
            next
        });
    };
    Device::new(SecretKey::from_bytes([1; 32]), Profile::new("Ana", "tank").unwrap(), entropy)
}

/// The saved game with its last eight bytes made the checksum of its body.
fn resealed(saved: &[u8]) -> Option<Vec<u8>> {
    let rest = saved.get(..saved.len().checked_sub(8)?)?;
    Some([rest, &Sha512::digest(rest.get(6..)?)[..8]].concat())
}

/// The stored board of a guest that fetched this public part, and no picture.
fn pack_around(public: &[u8]) -> Vec<u8> {
    let (length, hash) = ((public.len() as u32).to_be_bytes(), Sha512::digest(public));
    [b"\x02\xA3\x66public\x5A", &length[..], public, b"\x64hash\x58\x20", &hash[..32], b"\x68pictures\x80"]
        .concat()
}

/// What follows that field's name and length in a stored board, so that the samples make good seeds.
fn public_part(pack: &[u8]) -> Option<&[u8]> {
    pack.strip_prefix(b"\x02\xA4\x66public\x59")?.get(2..)
}

fn play(mut peer: Peer) {
    for now in (0..50).map(|step| step * 1_000) {
        peer.command(now, Command::Roll);
        while peer.poll_notice().is_some() {}
        peer.view();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(Ok(saved)) = resealed(bytes).map(|bytes| SavedGame::from_bytes(&bytes)) {
        play(Peer::resume(0, device(), saved, BoardPack::from_bytes(SAMPLE_BOARD.to_vec()).ok()));
    }
    let packs = [bytes.to_vec(), pack_around(public_part(bytes).unwrap_or(bytes))];
    for pack in packs.into_iter().flat_map(BoardPack::from_bytes) {
        assert_eq!(BoardPack::from_bytes(pack.as_bytes().to_vec()).unwrap().hash(), pack.hash());
        pack.file();
        let mut peer = Peer::create(0, device());
        let bot = Command::AddBot(Profile::new("Bot", "tank").unwrap());
        for command in [Command::SetBoard(pack), Command::SetPace(Pace::Instant), bot, Command::Start] {
            peer.command(0, command);
        }
        play(peer);
    }
});
