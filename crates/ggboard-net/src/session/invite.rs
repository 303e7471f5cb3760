//! From an invite link to a room's code and its signaling server.

use std::time::Duration;

use ureq::http::Uri;

use super::Session;
use crate::{Device, Peer, Profile, RoomCode, SecretKey};

const CONFIG_TIMEOUT: Duration = Duration::from_secs(5);

/// The text is no invite link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not an invite link, such as https://games.example/?room=K7MPQ2: {0}")]
pub struct InviteError(String);

impl Session {
    /// Starts to join the room of an invite link, under a new key. Not available in a browser.
    ///
    /// It blocks for up to five seconds, to read the site's `config.json`, which may name a signaling
    /// server elsewhere. Whether the room lets it in is reported by [`Session::next`].
    ///
    /// # Errors
    ///
    /// If the link has no site or no room code.
    pub fn join(invite_link: &str, profile: Profile) -> Result<Self, InviteError> {
        let (site, code) = parse(invite_link)?;
        let signaling = configured_signaling(&site).unwrap_or(site);
        let device = Device::random(SecretKey::random(), profile).guest_only();
        Ok(Self::new(Peer::join(Self::now(), device, code), &signaling))
    }
}

/// The site's root, with its trailing slash, and the code.
fn parse(link: &str) -> Result<(String, RoomCode), InviteError> {
    let uri: Uri = link.trim().parse().map_err(|_| InviteError("it is no web address".into()))?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority()) else {
        return Err(InviteError("it does not begin with http:// or https://".into()));
    };
    let code = link.parse::<RoomCode>().map_err(|error| InviteError(error.to_string()))?;
    let folder = uri.path().trim_end_matches("index.html").trim_end_matches('/');
    Ok((format!("{scheme}://{host}{folder}/"), code))
}

fn configured_signaling(site: &str) -> Option<String> {
    super::platform::prepare_tls();
    // No proxy, since the WebSocket that follows uses none.
    let agent =
        ureq::Agent::config_builder().timeout_global(Some(CONFIG_TIMEOUT)).proxy(None).build().new_agent();
    let text = agent.get(format!("{site}config.json")).call().ok()?.body_mut().read_to_string().ok()?;
    let config: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    config["signaling"].as_str().filter(|address| !address.is_empty()).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_site_and_code() {
        for (link, site) in [
            ("http://192.168.1.5:8080/?room=K7MPQ2", "http://192.168.1.5:8080/"),
            (" https://games.example/a/b/?lang=pt&room=k7mpq2&view=2d\n", "https://games.example/a/b/"),
            ("https://games.example/a/index.html?room=K7MPQ2", "https://games.example/a/"),
        ] {
            assert_eq!(parse(link), Ok((site.to_owned(), "K7MPQ2".parse().unwrap())));
        }
    }

    #[test]
    fn a_bare_code_and_a_link_without_one_are_refused() {
        for text in ["K7MPQ2", "https://games.example/", "ftp://games.example/?room=K7MPQ2", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
