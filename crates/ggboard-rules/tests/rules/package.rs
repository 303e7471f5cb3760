//! The crate as a stranger gets it.

use std::fs;
use std::path::Path;
use std::process::Command;

#[track_caller]
fn cargo(folder: &Path, target: &Path, arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(arguments).current_dir(folder).env("CARGO_TARGET_DIR", target).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "builds the crate and its dependencies once more"]
fn an_outside_crate_builds_a_bot_against_the_packaged_crate() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("packaged-rules");
    cargo(Path::new(env!("CARGO_MANIFEST_DIR")), &target, &["package", "--allow-dirty"]);
    let package = target.join(concat!("package/ggboard-rules-", env!("CARGO_PKG_VERSION")));

    let outside = target.join("outside");
    fs::create_dir_all(outside.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'outside'\nedition = '2024'\n[workspace]\n[dependencies]\nggboard-rules.path = '{}'\n",
        package.display()
    );
    fs::write(outside.join("Cargo.toml"), manifest).unwrap();
    fs::copy(package.join("examples/careful_bot.rs"), outside.join("src/main.rs")).unwrap();
    let board = package.join("tests/samples/version-1.json");
    let said = cargo(&outside, &target, &["run", "--", board.to_str().unwrap()]);
    assert!(said.contains("of 10000 games"), "{said}");
}
