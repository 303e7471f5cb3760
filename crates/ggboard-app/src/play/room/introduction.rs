//! How a peer meets the others: at the site's server, or at a PeerJS broker, whose code only such a site fetches.
//! The code for data channels comes by itself too, since a guest is seated over the relay.

use ggboard_net::{Peer, Session};
use js_sys::JSON;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::hosting;
use crate::browser::{self, modules::RETRY_MS};
use crate::page::Page;
use crate::site::Site;

/// The longest that downloads wait for a guest's seat, and how often they look, in milliseconds.
const ENTERING_MS: u32 = 1_500;
const LOOK_MS: u32 = 30;

/// There is no session if the site's `ice_servers` cannot be read.
pub(super) type Introduce = fn(Peer, &Site) -> Option<Session>;

/// Waits for a guest who pressed Join before the program had come: on their line, any download would hold up the
/// messages that seat them.
pub(crate) async fn after_entering(page: Page) {
    for _ in 0..ENTERING_MS / LOOK_MS {
        if page.is_entering.get() {
            _ = browser::sleep(LOOK_MS).await;
        }
    }
}

/// Fetches both while the player types a name.
pub(crate) fn prefetch(page: Page) {
    browser::spawn(async move { _ = fetch(page).await });
    browser::spawn(async move {
        after_entering(page).await;
        while link_webrtc().await.is_err() {
            _ = browser::sleep(RETRY_MS).await;
        }
    });
}

#[wasm_split(webrtc, fallible)]
fn link_webrtc() -> Result<(), SplitLoaderError> {
    ggboard_net::link_webrtc();
    Ok(())
}

pub(super) async fn fetch(page: Page) -> Option<Introduce> {
    if page.site.is_brokered {
        hosting::in_time(Box::pin(through_broker())).await
    } else {
        Some(|peer, site| Some(Session::new(peer, &site.signaling)))
    }
}

#[wasm_split(broker, fallible)]
fn through_broker() -> Result<Introduce, SplitLoaderError> {
    Ok(|peer, site| {
        let ice_servers = JSON::stringify(&site.ice_servers).ok().and_then(|json| json.as_string());
        Session::through_broker(peer, &site.signaling, ice_servers.as_deref().unwrap_or("null"))
    })
}
