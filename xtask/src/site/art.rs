//! Gathers the models and the compiled boards, and refuses a model that would be drawn without its files.

use std::path::Path;

use anyhow::{Context, Result, bail};
use ggboard_net::{BoardPack, Ground};
use serde_json::Value;

use super::Folder;

pub(super) fn gather(root: &Path) -> Result<Folder> {
    let mut art = Folder::read(&root.join("assets"))?;
    check_models(&art)?;
    art.graft("boards", with_packs(Folder::read(&root.join("boards"))?)?);
    Ok(art)
}

/// Compiles each built-in board, so that the play page opens it without the reader of files.
fn with_packs(mut boards: Folder) -> Result<Folder> {
    let index = boards.get("index.json").context("boards/index.json is missing")?;
    for entry in serde_json::from_slice::<Vec<Value>>(index).context("boards/index.json")? {
        let id = entry["id"].as_str().context("boards/index.json: a board has no id")?;
        let name = format!("{id}/{id}.json");
        let file = boards.get(&name).with_context(|| format!("boards/{name} is missing"))?;
        let pack =
            BoardPack::new(file, Ground::BuiltIn(id.to_owned())).with_context(|| format!("boards/{name}"))?;
        boards.insert(&format!("{id}/{id}.pack"), pack.as_bytes().to_vec());
    }
    Ok(boards)
}

fn check_models(assets: &Folder) -> Result<()> {
    let list = assets.get("models/characters.json").unwrap_or(b"[]");
    let characters: Vec<Value> = serde_json::from_slice(list).context("assets/models/characters.json")?;
    for character in characters {
        let id = character["id"].as_str().context("assets/models/characters.json: a character has no id")?;
        let folder = format!("models/{id}");
        let model = format!("{id}.obj");
        for needed in [model.as_str(), "portrait.webp"] {
            if assets.get(&format!("{folder}/{needed}")).is_none() {
                bail!("assets/{folder}/{needed} is missing, though characters.json lists {id}");
            }
        }
        for material in named_files(assets, &folder, &model, "mtllib")? {
            named_files(assets, &folder, &material, "map_Kd")?;
        }
    }
    Ok(())
}

/// The files that `keyword` lines of `file` name, each of which must lie beside it.
fn named_files(assets: &Folder, folder: &str, file: &str, keyword: &str) -> Result<Vec<String>> {
    let text = String::from_utf8_lossy(assets.get(&format!("{folder}/{file}")).unwrap_or_default());
    let mut names = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let Some((word, name)) = line.trim().split_once(char::is_whitespace) else { continue };
        let name = name.trim();
        if word != keyword {
            continue;
        }
        let place = format!("assets/{folder}/{file}, line {number}");
        if let Some((_, bare)) = name.rsplit_once(['/', '\\']) {
            bail!("{place}: `{name}` is a path. Put the file beside the model and write `{keyword} {bare}`");
        }
        if assets.get(&format!("{folder}/{name}")).is_none() {
            bail!("{place}: there is no `{name}` beside the model (letter case counts)");
        }
        names.push(name.to_owned());
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(material: &str) -> Result<()> {
        let mut assets = Folder::default();
        assets.insert("models/characters.json", br#"[{"id": "pawn"}]"#.to_vec());
        assets.insert("models/pawn/pawn.obj", b"mtllib pawn.mtl\r\nv 0 0 0\r\n".to_vec());
        assets.insert("models/pawn/pawn.mtl", material.into());
        assets.insert("models/pawn/pawn.png", Vec::new());
        assets.insert("models/pawn/portrait.webp", Vec::new());
        check_models(&assets)
    }

    #[test]
    fn a_texture_beside_its_model_is_accepted() {
        assert!(check("newmtl wood\nmap_Kd pawn.png\n").is_ok());
    }

    #[test]
    fn a_texture_under_a_windows_path_is_named_with_its_fault() {
        assert_eq!(
            check("newmtl wood\nmap_Kd C:\\art\\My Pawn.png\n").unwrap_err().to_string(),
            "assets/models/pawn/pawn.mtl, line 2: `C:\\art\\My Pawn.png` is a path. \
             Put the file beside the model and write `map_Kd My Pawn.png`"
        );
    }

    #[test]
    fn a_missing_texture_is_named() {
        assert!(check("map_Kd Pawn.PNG").unwrap_err().to_string().contains("no `Pawn.PNG`"));
    }
}
