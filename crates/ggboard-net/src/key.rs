//! Keys, which are what a seat belongs to, and the few statements that they sign.

use std::fmt;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha512};

use crate::{RoomCode, codec};

/// A device's Ed25519 key. Whoever holds it holds the device's seats.
#[derive(Clone)]
pub struct SecretKey(SigningKey);

impl SecretKey {
    /// The key made of these bytes, which must come from a secure random source.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&bytes))
    }

    /// The bytes to store.
    pub fn to_bytes(&self) -> [u8; 32] {
        self.0.to_bytes()
    }

    pub(crate) fn public(&self) -> Key {
        Key(self.0.verifying_key().to_bytes())
    }

    pub(crate) fn sign(&self, statement: &Statement) -> Signature {
        let signature = self.0.sign(&statement.bytes());
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretKey(..)")
    }
}

/// The public half of a [`SecretKey`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key(pub(crate) [u8; 32]);

impl Key {
    pub(crate) fn signed(&self, statement: &Statement, Signature(r, s): &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_components(*r, *s);
        VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(&statement.bytes(), &signature).is_ok())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature(pub(crate) [u8; 32], pub(crate) [u8; 32]);

/// Random bytes to be signed, so that an old signature is of no use.
pub(crate) type Challenge = [u8; 16];

/// All that is ever signed. Each names its room, so that none can be replayed in another.
#[derive(Serialize)]
pub(crate) enum Statement {
    /// To the room: "I host this epoch."
    Term { code: RoomCode, epoch: u32, tab: u64 },
    /// To the server: "This socket is mine."
    Claim { code: RoomCode, challenge: Challenge },
    /// To a host: "This link is mine."
    Hello { code: RoomCode, host: Key, challenge: Challenge },
}

impl Statement {
    fn bytes(&self) -> Vec<u8> {
        codec::encode_with(self, b"ggboard")
    }
}

/// One key's spell as host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Term {
    pub(crate) epoch: u32,
    pub(crate) host: Key,
    /// Two tabs that resume one saved game would otherwise make the same term.
    pub(crate) tab: u64,
    pub(crate) signature: Signature,
}

impl Term {
    pub(crate) fn new(key: &SecretKey, code: RoomCode, epoch: u32, tab: u64) -> Self {
        Self { epoch, host: key.public(), tab, signature: key.sign(&Statement::Term { code, epoch, tab }) }
    }

    pub(crate) fn is_signed(&self, code: RoomCode) -> bool {
        self.host.signed(&Statement::Term { code, epoch: self.epoch, tab: self.tab }, &self.signature)
    }

    pub(crate) fn is_above(&self, other: &Self) -> bool {
        (self.epoch, self.host, self.tab) > (other.epoch, other.host, other.tab)
    }
}

/// The first `N` bytes of SHA-512, which the signatures bring into the page anyway.
pub(crate) fn digest<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let hash = Sha512::digest(bytes);
    std::array::from_fn(|index| hash[index])
}
