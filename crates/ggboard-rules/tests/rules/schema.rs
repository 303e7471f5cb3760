//! The JSON Schema and the parser agree on which values are right.

use ggboard_rules::ProblemKind::*;
use ggboard_rules::{Report, SCHEMA, check};
use serde_json::{Value, json};

use crate::{version_1, version_2};

/// Validates as draft 7 does. A keyword that it does not know is a failure of the test, never a pass.
fn accepts(root: &Value, schema: &Value, value: &Value) -> bool {
    let each = |schemas: &Value| -> Vec<bool> {
        schemas.as_array().unwrap().iter().map(|schema| accepts(root, schema, value)).collect()
    };
    let members = value.as_object().into_iter().flatten();
    let items = value.as_array().map_or([].as_slice(), Vec::as_slice);
    let Some(keywords) = schema.as_object() else { return schema == true };
    keywords.iter().all(|(keyword, rule)| match keyword.as_str() {
        "$schema" | "title" | "description" | "default" | "definitions" => true,
        "$ref" => accepts(root, root.pointer(&rule.as_str().unwrap()[1..]).unwrap(), value),
        "allOf" => each(rule).iter().all(|&passes| passes),
        "oneOf" => each(rule).iter().filter(|&&passes| passes).count() == 1,
        "enum" => rule.as_array().unwrap().contains(value),
        "type" => match value {
            Value::Number(number) => rule == "number" || rule == "integer" && !number.is_f64(),
            Value::String(_) => rule == "string",
            Value::Bool(_) => rule == "boolean",
            Value::Array(_) => rule == "array",
            Value::Object(_) => rule == "object",
            Value::Null => rule == "null",
        },
        "minimum" => !value.is_number() || value.as_f64() >= rule.as_f64(),
        "exclusiveMinimum" => !value.is_number() || value.as_f64() > rule.as_f64(),
        "maximum" => value.as_f64() <= rule.as_f64(),
        "maxLength" => value.as_str().map(|text| text.chars().count() as u64) <= rule.as_u64(),
        "minLength" => value.as_str().is_none_or(|text| Some(text.chars().count() as u64) >= rule.as_u64()),
        "multipleOf" => value.as_f64().is_none_or(|number| number % rule.as_f64().unwrap() == 0.0),
        "maxItems" => Some(items.len() as u64) <= rule.as_u64(),
        "minItems" => !value.is_array() || Some(items.len() as u64) >= rule.as_u64(),
        "maxProperties" => Some(members.clone().count() as u64) <= rule.as_u64(),
        "uniqueItems" => (0..items.len()).all(|index| !items[..index].contains(&items[index])),
        "items" => items.iter().all(|item| accepts(root, rule, item)),
        "required" => rule.as_array().unwrap().iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
        "properties" => {
            members.clone().all(|(key, member)| rule.get(key).is_none_or(|rule| accepts(root, rule, member)))
        }
        "additionalProperties" => members
            .clone()
            .all(|(key, member)| schema["properties"].get(key).is_some() || accepts(root, rule, member)),
        unknown => panic!("the test does not know the keyword {unknown}"),
    })
}

/// Whether the parser has nothing against any one value. Faults between tiles are beyond a schema.
fn parser_accepts(report: &Report) -> bool {
    let faults = [
        MissingValue,
        BadValue,
        UnknownName,
        UnknownRuleKey,
        UnknownKey,
        NewerVersion,
        TooManyConnections,
        MessageTooLong,
        BadDeck,
    ];
    !report.errors().iter().chain(report.warnings()).any(|problem| faults.contains(&problem.kind()))
}

/// Every file that differs from `value` by one value replaced, one key removed or one key added.
fn variants(value: &Value, others: &[Value], keys: &[&str]) -> Vec<Value> {
    let mut found = others.to_vec();
    let mut with = |change: &dyn Fn(&mut Value)| {
        found.push(value.clone());
        found.last_mut().map(change);
    };
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        variants(item, others, keys).iter().for_each(|variant| with(&|copy| copy[index] = variant.clone()));
    }
    for (key, member) in value.as_object().into_iter().flatten() {
        variants(member, others, keys).iter().for_each(|variant| with(&|copy| copy[key] = variant.clone()));
        with(&|copy| _ = copy.as_object_mut().unwrap().remove(key));
    }
    for key in keys.iter().filter(|_| value.is_object()) {
        with(&|copy| copy[key] = json!(1));
    }
    found
}

#[test]
fn the_schema_and_the_parser_agree_on_every_small_change_to_the_samples() {
    for sample in [version_1::SAMPLE, version_2::SAMPLE] {
        let mut sample: Value = serde_json::from_str(sample).unwrap();
        sample["version"] = 2.into();
        assert_agreement(&sample);
    }
}

/// The schema is of the latest version.
fn assert_agreement(sample: &Value) {
    let schema: Value = serde_json::from_str(SCHEMA).unwrap();
    let others = json!([
        -1,
        0,
        1,
        2.5,
        6,
        7,
        9,
        10,
        4_294_967_295_u32,
        4_294_967_296_u64,
        true,
        [],
        {},
        [1],
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        "word",
        "x".repeat(500),
        "x".repeat(501),
        "reach",
        "bounce",
        "finish",
        "special",
        "MOVE_BACK",
        "JAIL",
        "PLAY_AGAIN",
    ]);
    let files = variants(
        sample,
        others.as_array().unwrap(),
        &["novel", "steps", "target", "turns", "max_turns", "label"],
    );
    let mut accepted = 0;
    let is_earlier = |file: &Value| file.is_object() && (file["version"].is_null() || file["version"] == 1);
    for file in files.iter().chain([sample]).filter(|file| !is_earlier(file)) {
        let report = check(file.to_string().as_bytes(), |_| None);
        // A schema sees a repeat within one list, but not across two. Nor does it know what the dice can roll,
        // or which actions the other rules allow.
        if !report.errors().iter().any(|error| {
            matches!(error.kind(), RepeatedFace | RepeatedConnection | ImpossibleRoll | MisplacedAction)
        }) {
            assert_eq!(accepts(&schema, &schema, file), parser_accepts(&report), "{file}");
            accepted += usize::from(parser_accepts(&report));
        }
    }
    assert!(accepted > 500 && files.len() - accepted > 500, "{accepted} of {}", files.len());
}

#[test]
fn the_schema_takes_a_file_of_version_1_and_a_bare_list_of_tiles() {
    let [schema, sample]: [Value; 2] =
        [SCHEMA, version_1::SAMPLE].map(|text| serde_json::from_str(text).unwrap());
    assert!(accepts(&schema, &schema, &sample) && accepts(&schema, &schema, &sample["tiles"]));
}
