//! Writes a short table of Unicode's confusable characters, for `unicode::shape`.
//!
//! The whole table would be a tenth of the play page. Most of it only repeats what compatibility
//! decomposition does, which a browser has built in, so those entries are left out.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

fn main() -> std::io::Result<()> {
    let after_decomposing = |text: &str| skeleton(&text.nfkd().collect::<String>()).collect::<String>();
    let mut table = String::new();
    // The later planes hold only ideographs, invisible characters and private ones.
    for c in '!'..='\u{2FFFF}' {
        let text = c.to_string();
        let shape: String = skeleton(&text).collect();
        if shape.is_empty() || shape == text || !text.nfd().eq([c]) {
            continue;
        }
        if text.nfkd().eq([c]) || after_decomposing(&text) != after_decomposing(&shape) {
            table.extend([&text, &shape, "\n"]);
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
    let folder = std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    std::fs::write(Path::new(&folder).join("confusables.txt"), table)
}
