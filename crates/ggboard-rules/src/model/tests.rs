//! `board.schema.json` is what the model generates.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};

use super::board_file::{BoardFile, Tiles, VERSION};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/board.schema.json");

#[derive(JsonSchema)]
#[schemars(untagged, transform = exactly_one, title = format!("GGBoard board, version {VERSION}"))]
#[expect(dead_code, reason = "only its schema is wanted")]
enum Root {
    Board(Box<BoardFile>),
    Bare(Tiles),
}

fn exactly_one(schema: &mut Schema) {
    let choices = schema.remove("anyOf").unwrap();
    schema.insert("oneOf".into(), choices);
}

#[test]
fn the_committed_schema_is_what_the_model_generates() {
    // "uint32" is no format of JSON Schema's, and some validators refuse it.
    let without_formats = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("format"));
    let schema = SchemaSettings::draft07()
        .with_transform(without_formats)
        .into_generator()
        .into_root_schema_for::<Root>();
    let generated = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    if std::env::var_os("GGBOARD_WRITE_SCHEMA").is_some() {
        std::fs::write(PATH, &generated).unwrap();
    }
    // Git may have checked it out with Windows line ends.
    let committed = std::fs::read_to_string(PATH).unwrap().replace('\r', "");
    assert!(
        committed == generated,
        "board.schema.json is stale: run `GGBOARD_WRITE_SCHEMA=1 cargo test -p ggboard-rules --lib schema`"
    );
}
