//! Lists the public API of the two libraries in api/, so that a change to it shows in a diff.
//!
//! It reads the source, not rustdoc's unstable JSON, so every toolchain gives the same listing.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use syn::{Attribute, Fields, ImplItem, Item, Type, Visibility, parse_quote, visit_mut::VisitMut};

use crate::project::Project;

const LIBRARIES: [&str; 2] = ["ggboard-rules", "ggboard-net"];

/// The attributes that a program can depend on.
const PROMISED: [&str; 4] = ["cfg", "derive", "deprecated", "non_exhaustive"];

pub(crate) fn write(project: &Project) -> Result<()> {
    for library in LIBRARIES {
        fs::write(project.root.join(format!("api/{library}.txt")), listing(project, library)?)?;
    }
    Ok(())
}

pub(crate) fn check(project: &Project) -> Result<()> {
    for library in LIBRARIES {
        let listed = fs::read_to_string(project.root.join(format!("api/{library}.txt")))?;
        ensure!(
            listed.lines().eq(listing(project, library)?.lines()),
            "the public API of {library} has changed. Run `cargo xtask api` and read the diff: \
             lines may be added, but a program written against a release must keep working"
        );
    }
    Ok(())
}

fn listing(project: &Project, library: &str) -> Result<String> {
    let source = project.root.join("crates").join(library).join("src");
    let mut items = Vec::new();
    gather(&source.join("lib.rs"), &source, &mut items)?;
    Ok(render(items))
}

/// The items of `file` and of the modules that it declares, which lie in `folder`.
fn gather(file: &Path, folder: &Path, items: &mut Vec<Item>) -> Result<()> {
    let parsed = syn::parse_file(&fs::read_to_string(file)?).with_context(|| file.display().to_string())?;
    for item in parsed.items {
        if let Item::Mod(module) = &item {
            let inner = folder.join(module.ident.to_string());
            // A module chosen by `path` is one platform's private half, and is not found here.
            let files = [inner.with_extension("rs"), inner.join("mod.rs")];
            if let Some(file) = files.iter().find(|file| file.is_file() && !is_for_tests(&module.attrs)) {
                gather(file, &inner, items)?;
            }
        }
        items.push(item);
    }
    Ok(())
}

fn render(items: Vec<Item>) -> String {
    let (impls, others): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| matches!(item, Item::Impl(_)));
    let public: Vec<_> = others.into_iter().filter_map(|item| Some((public_name(&item)?, item))).collect();
    let is_public = |name: &String| public.iter().any(|(public, _)| public == name);
    let impls = impls.into_iter().filter_map(|item| Some((implemented_for(&item).filter(is_public)?, item)));
    let impls: Vec<_> = impls.collect();
    let mut entries: Vec<_> = (public.into_iter().chain(impls))
        .filter_map(|(name, mut item)| {
            SignaturesOnly.visit_item_mut(&mut item);
            let hollow =
                matches!(&item, Item::Impl(block) if block.trait_.is_none() && block.items.is_empty());
            let order = matches!(item, Item::Impl(_));
            (!hollow).then(|| (name, order, prettyplease::unparse(&parse_quote!(#item))))
        })
        .collect();
    entries.sort();
    entries.into_iter().map(|(_, _, text)| text).collect()
}

fn is_pub(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.contains(&parse_quote!(#[cfg(test)]))
}

fn public_name(item: &Item) -> Option<String> {
    let (visibility, name) = match item {
        Item::Const(item) => (&item.vis, &item.ident),
        Item::Enum(item) => (&item.vis, &item.ident),
        Item::Fn(item) => (&item.vis, &item.sig.ident),
        Item::Mod(item) => (&item.vis, &item.ident),
        Item::Static(item) => (&item.vis, &item.ident),
        Item::Struct(item) => (&item.vis, &item.ident),
        Item::Trait(item) => (&item.vis, &item.ident),
        Item::Type(item) => (&item.vis, &item.ident),
        // Re-exports sort first.
        Item::Use(item) => return is_pub(&item.vis).then(String::new),
        _ => return None,
    };
    is_pub(visibility).then(|| name.to_string())
}

fn implemented_for(item: &Item) -> Option<String> {
    let Item::Impl(block) = item else { return None };
    let subject = match &*block.self_ty {
        Type::Reference(reference) => &*reference.elem,
        other => other,
    };
    let Type::Path(path) = subject else { return None };
    Some(path.path.segments.last().filter(|_| !is_for_tests(&block.attrs))?.ident.to_string())
}

/// Takes out bodies, values, comments and whatever is private.
struct SignaturesOnly;

impl VisitMut for SignaturesOnly {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| PROMISED.iter().any(|name| attribute.path().is_ident(name)));
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        block.stmts.clear();
    }

    fn visit_expr_mut(&mut self, expression: &mut syn::Expr) {
        if !matches!(expression, syn::Expr::Lit(_) | syn::Expr::Path(_)) {
            *expression = parse_quote!(_);
        }
    }

    fn visit_item_struct_mut(&mut self, item: &mut syn::ItemStruct) {
        let fields = match &mut item.fields {
            Fields::Named(fields) => Some(&mut fields.named),
            Fields::Unnamed(fields) => Some(&mut fields.unnamed),
            Fields::Unit => None,
        };
        if let Some(fields) = fields {
            *fields = std::mem::take(fields).into_iter().filter(|field| is_pub(&field.vis)).collect();
        }
        syn::visit_mut::visit_item_struct_mut(self, item);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(|item| match item {
            ImplItem::Fn(function) => is_pub(&function.vis),
            ImplItem::Const(constant) => is_pub(&constant.vis),
            other => matches!(other, ImplItem::Type(_)),
        });
        syn::visit_mut::visit_item_impl_mut(self, block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(source: &str) -> String {
        render(syn::parse_file(source).unwrap().items).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn only_what_a_program_can_use_is_listed() {
        let source = "
            impl Die { pub fn roll(&self) -> u8 { 4 } fn cheat(&self) {} }
            /// A die.
            #[derive(Clone)] pub struct Die { pub faces: u8, weight: u8 }
            pub(crate) struct Cup;
            impl Cup { pub fn shake(&self) {} }
            impl Default for Die { fn default() -> Self { loop {} } }";
        assert_eq!(
            listed(source),
            "#[derive(Clone)] pub struct Die { pub faces: u8, } impl Default for Die {} \
             impl Die { pub fn roll(&self) -> u8 {} }"
        );
    }
}
