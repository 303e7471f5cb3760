//! Short-lived credentials for a coturn that shares a secret with us (its `use-auth-secret`).

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use sha1::Sha1;

/// A page gets its credentials once a socket, so they must outlast a long afternoon of games.
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

/// A TURN server to offer to pages.
pub struct Turn {
    /// Such as `turn:games.example:3478`.
    pub urls: Vec<String>,
    /// coturn's `static-auth-secret`.
    pub secret: String,
}

impl Turn {
    /// A user name, which is its own time of expiry, and the password for it.
    pub(crate) fn credentials(&self, now: SystemTime) -> (String, String) {
        let user = (now.duration_since(UNIX_EPOCH).unwrap_or_default() + LIFETIME).as_secs().to_string();
        let mac =
            Hmac::<Sha1>::new_from_slice(self.secret.as_bytes()).expect("HMAC takes a key of any length");
        let password = BASE64_STANDARD.encode(mac.chain_update(&user).finalize().into_bytes());
        (user, password)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_the_signed_time_of_expiry() {
        let turn = Turn { urls: Vec::new(), secret: "north".into() };
        // From `printf 1000043200 | openssl sha1 -hmac north -binary | base64`.
        let expected = ("1000043200".to_owned(), "hcK4CZOprPBbZPcdvmXJre/Migg=".to_owned());
        assert_eq!(turn.credentials(UNIX_EPOCH + Duration::from_secs(1_000_000_000)), expected);
    }
}
