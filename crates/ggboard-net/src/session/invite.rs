//! From an invite link to a room's code and its signaling server.

use std::{fmt::Display, time::Duration};

use ureq::http::Uri;

use super::Session;
use crate::{CodeError, Device, Peer, Profile, RoomCode, SecretKey, code};

const CONFIG_TIMEOUT: Duration = Duration::from_secs(5);

/// The text is no invite link, or leads to a site that is set up wrongly.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InviteError(String);

fn no_link(why: impl Display) -> InviteError {
    InviteError(format!("this is not an invite link, such as https://games.example/?room=K7MPQ2: {why}"))
}

impl Session {
    /// Starts to join the room of an invite link, under a new key. Not available in a browser.
    ///
    /// The link may stand in a message, and be mangled as chat programs do.
    /// It blocks for up to five seconds, to read the site's `config.json`, which may name a signaling
    /// server elsewhere, or a PeerJS broker. Whether the room lets it in is reported by [`Session::next`].
    ///
    /// # Errors
    ///
    /// If the link has no site or no room code, or the site names a broker and its `ice_servers` cannot be read.
    pub fn join(invite_link: &str, profile: Profile) -> Result<Self, InviteError> {
        let (site, code) = parse(invite_link)?;
        let config = config(&site).unwrap_or_default();
        let address = |key: &str| config[key].as_str().filter(|address| !address.is_empty());
        let device = Device::random(SecretKey::random(), profile).guest_only();
        let peer = Peer::join(Self::now(), device, code);
        Ok(match address("peerjs") {
            Some(broker) => Self::through_broker(peer, broker, &config["ice_servers"].to_string())
                .ok_or_else(|| {
                    InviteError(format!("`ice_servers` in {site}config.json is not a list of servers"))
                })?,
            None => Self::new(peer, address("signaling").unwrap_or(&site)),
        })
    }
}

/// The site's root, with its trailing slash, and the code.
fn parse(text: &str) -> Result<(String, RoomCode), InviteError> {
    // As little is unescaped as it takes, since the site's path may have escapes of its own.
    let page = code::unescapings(text).find_map(|text| page_in(&text));
    let page = page.as_deref().unwrap_or(text.trim());
    let uri: Uri = page.parse().map_err(|_| no_link("it is no web address"))?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority()) else {
        return Err(no_link("it does not begin with http:// or https://"));
    };
    let code = RoomCode::in_link(text).ok_or_else(|| no_link(CodeError))?;
    let folder = match uri.path().rsplit_once('/') {
        Some((folder, file)) if file.to_ascii_lowercase().ends_with(".html") => folder,
        _ => uri.path(),
    };
    Ok((format!("{scheme}://{host}{}/", folder.trim_end_matches('/')), code))
}

/// The address to which the `room` parameter belongs, inside a message or inside a redirector's link.
fn page_in(text: &str) -> Option<String> {
    let small = text.to_ascii_lowercase();
    code::room_parameters(&small).find_map(|(before, _)| {
        let before = &before[..before.rfind('?').or_else(|| before.rfind('#'))?];
        let start = before.rfind("http://").max(before.rfind("https://"))?;
        let page = text[start..before.len()].split(['?', '#']).next()?;
        Some(page.replace('\\', "").trim_end().replace(' ', "%20"))
    })
}

fn config(site: &str) -> Option<serde_json::Value> {
    super::platform::prepare_tls();
    // No proxy, since the WebSocket that follows uses none.
    let agent =
        ureq::Agent::config_builder().timeout_global(Some(CONFIG_TIMEOUT)).proxy(None).build().new_agent();
    let text = agent.get(format!("{site}config.json")).call().ok()?.body_mut().read_to_string().ok()?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()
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
    fn a_mangled_link_gives_the_same() {
        for link in [
            "https://games.example/My%20Games/?room=K7MPQ2/",
            "Come! <https://games.example/My%20Games/?room=K7MPQ2>, it’s on.",
            "See https://other.example/?a=b and [this](https://games.example/My%20Games/?room=k7m pq2).",
            "Https://games.example/My Games/INDEX.HTML?ROOM=K7MPQ2",
            "https://games.example/My%20Games?lang=pt&amp;room=K7MPQ2#top",
            "https://games.example/My%20Games/?from=https://chat.example/&room=K7MPQ2?utm_source=chat",
            "https://games.example/My%20Games/#/?room=K7MPQ2",
            "https://games.example/My%20Games/\\?room\\=K7MPQ2",
            "https://games.example/My%20Games/%3Froom%3DK7MPQ2",
            "https://chat.example/out?to=https%3A%2F%2Fgames.example%2FMy%2520Games%2F%3Froom%3DK7MPQ2&h=A1B2C3",
        ] {
            let site = "https://games.example/My%20Games/".to_owned();
            assert_eq!(parse(link), Ok((site, "K7MPQ2".parse().unwrap())), "{link}");
        }
    }

    #[test]
    fn a_bare_code_and_a_link_without_one_are_refused() {
        for text in ["K7MPQ2", "https://games.example/", "ftp://games.example/?room=K7MPQ2", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
