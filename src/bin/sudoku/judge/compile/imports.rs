//! Finds the parts to erase from an import, so that it compiles outside the user's own crate.
//!
//! ```text
//! use crate::{Solution, helper as h, utils::Tree};
//! use        {          helper as h,            };
//! ```
//!
//! Here `Solution` is in scope anyway, and the file declares a `helper` but no `utils`.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Ident, Item, UseTree};

use super::items::is_file_module;

/// The names that a file's imports can resolve.
pub struct Scope<'a> {
    pub top_level_items: &'a [&'a Item],
    /// The names of the modules whose items have been moved to the top level.
    pub hoisted_modules: &'a [String],
}

impl Scope<'_> {
    /// Returns the spans of prefixes such as `crate::`, and of names that are defined outside the
    /// file or need no import. Returns `None` if the whole of `import` must be erased.
    pub fn find_spans_to_erase(&self, import: &UseTree) -> Option<Vec<Span>> {
        self.find_spans_in_subtree(import, false)
    }

    /// `is_local` is true if the path before `import` resolves to the top level of this file.
    fn find_spans_in_subtree(&self, import: &UseTree, is_local: bool) -> Option<Vec<Span>> {
        match import {
            UseTree::Path(path) if self.resolves_to_top_level(&path.ident) => {
                let mut spans = self.find_spans_in_subtree(&path.tree, true)?;
                spans.push(path.ident.span().join(path.colon2_token.span())?);
                Some(spans)
            }
            UseTree::Path(path) if path.ident == "self" => {
                self.find_spans_in_subtree(&path.tree, is_local)
            }
            UseTree::Path(path) if self.is_erased_module(&path.ident) => None,
            UseTree::Rename(rename) if self.is_erased_module(&rename.ident) => None,
            UseTree::Group(group) => {
                let mut spans = Vec::new();
                let mut has_remaining_item = group.items.is_empty();
                for item_with_comma in group.items.pairs() {
                    let inner_spans = self.find_spans_in_subtree(item_with_comma.value(), is_local);
                    has_remaining_item |= inner_spans.is_some();
                    spans.extend(inner_spans.unwrap_or(vec![item_with_comma.span()]));
                }
                if has_remaining_item { Some(spans) } else { None }
            }
            _ if !is_local => Some(Vec::new()),
            UseTree::Path(path) if self.is_declared(&path.ident) => Some(Vec::new()),
            UseTree::Rename(rename) if self.is_declared(&rename.ident) => Some(Vec::new()),
            _ => None,
        }
    }

    fn resolves_to_top_level(&self, name: &Ident) -> bool {
        name == "crate" || name == "super" || self.hoisted_modules.contains(&name.to_string())
    }

    /// Returns true if the top level has `mod name;`, which the editor erases.
    fn is_erased_module(&self, name: &Ident) -> bool {
        self.top_level_items.iter().any(|item| {
            matches!(item, Item::Mod(module) if module.ident == *name && is_file_module(module))
        })
    }

    /// Returns true if the top level declares `name`. `Solution` is generated if the file has none.
    fn is_declared(&self, name: &Ident) -> bool {
        name == "Solution" || self.top_level_items.iter().any(|item| declares_name(item, name))
    }
}

fn declares_name(item: &Item, name: &Ident) -> bool {
    match item {
        Item::Const(item) => item.ident == *name,
        Item::Enum(item) => item.ident == *name,
        Item::Fn(item) => item.sig.ident == *name,
        Item::Macro(item) => item.ident.as_ref() == Some(name),
        Item::Mod(item) => item.ident == *name,
        Item::Static(item) => item.ident == *name,
        Item::Struct(item) => item.ident == *name,
        Item::Trait(item) => item.ident == *name,
        Item::Type(item) => item.ident == *name,
        Item::Use(item) => imports_name(&item.tree, name),
        _ => false,
    }
}

fn imports_name(import: &UseTree, name: &Ident) -> bool {
    match import {
        UseTree::Path(path) => imports_name(&path.tree, name),
        UseTree::Name(last) => last.ident == *name,
        UseTree::Rename(last) => last.rename == *name,
        UseTree::Group(group) => group.items.iter().any(|import| imports_name(import, name)),
        UseTree::Glob(_) => false,
    }
}
