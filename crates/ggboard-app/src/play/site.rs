//! What the site says about itself: its server, its address, its characters and its boards.

use ggboard_app::language::Language;
use ggboard_net::RoomCode;
use wasm_bindgen::JsValue;

use crate::browser::device::download_json;
use crate::browser::{self, address, early, property};
use crate::model::reach::{self, Reach};

const CONFIG: &str = "config.json";

pub(crate) struct Site {
    /// The folder of boards and models.
    art: String,
    /// This page's address as others reach it, without a query. It ends in `index.html` if it was opened so,
    /// since some hosts refuse an address that ends in `/`.
    home: String,
    pub(crate) reach: Reach,
    /// The address of the server, or of the PeerJS broker in its place.
    pub(crate) signaling: String,
    pub(crate) is_brokered: bool,
    /// For a broker, which names none.
    pub(crate) ice_servers: JsValue,
    /// Never empty.
    pub(crate) characters: Vec<Item>,
    /// Never empty. The first is a new room's.
    pub(crate) boards: Vec<Item>,
}

/// A character or a built-in board.
pub(crate) struct Item {
    pub(crate) id: String,
    names: JsValue,
}

impl Item {
    pub(crate) fn name(&self, language: Language) -> String {
        property(&self.names, language.code()).as_string().unwrap_or_else(|| self.id.clone())
    }
}

impl Site {
    /// Reads three small files, which the page has had preloaded. The error names one that did not come.
    pub(crate) async fn load() -> Result<Self, String> {
        let art = browser::find("body").and_then(|body| body.get_attribute("data-art")).unwrap_or_default();
        let config = early::site_config().await.map_err(|_| CONFIG)?;
        let configured = |key, default| {
            let text = property(&config, key).as_string().filter(|text| !text.is_empty());
            text.and_then(|text| address::resolve(&text)).or_else(|| address::resolve(default)).ok_or(key)
        };
        let home = configured("public_url", "")?;
        home.set_search("");
        home.set_hash("");
        let is_brokered = property(&config, "peerjs").is_truthy();
        Ok(Self {
            characters: items(format!("{art}/models/characters.json")).await?,
            boards: items(format!("{art}/boards/index.json")).await?,
            signaling: configured(if is_brokered { "peerjs" } else { "signaling" }, "./")?.href(),
            is_brokered,
            ice_servers: property(&config, "ice_servers"),
            reach: reach::of(&home.hostname()),
            home: home.href(),
            art,
        })
    }

    pub(crate) fn invite_link(&self, code: RoomCode) -> String {
        format!("{}?room={code}", self.home)
    }

    /// The character with this id, or the first: another page may know characters that this one does not.
    pub(crate) fn character(&self, id: &str) -> &Item {
        self.characters.iter().find(|character| character.id == id).unwrap_or(&self.characters[0])
    }

    pub(crate) fn portrait(&self, character: &str) -> String {
        format!("{}/models/{}/portrait.webp", self.art, self.character(character).id)
    }

    /// A file in a built-in board's folder.
    pub(crate) fn board_file(&self, id: &str, name: &str) -> String {
        format!("{}/boards/{id}/{name}", self.art)
    }
}

async fn items(url: String) -> Result<Vec<Item>, String> {
    let list = download_json(&url).await.unwrap_or(JsValue::FALSE);
    let item =
        |entry| Some(Item { id: property(&entry, "id").as_string()?, names: property(&entry, "name") });
    let items: Vec<_> = js_sys::Array::from(&list).iter().filter_map(item).collect();
    if items.is_empty() { Err(url) } else { Ok(items) }
}
