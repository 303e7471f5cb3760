//! `cargo xtask circles`: fails if modules import each other, directly or by way of others.

mod imports;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
};

use anyhow::{Result, ensure};

use self::imports::{Crate, Import};
use crate::project::Project;

/// What must point one way.
#[derive(Clone, Copy)]
enum Between {
    Files,
    /// The files of one folder may then share its private parts.
    TopModules,
}

const CRATES: [(&str, Between); 13] = [
    ("crates/ggboard-app/src/lib.rs", Between::Files),
    ("crates/ggboard-app/src/play/main.rs", Between::Files),
    ("crates/ggboard-app/src/reader/main.rs", Between::Files),
    ("crates/ggboard-app/src/editor/main.rs", Between::Files),
    ("crates/ggboard-scene/src/lib.rs", Between::Files),
    ("crates/ggboard-scene/src/draw/main.rs", Between::Files),
    ("crates/ggboard-rules/src/lib.rs", Between::TopModules),
    ("crates/ggboard-net/src/lib.rs", Between::TopModules),
    ("crates/ggboard-editor/src/lib.rs", Between::TopModules),
    ("crates/ggboard-signaling/src/lib.rs", Between::TopModules),
    ("crates/ggboard-cli/src/main.rs", Between::TopModules),
    ("art/src/main.rs", Between::TopModules),
    ("xtask/src/main.rs", Between::TopModules),
];

pub(crate) fn check(project: &Project) -> Result<()> {
    let mut report = String::new();
    for (root, between) in CRATES {
        let source = Crate::read(root.as_ref(), &|file| fs::read_to_string(project.root.join(file)).ok())?;
        for circle in circles(&source.imports(), between) {
            report += &format!("\n\n{circle}");
        }
    }
    ensure!(report.is_empty(), "these imports go in circles. Move what is shared below its users:{report}");
    Ok(())
}

/// For each part, one import of each part that it uses.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a Import<'a>>>;

/// The shortest circle through each part that is on one, an import a line.
fn circles(imports: &[Import], between: Between) -> BTreeSet<String> {
    let mut graph = Graph::new();
    for import in imports {
        let [from, to] = [import.from, import.to].map(|module| match between {
            Between::Files => module.file.as_str(),
            Between::TopModules => module.path.first().map_or("crate", String::as_str),
        });
        if from != to {
            graph.entry(from).or_default().entry(to).or_insert(import);
        }
    }
    let in_words = |circle: Vec<&Import>| {
        let mut lines: Vec<_> = circle.iter().map(ToString::to_string).collect();
        // Every part of a circle finds it, and they must agree on where it starts.
        let first = (0..lines.len()).min_by_key(|&index| &lines[index]).unwrap_or_default();
        lines.rotate_left(first);
        lines.join("\n")
    };
    graph.keys().filter_map(|start| way_back(&graph, start)).map(in_words).collect()
}

fn way_back<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a Import<'a>>> {
    let (mut ways, mut seen) = (VecDeque::from([(start, Vec::new())]), BTreeSet::new());
    while let Some((part, way)) = ways.pop_front() {
        for (&next, &import) in graph.get(part).into_iter().flatten() {
            let way = [way.as_slice(), &[import]].concat();
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                ways.push_back((next, way));
            }
        }
    }
    None
}
