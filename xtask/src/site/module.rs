//! Compiles one of the wasm modules and gives it its JavaScript glue.

use std::{env, fs, path::PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use wasm_bindgen_cli_support::Bindgen;

use super::{Folder, Quality, folder::short_hash, shrink, split};
use crate::{
    project::{Project, Run},
    toolchain::{TARGET, WasmToolchain},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Module {
    Play,
    Editor,
    Scene,
    Reader,
    Saves,
    Hosting,
    Questions,
    Detector,
    Pdf,
    Worlds,
    Marbles,
    Gems,
    Duel,
}

impl Module {
    pub(crate) fn all() -> &'static [Self] {
        Self::value_variants()
    }

    /// Whether the play page, or else the editor, starts without it and loads it through `modules.js`.
    pub(super) fn is_on_demand(self, on_play_page: bool) -> bool {
        match self {
            Self::Play | Self::Editor => false,
            Self::Detector | Self::Pdf | Self::Worlds => !on_play_page,
            _ => true,
        }
    }

    pub(crate) fn is_challenge(self) -> bool {
        matches!(self, Self::Marbles | Self::Gems | Self::Duel)
    }

    fn is_of_the_app(self) -> bool {
        matches!(
            self,
            Self::Play | Self::Editor | Self::Reader | Self::Saves | Self::Hosting | Self::Questions
        )
    }

    fn is_built_for_speed(self) -> bool {
        matches!(self, Self::Marbles | Self::Detector)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Editor => "editor",
            Self::Scene => "scene",
            Self::Reader => "reader",
            Self::Saves => "saves",
            Self::Hosting => "hosting",
            Self::Questions => "questions",
            Self::Detector => "detector",
            Self::Pdf => "pdf",
            Self::Worlds => "worlds",
            Self::Marbles => "marbles",
            Self::Gems => "gems",
            Self::Duel => "duel",
        }
    }

    fn profile(self, quality: Quality) -> &'static str {
        match (self, quality) {
            // Unoptimised, the games' bots and physics are too slow to play.
            (Self::Marbles, _) | (Self::Detector, Quality::Small) => "physics",
            _ if self.is_challenge() => "web-dist",
            (Self::Scene, Quality::Quick) => "scene",
            (Self::Scene, Quality::Small) => "scene-dist",
            (_, Quality::Quick) => "web",
            (_, Quality::Small) => "web-dist",
        }
    }

    /// The words that make Cargo select this module.
    pub(crate) fn cargo_args(self, quality: Quality) -> String {
        let (name, profile) = (self.name(), self.profile(quality));
        let (package, feature) = match self {
            Self::Marbles | Self::Gems | Self::Duel => {
                let alone = format!("--no-default-features --features module,{name}");
                return format!("--package ggboard-challenges {alone} --bin challenge --profile {profile}");
            }
            Self::Scene => ("ggboard-scene", "bevy"),
            Self::Editor => ("ggboard-app", "editor"),
            Self::Detector | Self::Pdf | Self::Worlds => ("ggboard-pictures", name),
            Self::Questions => ("ggboard-app", "questions"),
            // With one feature they share their compiled dependencies, and each links only what it calls.
            Self::Play | Self::Reader | Self::Saves | Self::Hosting => ("ggboard-app", "play"),
        };
        format!("--package {package} --features {feature} --bin {name} --profile {profile}")
    }

    fn built(self, project: &Project, quality: Quality) -> PathBuf {
        project.target.join("site-modules").join(self.profile(quality)).join(self.name())
    }

    pub(super) fn compile(
        self,
        project: &Project,
        toolchain: &WasmToolchain,
        quality: Quality,
    ) -> Result<()> {
        let quality = if self.is_challenge() { Quality::Small } else { quality };
        let mut build = toolchain.cargo(project, &format!("rustc {}", self.cargo_args(quality)))?;
        if quality == Quality::Quick && self.is_of_the_app() {
            // So they share one build of their dependencies.
            build.arg("--all-features");
        }
        let mut flags = Vec::new();
        if quality == Quality::Small && self != Self::Scene {
            flags.extend(short_panic_paths());
        }
        if self.is_built_for_speed() {
            // Every browser that the pages admit has SIMD.
            flags.push("-Ctarget-feature=+simd128".to_owned());
        }
        if !flags.is_empty() {
            build.arg("--config").arg(format!("target.{TARGET}.rustflags={}", serde_json::json!(flags)));
        }
        if self == Self::Play {
            build.args(["--", split::RUSTC_FLAG]);
        }
        build.run()?;
        let binary = if self.is_challenge() { "challenge" } else { self.name() };
        let wasm =
            project.target.join(TARGET).join(self.profile(quality)).join(binary).with_extension("wasm");
        let built = self.built(project, quality);
        let wasm_opt = if quality == Quality::Small { toolchain.wasm_opt(project) } else { None };
        // What another wasm-opt made of it, or none, is not kept.
        let made_by = wasm_opt.map(|found| format!("{} {}", found.path.display(), found.version));
        let source = short_hash([&fs::read(&wasm)?, made_by.unwrap_or_default().as_bytes()]);
        if fs::read_to_string(built.join(".source")).is_ok_and(|last| last == source) {
            return Ok(());
        }

        // Made aside and moved in whole, so that an interrupted build leaves no half of a module.
        let draft = built.with_extension(std::process::id().to_string());
        let (mut input, mut parts) = (wasm.clone(), Vec::new());
        if self == Self::Play {
            input = wasm.with_file_name("play-rest.wasm");
            parts = split::cut(&wasm, &input, &draft, "play.js")?;
        }
        let is_sorted = self == Self::Play && wasm_opt.is_some();
        Bindgen::new()
            .input_path(&input)
            .out_name(self.name())
            // The parts share the module's memory, table and stack.
            .keep_lld_exports(!parts.is_empty())
            .web(true)?
            .omit_default_module_path(false)
            .typescript(false)
            // Names make a panic's trace readable, but Bevy's are larger than its code.
            .remove_name_section((quality == Quality::Small || self == Self::Scene) && !is_sorted)
            .remove_producers_section(true)
            .generate(&draft)?;
        let wasm = draft.join(format!("{}_bg.wasm", self.name()));
        // In every quality, so that the browser tests see it.
        if self == Self::Play {
            shrink::number_imports(&wasm, &draft.join("play.js"))?;
        }
        // It is run for size.
        if let Some(wasm_opt) = wasm_opt.filter(|_| !self.is_built_for_speed()) {
            let more = if is_sorted { shrink::FOR_COMPRESSION } else { "" };
            parts
                .iter()
                .chain([&wasm])
                .try_for_each(|wasm| shrink::optimize(project, wasm_opt, wasm, more))?;
        }
        fs::write(draft.join(".source"), source)?;
        if built.exists() {
            fs::remove_dir_all(&built)?;
        }
        Ok(fs::rename(draft, built)?)
    }

    /// The module as last compiled, with the scripts and styles written for it.
    pub(super) fn gather(self, project: &Project, quality: Quality) -> Result<Folder> {
        let read = |place: &str| Folder::read(&project.root.join("crates").join(place));
        let mut folder = Folder::default();
        match self {
            Self::Scene => folder = read("ggboard-scene/web")?,
            Self::Detector | Self::Pdf | Self::Worlds => {}
            game if game.is_challenge() => {
                for view in ["view", &format!("{}/view", game.name())] {
                    folder
                        .graft(view, read(&format!("ggboard-challenges/src/{view}"))?.without("module.d.ts"));
                }
            }
            page => folder = read(&format!("ggboard-app/web/{}", page.name()))?.without("index.html"),
        }
        if self == Self::Editor {
            folder.merge(read("ggboard-app/web/play")?.only(&["modules.js", "device.js", "offline.js"]));
        }
        folder.merge(Folder::read(&self.built(project, quality))?);
        Ok(folder)
    }
}

/// Flags for rustc that leave the builder's folders out of the places that panics name: kilobytes of them.
fn short_panic_paths() -> impl Iterator<Item = String> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let flag = |registry: fs::DirEntry| format!("--remap-path-prefix={}=", registry.path().display());
    registries.into_iter().flatten().flatten().map(flag)
}
