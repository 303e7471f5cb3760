//! What one server allows, and what each client address has used of it.

use std::net::{IpAddr, Ipv6Addr};

use crate::allowance::Allowance;

/// Milliseconds' worth of wrong codes that may come at once. After a restart, every socket of a
/// school asks for a room that is not back yet.
const GUESS_BURST_MS: u64 = 10 * 60_000;

/// Milliseconds' worth of bytes that may come at once: by default, a 5 MB board for 50 guests.
pub(super) const RELAY_BURST_MS: u64 = 16_000;

/// Bytes that a message counts beyond its length, so that a flood of empty ones is limited too.
const MESSAGE_BYTES: u64 = 64;

/// The part of its address's bytes that one socket may use if it is not a host's: guests send little.
const GUEST_SHARE: u64 = 256;

/// The limits of a [`Registry`](super::Registry). The defaults leave room for a school of 2,000 behind
/// one address. An IPv6 address counts as its /64.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Open sockets in all.
    pub sockets: u32,
    /// Open sockets from one address.
    pub sockets_per_address: u32,
    /// Rooms in all, counting codes that are held for a lost host.
    pub rooms: u32,
    /// Rooms opened from one address, counted in the same way.
    pub rooms_per_address: u32,
    /// Unknown codes that one address may try a minute. Ten minutes' worth may come at once.
    pub guesses_per_minute: u32,
    /// Bytes that one address may send a second. Sixteen seconds' worth may come at once, and a
    /// guest's socket may use a 256th.
    pub relay_bytes_per_second: u32,
    /// Bytes in one message. Below 62 KiB, a long history cannot be relayed.
    pub frame_bytes: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            sockets: 50_000,
            sockets_per_address: 2_500,
            rooms: 50_000,
            rooms_per_address: 2_500,
            guesses_per_minute: 300,
            relay_bytes_per_second: 32 << 20,
            frame_bytes: 64 << 10,
        }
    }
}

impl Limits {
    fn guess_ns(&self) -> u64 {
        60_000_000_000 / u64::from(self.guesses_per_minute.max(1))
    }

    /// What a message costs its address.
    pub(super) fn message_ns(&self, bytes: usize) -> u64 {
        (bytes as u64 + MESSAGE_BYTES) * 1_000_000_000 / u64::from(self.relay_bytes_per_second.max(1))
    }

    /// What a message costs a socket that is not a host's.
    pub(super) fn guest_message_ns(&self, bytes: usize) -> u64 {
        self.message_ns(bytes).saturating_mul(GUEST_SHARE)
    }
}

/// One address's use of the server.
#[derive(Debug, Default)]
pub(super) struct Usage {
    pub(super) sockets: u32,
    pub(super) rooms: u32,
    pub(super) bytes: Allowance,
    guesses: Allowance,
}

impl Usage {
    /// Every socket pays for a guess before it learns whether its code is right, or being refused would
    /// itself tell.
    pub(super) fn pay_for_guess(&mut self, now: u64, limits: &Limits) -> bool {
        self.guesses.spend_ns(now, limits.guess_ns(), GUESS_BURST_MS)
    }

    pub(super) fn refund_guess(&mut self, limits: &Limits) {
        self.guesses.refund_ns(limits.guess_ns());
    }

    pub(super) fn is_idle(&self, now: u64) -> bool {
        self.sockets == 0
            && self.rooms == 0
            && self.bytes.paid_off_at().max(self.guesses.paid_off_at()) <= now
    }
}

/// The address that limits apply to. One home is given a whole /64.
pub(super) fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
        address => address,
    }
}
