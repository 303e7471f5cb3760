//! Assembles the site: its pages and service worker, and folders named by their content so that browsers keep them for good.

mod art;
mod comments;
mod compress;
mod folder;
mod module;
mod offline;
mod shrink;
pub(crate) mod split;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

pub(crate) use self::{folder::Folder, module::Module};
use crate::{project::Project, toolchain::WasmToolchain};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quality {
    /// Quick to rebuild, for everyday work.
    Quick,
    /// As few bytes as we can, for players.
    Small,
}

/// The files that keep their names: each one's place in the site and in `ggboard-app/web`, and the way from there to
/// the site's root.
const PAGES: [(&str, &str); 5] = [
    ("index.html", ""),
    ("editor/index.html", "../"),
    ("manifest.json", ""),
    ("tunnel.html", ""),
    ("tunnel.css", ""),
];

const WORKER: &str = "sw.js";

/// The files of `ggboard-app/web` that both pages load.
const SHARED: [&str; 2] = ["style.css", "startup.js"];

/// Compiles `fresh`, takes the other modules as they were last built, and fills `out`.
pub(crate) fn build(project: &Project, quality: Quality, fresh: &[Module], out: &Path) -> Result<()> {
    let web = project.root.join("crates/ggboard-app/web");
    // The art comes first, so that a faulty model is reported before a long build and not after it.
    let mut parts = vec![("art", art::gather(&project.root)?), ("style", Folder::read(&web)?.only(&SHARED))];
    let toolchain = WasmToolchain::find(project)?;
    for module in fresh {
        module.compile(project, &toolchain, quality)?;
    }
    for module in Module::all() {
        parts.push((module.name(), module.gather(project, quality)?));
    }

    let mut site = Folder::default();
    let mut places = Vec::new();
    for (name, part) in parts {
        let part = comments::strip_all(&part);
        let place = format!("static/{name}-{}", part.hash());
        let bytes = part.get(&format!("{name}_bg.wasm")).map_or(0, <[u8]>::len);
        site.graft(&place, part);
        places.push((name, place, bytes));
    }
    let sources = Folder::read(&web)?;
    let text = |name: &str| {
        sources.get(name).map(String::from_utf8_lossy).with_context(|| format!("{name} is missing"))
    };
    let release = folder::short_hash([site.hash().as_bytes(), sources.hash().as_bytes()]);
    let worker = offline::worker(&text(WORKER)?, &release, &site);
    site.insert(WORKER, comments::strip(WORKER, &worker).unwrap_or(worker).into_bytes());
    for (page, to_root) in PAGES {
        let mut html = text(page)?.replace("{{release}}", &release);
        let mut on_demand = Vec::new();
        for (name, place, bytes) in &places {
            if Module::all()
                .iter()
                .any(|module| module.is_on_demand(to_root.is_empty()) && module.name() == *name)
            {
                on_demand.push(format!(r#"data-{name}="{to_root}{place}" data-{name}-bytes="{bytes}""#));
            }
            html = html.replace(&format!("{{{{{name}}}}}"), &format!("{to_root}{place}"));
            html = html.replace(&format!("{{{{{name}_bytes}}}}"), &bytes.to_string());
        }
        // `ggboard serve` turns a `content="./` into an absolute address, which link previews need.
        html = html.replace("{{on_demand}}", &on_demand.join(" ")).replace("{{site}}", "./");
        ensure!(!html.contains("{{"), "{page} has a placeholder that the build does not know");
        site.insert(page, comments::strip(page, &html).unwrap_or(html).into_bytes());
    }
    compress::add_copies(&mut site, quality, &project.target.join("site-cache"))?;
    site.insert(
        "config.json",
        b"{ \"signaling\": null, \"peerjs\": null, \"ice_servers\": [], \"public_url\": null }\n".to_vec(),
    );

    clear(out)?;
    site.write(out).with_context(|| format!("could not write the site to {}", out.display()))
}

/// Fills `out` with a site that was built before.
pub(crate) fn copy(from: &Path, out: &Path) -> Result<()> {
    let site = Folder::read(from)?;
    ensure!(
        site.get("index.html").is_some(),
        "{} holds no site: `cargo xtask pages` makes one",
        from.display()
    );
    clear(out)?;
    site.write(out)
}

/// Removes an earlier site, and refuses a folder that holds anything else.
fn clear(out: &Path) -> Result<()> {
    if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        ensure!(
            out.join("config.json").is_file() && out.join("static").is_dir(),
            "{} is neither empty nor an earlier site: name another folder",
            out.display()
        );
        fs::remove_dir_all(out)?;
    }
    Ok(())
}
