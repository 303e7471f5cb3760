//! What `board.schema.json` says of the model's types beyond what is derived. Only tests compile it.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::action::{ActionKind, Count, Field, GameChoice, PlainAction};
use super::deck_file::{CardFile, Decks};
use super::entry::Entry;
use super::rules_file::DieFile;
use super::scalar::{Label, Pixels};
use super::wording::Wording;
use crate::named::Named;
use crate::scenery::{Light, PropKind};
use crate::{FinishRule, Meet, Rolls, TileId, TileKind, limits};

macro_rules! schemas {
    ($($(<$generic:ident>)? for $type:ty: |$generator:pat_param| $schema:expr;)*) => {$(
        impl$(<$generic: JsonSchema>)? JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
}

schemas! {
    <T> for Entry<T>: |generator| generator.subschema_for::<T>();
    for TileId: |_| json_schema!({"type": "integer", "minimum": 0, "maximum": u32::MAX});
    for Pixels: |_| json_schema!({"type": "number", "minimum": -Pixels::FARTHEST as i64, "maximum": Pixels::FARTHEST as i64});
    for Label: |_| json_schema!({"oneOf": [{"type": "string"}, {"type": "number"}]});
    for Wording: |_| json_schema!({"oneOf": wordings(&json!({"type": "string"}))});
    for TileKind: |_| names::<TileKind>();
    for FinishRule: |_| names::<FinishRule>();
    for ActionKind: |_| names::<ActionKind>();
    for Meet: |_| names::<Meet>();
    for Light: |_| names::<Light>();
    for PropKind: |_| names::<PropKind>();
    for GameChoice: |_| names::<GameChoice>();
    for DieFile: |_| json_schema!({"oneOf": [
        {"type": "integer", "minimum": 2, "maximum": limits::FACES},
        {
            "type": "array", "minItems": 2, "maxItems": limits::FACES,
            "items": {"type": "integer", "minimum": 0, "maximum": limits::HIGHEST_FACE},
        },
    ]});
    for Decks: |generator| json_schema!({
        "type": "object",
        "maxProperties": limits::DECKS,
        "additionalProperties": {
            "type": "array", "minItems": 1, "maxItems": limits::CARDS, "items": generator.subschema_for::<CardFile>(),
        },
    });
}

fn names<T: Named>() -> Schema {
    json_schema!({"enum": T::ALL.iter().copied().map(name).collect::<Vec<_>>()})
}

pub(super) fn name(named: impl Named) -> &'static str {
    named.name()
}

fn wordings(words: &Value) -> Value {
    json!([words, {"type": "object", "additionalProperties": words}])
}

pub(super) fn message(schema: &mut Schema) {
    schema.insert("oneOf".into(), wordings(&json!({"type": "string", "maxLength": limits::MESSAGE_CHARS})));
}

pub(super) fn words(schema: &mut Schema) {
    schema.insert("maxLength".into(), limits::MESSAGE_CHARS.into());
}

pub(super) fn length(schema: &mut Schema) {
    schema.remove("minimum");
    schema.insert("exclusiveMinimum".into(), 0.into());
}

pub(super) fn heights(schema: &mut Schema) {
    let height = json!({"type": "integer", "minimum": 0, "maximum": limits::GROUND_HEIGHT});
    schema.insert("items".into(), json!({"type": "array", "items": height}));
}

pub(super) fn anchor(schema: &mut Schema) {
    schema.insert("minimum".into(), 0.into());
    schema.insert("maximum".into(), limits::GRID_SQUARES.into());
    schema.insert("multipleOf".into(), 0.5.into());
}

pub(super) fn rolls(schema: &mut Schema) {
    schema.insert("items".into(), json!({"type": "integer", "minimum": 0, "maximum": Rolls::HIGHEST}));
    schema.insert("uniqueItems".into(), true.into());
}

/// One or more, and each moves.
pub(super) fn rolls_to_enter(schema: &mut Schema) {
    rolls(schema);
    schema.insert("items".into(), json!({"type": "integer", "minimum": 1, "maximum": Rolls::HIGHEST}));
}

/// Turns the object with every action's keys into a choice of one object for each kind.
pub(super) fn one_of_each_kind(schema: &mut Schema) {
    let all = schema.remove("properties").unwrap();
    schema.remove("additionalProperties");
    schema.insert("oneOf".into(), ActionKind::ALL.iter().map(|&kind| of_kind(kind, &all)).collect());
}

fn of_kind(kind: ActionKind, all: &Value) -> Value {
    let mut object = json!({"type": "object", "required": ["type"], "additionalProperties": false});
    let mut properties = Map::new();
    properties.insert("type".into(), json!({"description": kind.description(), "enum": [kind.name()]}));
    for &field in kind.fields() {
        properties.extend(field.keys().iter().map(|&key| (key.into(), all[key].clone())));
        let mut bound = |count: Count| {
            let property = &mut properties[count.key()];
            property["minimum"] = json!(count.range().start());
            property["maximum"] = json!(count.range().end());
            if !count.is_required() {
                property["default"] = json!(PlainAction::new(kind).count(count));
            }
        };
        let is_required = match field {
            Field::Jump(_) => {
                bound(Count::Steps);
                object["oneOf"] = json!([{"required": ["target"]}, {"required": ["steps"]}]);
                false
            }
            Field::Count(count) => {
                bound(count);
                count.is_required()
            }
            Field::Release | Field::Verdict(_) | Field::Topic | Field::Game | Field::Prizes => false,
            Field::Outcomes | Field::Deck => true,
        };
        if is_required {
            object["required"].as_array_mut().unwrap().push(field.keys()[0].into());
        }
    }
    object["properties"] = properties.into();
    object
}
