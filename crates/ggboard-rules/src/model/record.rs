//! An object of the file: an entry for each known key, the unknown keys, and the order of them all.

use std::borrow::Cow;
use std::convert::Infallible;

use smol_str::SmolStr;

use super::entry::{self, AnyEntry, Entry, Raw};
use super::json::Node;
use super::reading::Reading;
use super::scalar::{number, write_string};
use crate::TileId;

/// An object's keys in their order, with the values of the unknown ones. Known keys that are not among them
/// are written after them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(Vec<(SmolStr, Entry<Infallible>)>);

pub(crate) trait Record: Default {
    const KNOWN: &'static [&'static str];

    /// By known key, the first version of the file that has it.
    const SINCE: &'static [u32];

    fn entry(&self, key: &str) -> Option<&dyn AnyEntry>;

    fn entry_mut(&mut self, key: &str) -> Option<&mut dyn AnyEntry>;

    fn keys(&self) -> &Keys;

    fn keys_mut(&mut self) -> &mut Keys;

    /// All that is present, in order.
    fn members(&self) -> impl Iterator<Item = (&str, &dyn AnyEntry)> {
        let keys = &self.keys().0;
        let placed = keys.iter().map(|(key, unknown)| (key.as_str(), self.entry(key).unwrap_or(unknown)));
        let added = Self::KNOWN.iter().filter_map(|&known| {
            let entry = self.entry(known).filter(|entry| entry.line().is_some())?;
            keys.iter().all(|(key, _)| key != known).then_some((known, entry))
        });
        placed.filter(|(_, entry)| entry.line().is_some()).chain(added)
    }
}

pub(super) fn read<R: Record>(node: Node<'_>, reading: &mut Reading<'_>) -> Result<R, Raw> {
    let spell = |key: Cow<'_, str>| match R::KNOWN.iter().find(|known| known.eq_ignore_ascii_case(&key)) {
        Some(known) => SmolStr::new_static(known),
        None => key.into(),
    };
    let (outer, warned) = (reading.tile, reading.warnings());
    let members = reading.members(node, spell).ok_or_else(|| Raw::of(node))?;
    if R::KNOWN.contains(&"id") {
        let id = members.get("id").and_then(|&id| number(id)?.parse().ok());
        reading.enter_tile(id.map(TileId), warned);
    }

    let (mut record, mut keys) = (R::default(), Vec::with_capacity(members.len()));
    for (key, node) in members {
        match record.entry_mut(&key) {
            Some(_) if node.is_null() && !reading.is_stored => {}
            Some(entry) => {
                entry.read(node, reading);
                keys.push((key, Entry::Absent));
            }
            None => keys.push((key, entry::read(node, reading))),
        }
    }
    reading.tile = outer;
    *record.keys_mut() = Keys(keys);
    Ok(record)
}

pub(super) fn write<'a>(members: impl Iterator<Item = (&'a str, &'a dyn AnyEntry)>, out: &mut String) {
    out.push('{');
    for (index, (key, entry)) in members.enumerate() {
        out.push_str(if index == 0 { "" } else { "," });
        write_string(key, out);
        out.push(':');
        entry.write(out);
    }
    out.push('}');
}

pub(super) fn settle(record: &mut impl Record) {
    let mut keys = std::mem::take(&mut record.keys_mut().0);
    let known: Vec<SmolStr> = record.members().map(|(key, _)| key.into()).collect();
    keys.retain(|(key, unknown)| unknown.is_present() || known.contains(key));
    for key in known {
        if keys.iter().all(|(placed, _)| *placed != key) {
            keys.push((key, Entry::Absent));
        }
    }
    *record.keys_mut() = Keys(keys);
}

/// Declares an object of the file, which is all that reading, writing and the schema need to know of it.
///
/// A field is `"key" name: Type`, and then in brackets what the schema says of it beyond its type. Its doc comment
/// is the schema's description. A key that came after version 1 is followed by `(since 2)`.
macro_rules! record {
    (
        $(#[$about:meta])*
        $name:ident [$($whole:tt)*] {
            $($(#[$doc:meta])* $key:literal $((since $version:literal))? $field:ident: $type:ty $([$($rule:tt)*])?,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(default, deny_unknown_fields, $($whole)*))]
        pub struct $name {
            $(
                $(#[$doc])*
                #[cfg_attr(test, schemars(rename = $key $(, $($rule)*)?))]
                pub $field: $crate::model::entry::Entry<$type>,
            )*
            #[cfg_attr(test, schemars(skip))]
            pub keys: $crate::model::record::Keys,
        }

        const _: () = {
            use $crate::model::entry::{AnyEntry, Raw, Value};
            use $crate::model::record::{self, Keys, Record};
            use $crate::model::{json::Node, reading::Reading};

            impl $name {
                /// Fixes the order of the keys that are there, so that any set later comes after them.
                pub fn settle(&mut self) {
                    record::settle(self);
                }
            }

            impl Record for $name {
                const KNOWN: &'static [&'static str] = &[$($key),*];
                const SINCE: &'static [u32] = &[$([$($version,)? 1][0]),*];

                fn entry(&self, key: &str) -> Option<&dyn AnyEntry> {
                    match key {
                        $($key => Some(&self.$field),)*
                        _ => None,
                    }
                }

                fn entry_mut(&mut self, key: &str) -> Option<&mut dyn AnyEntry> {
                    match key {
                        $($key => Some(&mut self.$field),)*
                        _ => None,
                    }
                }

                fn keys(&self) -> &Keys {
                    &self.keys
                }

                fn keys_mut(&mut self) -> &mut Keys {
                    &mut self.keys
                }
            }

            impl Value for $name {
                fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
                    record::read(node, reading)
                }

                fn write(&self, out: &mut String) {
                    record::write(self.members(), out);
                }
            }
        };
    };
}
pub(super) use record;
