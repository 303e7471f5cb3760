//! `cargo xtask play`: from a checkout to a game in the browser.

use anyhow::Result;

use crate::{
    project::{Project, Run},
    site::{self, Module, Quality},
};

pub(crate) fn run(project: &Project, serve_args: &[String]) -> Result<()> {
    let pages = project.target.join("site");
    site::build(project, Quality::Quick, Module::all(), &pages)?;
    project.command(project.build_ggboard()?, "serve --pages").arg(pages).args(serve_args).run()
}
