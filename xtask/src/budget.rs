//! The downloads that must stay small, and `cargo xtask budget`, which weighs the play page and its challenges.

use anyhow::{Result, ensure};

use crate::{
    project::Project,
    site::{self, Folder, Module, Quality, split},
};

/// The endings of a file's compressed copies. Browsers accept brotli only over HTTPS.
pub(crate) const BROTLI: &str = ".br";
pub(crate) const GZIP: &str = ".gz";

pub(crate) struct Budget {
    pub(crate) what: &'static str,
    /// In bytes, with brotli.
    pub(crate) limit: usize,
    /// How each of its paths begins and ends, around the hash in its folder's name.
    files: &'static [(&'static str, &'static str)],
}

/// All but the board and the portraits, which depend on the room, and the parts that are split off.
const PLAY_PAGE: Budget = Budget {
    what: "bytes before a guest can play in 2D",
    limit: 350_000,
    files: &[
        ("index.html", ""),
        ("config.json", ""),
        ("static/style-", ""),
        ("static/play-", ""),
        ("static/art-", "/icon.svg"),
        ("static/art-", "/boards/index.json"),
        ("static/art-", "/models/characters.json"),
    ],
};

const SCENE: Budget = Budget { what: "the 3D module", limit: 2_200_000, files: &[("static/scene-", "")] };

const MARBLES: Budget = Budget { what: "Marbles", limit: 600_000, files: &[("static/marbles-", "")] };
const GEMS: Budget = Budget { what: "Gems", limit: 80_000, files: &[("static/gems-", "")] };
const DUEL: Budget = Budget { what: "Duel", limit: 80_000, files: &[("static/duel-", "")] };

pub(crate) const ALL: [Budget; 5] = [PLAY_PAGE, SCENE, MARBLES, GEMS, DUEL];

impl Budget {
    /// A file without such a copy is sent as it is.
    pub(crate) fn spent(&self, site: &Folder, copy: &str) -> usize {
        let counts = |name: &str| {
            let is_copy = name.ends_with(BROTLI) || name.ends_with(GZIP);
            let comes_later = name
                .rsplit('/')
                .next()
                .is_some_and(|file| split::PARTS.iter().any(|part| file.starts_with(part)));
            !is_copy
                && !comes_later
                && self.files.iter().any(|(start, end)| name.starts_with(start) && name.ends_with(end))
        };
        let sent = |(name, plain)| site.get(&format!("{name}{copy}")).unwrap_or(plain).len();
        site.files().filter(|(name, _)| counts(name)).map(sent).sum()
    }
}

pub(crate) fn check_play_page(project: &Project) -> Result<()> {
    let out = project.target.join("site-budget");
    let weighed =
        Module::all().iter().copied().filter(|module| *module == Module::Play || module.is_challenge());
    site::build(project, Quality::Small, &Vec::from_iter(weighed), &out)?;
    check(&[PLAY_PAGE, MARBLES, GEMS, DUEL], &Folder::read(&out)?)
}

pub(crate) fn check(budgets: &[Budget], site: &Folder) -> Result<()> {
    for budget @ Budget { what, limit, files } in budgets {
        let [brotli, gzip] = [BROTLI, GZIP].map(|copy| budget.spent(site, copy));
        eprintln!("{what}: {brotli} of {limit} bytes with brotli; {gzip} with gzip");
        for (start, end) in *files {
            let is_there = site.files().any(|(name, _)| name.starts_with(start) && name.ends_with(end));
            ensure!(is_there, "{what}: the budget counts {start}…{end}, which the site does not have");
        }
    }
    for budget @ Budget { what, limit, .. } in budgets {
        let spent = budget.spent(site, BROTLI);
        ensure!(spent <= *limit, "{what}: {} bytes over the budget", spent - limit);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site() -> Folder {
        let mut site = Folder::default();
        for (name, bytes) in [
            ("static/play-1/play.wasm", 1000),
            ("static/play-1/play.wasm.br", 100),
            ("static/play-1/play.wasm.gz", 200),
            ("static/play-1/die.webp", 7),
            ("static/scene-1/scene.wasm", 5000),
        ] {
            site.insert(name, vec![0; bytes]);
        }
        site
    }

    fn page(limit: usize) -> Budget {
        Budget { what: "the page", limit, files: &[("static/play-", "")] }
    }

    #[test]
    fn a_file_counts_once_as_it_is_sent() {
        assert_eq!([BROTLI, GZIP].map(|copy| page(0).spent(&site(), copy)), [107, 207]);
    }

    #[test]
    fn one_byte_too_many_fails() {
        assert!(check(&[page(107)], &site()).is_ok());
        assert_eq!(
            check(&[page(106)], &site()).unwrap_err().to_string(),
            "the page: 1 bytes over the budget"
        );
    }

    #[test]
    fn a_part_that_is_missing_fails_instead_of_weighing_nothing() {
        let renamed = Budget { files: &[("static/game-", "")], ..page(107) };
        assert!(check(&[renamed], &site()).unwrap_err().to_string().contains("static/game-"));
    }
}
