//! Reads which module of a crate names an item of which, through any re-exports. Test code does not count.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::Path,
};

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::{Attribute, Item, UseTree, visit, visit::Visit};

/// The segments of a path, such as `crate::game::Seat`.
type Segments = Vec<String>;

/// A longer chain of re-exports is an import that names itself, as `use anyhow::anyhow` seems to.
const MAX_REEXPORTS: usize = 8;

#[derive(Default)]
pub(super) struct Module {
    /// From the crate's root.
    pub(super) path: Segments,
    pub(super) file: String,
    defined: BTreeSet<String>,
    /// What its macros may define.
    made: BTreeSet<String>,
    imported: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every path written in it.
    named: Vec<Segments>,
}

pub(super) struct Import<'a> {
    pub(super) from: &'a Module,
    /// Where the item is defined.
    pub(super) to: &'a Module,
    written: &'a Segments,
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} uses {} of {}", self.from.file, self.written.join("::"), self.to.file)
    }
}

pub(super) struct Crate(BTreeMap<Segments, Module>);

/// A file's text, if there is such a file.
type Reader<'a> = &'a dyn Fn(&Path) -> Option<String>;

impl Crate {
    pub(super) fn read(root: &Path, read: Reader) -> Result<Self> {
        let mut source = Self(BTreeMap::new());
        let text = read(root).with_context(|| format!("cannot read {}", root.display()))?;
        source.add(Vec::new(), root, root.parent().unwrap_or(root), &parse(root, &text)?, read)?;
        Ok(source)
    }

    /// Adds a module, and its children from `folder`.
    fn add(
        &mut self,
        path: Segments,
        file: &Path,
        folder: &Path,
        items: &[Item],
        read: Reader,
    ) -> Result<()> {
        let mut module = Module { path, file: file.display().to_string(), ..Module::default() };
        for item in items {
            match item {
                Item::Mod(child) if !is_for_tests(&child.attrs) => {
                    let name = child.ident.to_string();
                    let (folder, path) = (folder.join(&name), [&module.path[..], &[name]].concat());
                    if let Some((_, items)) = &child.content {
                        self.add(path, file, &folder, items, read)?;
                    } else {
                        let mut files = vec![folder.with_extension("rs"), folder.join("mod.rs")];
                        files.extend(platform_files(&child.attrs).map(|name| file.with_file_name(name)));
                        let found: Vec<_> = files.iter().filter_map(|it| Some((it, read(it)?))).collect();
                        let (file, _) =
                            found.first().with_context(|| format!("cannot read {:?}", files[0]))?;
                        let items = found.iter().map(|(file, text)| parse(file, text));
                        self.add(path, file, &folder, &items.collect::<Result<Vec<_>>>()?.concat(), read)?;
                    }
                }
                item => module.visit_item(item),
            }
        }
        self.0.insert(module.path.clone(), module);
        Ok(())
    }

    pub(super) fn imports(&self) -> Vec<Import<'_>> {
        let written = self.0.values().flat_map(|from| from.named.iter().map(move |path| (from, path)));
        written
            .filter_map(|(from, written)| Some(Import { from, to: self.home(from, written, 0)?, written }))
            .collect()
    }

    /// The module that defines the item at `path`, as seen from `module`. None for what is no item of this crate.
    fn home<'a>(&'a self, module: &'a Module, path: &[String], reexports: usize) -> Option<&'a Module> {
        let (name, rest) = path.split_first().filter(|_| reexports <= MAX_REEXPORTS)?;
        let next = match name.as_str() {
            "crate" => Vec::new(),
            "self" => module.path.clone(),
            "super" => module.path.split_last()?.1.to_vec(),
            _ => [&module.path, &path[..1]].concat(),
        };
        // A function may have the name of a module, but nothing follows it in a path.
        if let Some(next) = self.0.get(&next).filter(|_| !rest.is_empty()) {
            return self.home(next, rest, reexports);
        }
        if name == "*" || module.defined.contains(name) {
            return Some(module);
        }
        let through = |start: &[String], rest| self.home(module, &[start, rest].concat(), reexports + 1);
        match module.imported.get(name) {
            Some(source) => through(source, rest),
            None if module.made.contains(name) => Some(module),
            // A glob that starts with this very name comes from another crate.
            None => module.globs.iter().filter(|glob| glob[0] != *name).find_map(|glob| through(glob, path)),
        }
    }
}

fn parse(file: &Path, text: &str) -> Result<Vec<Item>> {
    Ok(syn::parse_file(text).with_context(|| format!("cannot parse {}", file.display()))?.items)
}

/// Those named as in `#[cfg_attr(unix, path = "native.rs")]`, which are read together as one module.
fn platform_files(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let tokens =
        attributes.iter().filter_map(|it| it.meta.require_list().ok()).flat_map(|it| it.tokens.clone());
    tokens.map(|token| token.to_string().replace('"', "")).filter(|text| text.ends_with(".rs"))
}

fn words(tokens: TokenStream) -> impl Iterator<Item = String> {
    tokens.into_iter().filter(|token| matches!(token, TokenTree::Ident(_))).map(|word| word.to_string())
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    conditions.any(|it| it.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test"))
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                return self.import([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.import(path.clone(), it)),
            UseTree::Glob(_) => {
                self.named.push([&path[..], &["*".to_owned()]].concat());
                return self.globs.push(path);
            }
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.imported.extend(alias.or_else(|| path.last().cloned()).map(|name| (name, path.clone())));
        self.named.push(path);
    }

    /// A macro's arguments have no syntax to go by, so a path there is any words with `::` between them.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Segments::new(), 0);
        for token in tokens {
            let is_colon = matches!(&token, TokenTree::Punct(sign) if sign.as_char() == ':');
            if !is_colon && colons != 2 {
                self.name(std::mem::take(&mut path));
            }
            colons = if is_colon { colons + 1 } else { 0 };
            match token {
                TokenTree::Ident(word) => path.push(word.to_string()),
                TokenTree::Group(group) => self.scan(group.stream()),
                _ => {}
            }
        }
        self.name(path);
    }

    /// A single word is a variable, or was imported.
    fn name(&mut self, path: Segments) {
        self.named.extend((path.len() > 1).then_some(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
            Item::Mod(it) => (&it.attrs, None),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Use(it) => (&it.attrs, None),
            _ => return visit::visit_item(self, item),
        };
        if !is_for_tests(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            if let Item::Macro(call) = item {
                // It may define any name that it is handed, as `catalogue!` does.
                self.made.extend(words(call.mac.tokens.clone()));
            }
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_foreign_item_type(&mut self, item: &syn::ForeignItemType) {
        self.defined.insert(item.ident.to_string());
    }

    fn visit_foreign_item_fn(&mut self, item: &syn::ForeignItemFn) {
        self.defined.insert(item.sig.ident.to_string());
        visit::visit_foreign_item_fn(self, item);
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.import(Vec::new(), tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.name(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.scan(tokens.clone());
    }
}
