//! Rewrites a file as people type it into the one form that the reader knows. It judges nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem;

use super::json::{self, Member, Node, Value};
use super::vocabulary::{BOARD, Shape};
use crate::problem::{Place, Quoted};
use crate::{ProblemKind, TileId, problem::Findings};

/// Wraps a bare list of tiles, spells keys, names and numbers one way, and drops nulls and repeated keys.
pub(super) fn canonical<'a>(mut root: Node<'a>, findings: &mut Findings) -> Node<'a> {
    if let Value::List(_) = root.value {
        root = Node { line: root.line, value: Value::Object(vec![("tiles".into(), root)]) };
    }
    rewrite(&mut root, &Shape::Object(BOARD), None, findings);
    root
}

fn rewrite(node: &mut Node<'_>, shape: &Shape, tile: Option<TileId>, findings: &mut Findings) {
    match (shape, &mut node.value) {
        (Shape::Number, Value::Number(text) | Value::String(text)) => {
            if let Some(number) = number(text) {
                node.value = Value::Number(number);
            }
        }
        (Shape::Label, Value::Number(text)) => node.value = Value::String(number(text).unwrap_or_default()),
        (Shape::Flag, Value::String(text)) => {
            if let Ok(flag) = text.trim().to_ascii_lowercase().parse() {
                node.value = Value::Flag(flag);
            }
        }
        (Shape::Name(names), Value::String(text)) => {
            if let Some(&name) = names.iter().find(|name| name.eq_ignore_ascii_case(text.trim())) {
                *text = name.into();
            }
        }
        (Shape::Text, Value::Object(members)) => {
            for (tag, _) in members.iter_mut() {
                *tag = language_tag(tag).into();
            }
            keep_last(members, tile, findings);
            members.retain(|(_, node)| !matches!(node.value, Value::Null));
        }
        (Shape::List(shape), Value::List(items)) => {
            items.iter_mut().for_each(|item| rewrite(item, shape, tile, findings));
        }
        (Shape::Object(keys), Value::Object(members)) => {
            let known = |key: &str| keys.iter().find(|(known, _)| known.eq_ignore_ascii_case(key));
            for (key, _) in members.iter_mut() {
                if let Some(&(known, _)) = known(key) {
                    *key = known.into();
                }
            }
            let tile = tile.or_else(|| known("id").and_then(|_| own_id(members)));
            keep_last(members, tile, findings);
            members.retain_mut(|(key, node)| {
                let Some((_, shape)) = known(key) else { return true };
                rewrite(node, shape, tile, findings);
                !matches!(node.value, Value::Null)
            });
        }
        _ => {}
    }
}

/// The number that `text` spells, whole numbers without a fraction or an exponent.
fn number<'a>(text: &Cow<'a, str>) -> Option<Cow<'a, str>> {
    /// Below this every whole number has an `f64` of its own.
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    if json::is_number(text) && !text.contains(['.', 'e', 'E', '-']) {
        return Some(text.clone());
    }
    let text = text.trim();
    let value: f64 = text.parse().ok()?;
    if value.fract() == 0.0 && value.abs() < EXACT {
        Some((value as i64).to_string().into())
    } else {
        json::is_number(text).then(|| text.to_owned().into())
    }
}

/// `PT` is `pt`, and `pt-br` is `pt-BR`.
fn language_tag(tag: &str) -> String {
    match tag.to_ascii_lowercase().split_once('-') {
        Some((language, region)) if region.len() == 2 => {
            format!("{language}-{}", region.to_ascii_uppercase())
        }
        _ => tag.to_ascii_lowercase(),
    }
}

fn own_id(members: &[Member<'_>]) -> Option<TileId> {
    match &members.iter().rfind(|(key, _)| key == "id")?.1.value {
        Value::Number(text) | Value::String(text) => number(text)?.parse().ok().map(TileId),
        _ => None,
    }
}

fn keep_last(members: &mut Vec<Member<'_>>, tile: Option<TileId>, findings: &mut Findings) {
    let mut positions = BTreeMap::new();
    for (key, node) in mem::take(members) {
        let position = *positions.entry(key.clone()).or_insert(members.len());
        let Some(earlier) = members.get_mut(position) else {
            members.push((key, node));
            continue;
        };
        findings.add(
            ProblemKind::RepeatedKey,
            Place { tile, line: Some(node.line) },
            format_args!("the key {} is repeated, and only the last counts; remove one", Quoted(&key)),
        );
        earlier.1 = node;
    }
}
