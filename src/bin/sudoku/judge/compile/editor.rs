//! Erases the code that cannot compile outside the user's own crate, and records each edit as
//! advice for pasting the file into LeetCode.

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, File, Item, ItemMod, ItemUse};

use super::imports::Scope;
use super::items::{
    contains_entry_point, get_module_items, has_cfg_attribute, implements_super_trait,
    is_entry_point_function, is_entry_point_impl, is_file_module, is_main_function,
};
use super::paste_advice::{Edit, PasteAdvice};

pub struct Editor {
    pub text: String,
    pub paste_advice: PasteAdvice,
    /// The names of the modules whose items have been moved to the top level.
    hoisted_modules: Vec<String>,
    /// The text of each import so far. A hoisted module may duplicate a top-level import.
    seen_imports: HashSet<String>,
}

impl Editor {
    pub fn new(source: &str) -> Self {
        Self {
            text: source.into(),
            paste_advice: PasteAdvice::default(),
            hoisted_modules: Vec::new(),
            seen_imports: HashSet::new(),
        }
    }

    /// Edits `text`, whose syntax tree is `file`. Returns the items that are at its top level
    /// afterwards.
    pub fn adapt_file<'a>(&mut self, file: &'a File) -> Vec<&'a Item> {
        for attribute in &file.attrs {
            self.report_inner_attribute(attribute);
        }
        let items = self.hoist_entry_point(&file.items);
        for item in &items {
            self.adapt_item(item, &items);
        }
        items
    }

    /// Returns the expression that solves `board`, or `None` if `items` has no entry point.
    pub fn create_entry_point_call(&mut self, items: &[&Item]) -> Option<&'static str> {
        if items.iter().any(|item| is_entry_point_impl(item)) {
            return Some("Solution::solve_sudoku(board)");
        }
        let Item::Fn(function) = items.iter().find(|item| is_entry_point_function(item))? else {
            return None;
        };
        self.add_advice(Edit::WrapFunction, function.sig.ident.span());
        let is_unsafe = matches!(function.sig.safety, syn::Safety::Unsafe(_));
        Some(if is_unsafe { "unsafe { solve_sudoku(board) }" } else { "solve_sudoku(board)" })
    }

    /// Erases each `mod name { }` around the entry point, and returns the new top-level items.
    fn hoist_entry_point<'a>(&mut self, items: &'a [Item]) -> Vec<&'a Item> {
        let is_at_top_level =
            items.iter().any(|item| is_entry_point_impl(item) || is_entry_point_function(item));
        let mut top_level_items = Vec::new();
        for item in items {
            match item {
                Item::Mod(module) if !is_at_top_level && contains_entry_point(item) => {
                    self.erase_module_wrapper(module);
                    top_level_items.extend(self.hoist_entry_point(get_module_items(module)));
                }
                _ => top_level_items.push(item),
            }
        }
        top_level_items
    }

    fn erase_module_wrapper(&mut self, module: &ItemMod) {
        let module_range = module.span().byte_range();
        let first_item_range = get_module_items(module)[0].span().byte_range();
        self.erase_range(module_range.start..first_item_range.start);
        self.erase_range(module_range.end - "}".len()..module_range.end);
        self.add_advice(Edit::HoistModule(module.ident.to_string()), module.ident.span());
        self.hoisted_modules.push(module.ident.to_string());
    }

    /// `#![…]` and `//!` must be first in a file, but LeetCode prepends code of its own.
    fn report_inner_attribute(&mut self, attribute: &Attribute) {
        let start = attribute.span().byte_range().start;
        let is_doc_comment = self.text[start..].starts_with('/');
        let code = if is_doc_comment { "//!" } else { "#![…]" };
        self.add_advice(Edit::Remove(code.into()), attribute.span());
    }

    fn adapt_item(&mut self, item: &Item, top_level_items: &[&Item]) {
        match item {
            // `#[cfg]` may disable this declaration, so the generated one replaces it.
            Item::Struct(declaration)
                if declaration.ident == "Solution" && has_cfg_attribute(&declaration.attrs) =>
            {
                self.erase_with_advice("struct Solution", item.span());
            }
            Item::Struct(declaration) if declaration.ident == "Solution" => {
                self.add_advice(Edit::Remove("struct Solution".into()), declaration.ident.span());
            }
            _ if is_main_function(item) => self.erase_with_advice("fn main", item.span()),
            Item::Use(import) => self.adapt_import(import, top_level_items),
            Item::Impl(block) if implements_super_trait(block) => {
                self.erase_with_advice("impl … for", item.span());
            }
            // Inside a module that is not hoisted, `super` refers to this file, so its paths stay.
            Item::Mod(module) => self.remove_file_modules(module),
            _ => self.adapt_paths(item.to_token_stream()),
        }
    }

    /// Erases each `mod name;` at or below `module`. Neither we nor LeetCode receive its file.
    fn remove_file_modules(&mut self, module: &ItemMod) {
        if is_file_module(module) {
            self.erase_with_advice(&format!("mod {};", module.ident), module.span());
        }
        for item in get_module_items(module) {
            if let Item::Mod(inner_module) = item {
                self.remove_file_modules(inner_module);
            }
        }
    }

    /// Erases the prefix of each path that starts with `super::` or the name of a hoisted module.
    fn adapt_paths(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match (token, &tokens[index + 1..]) {
                // The end of `pub(super)`.
                (TokenTree::Group(group), _) if is_super_visibility(group) => {
                    self.erase_with_advice("(super)", group.span());
                }
                (TokenTree::Group(group), _) => self.adapt_paths(group.stream()),
                (
                    TokenTree::Ident(name),
                    [TokenTree::Punct(first), TokenTree::Punct(second), ..],
                ) => {
                    let starts_path = [first.as_char(), second.as_char()] == [':', ':']
                        && first.spacing() == Spacing::Joint;
                    let is_unresolvable =
                        name == "super" || self.hoisted_modules.contains(&name.to_string());
                    if starts_path
                        && is_unresolvable
                        && let Some(prefix) = name.span().join(second.span())
                    {
                        self.erase_with_advice(&format!("{name}::"), prefix);
                    }
                }
                _ => {}
            }
        }
    }

    fn adapt_import(&mut self, import: &ItemUse, top_level_items: &[&Item]) {
        if !self.seen_imports.insert(import.to_token_stream().to_string()) {
            return self.erase_with_advice("use …;", import.span());
        }
        let scope = Scope { top_level_items, hoisted_modules: &self.hoisted_modules };
        let Some(spans) = scope.find_spans_to_erase(&import.tree) else {
            return self.erase_with_advice("use …;", import.span());
        };
        for span in spans {
            match span.source_text().unwrap_or_default().trim_end_matches(',') {
                // LeetCode accepts this prefix, so it needs no advice.
                "crate::" => self.erase_range(span.byte_range()),
                code => self.erase_with_advice(code, span),
            }
        }
    }

    /// Erases `span`, and advises the user to remove it. The advice quotes it as `code`.
    fn erase_with_advice(&mut self, code: &str, span: Span) {
        self.erase_range(span.byte_range());
        self.add_advice(Edit::Remove(code.into()), span);
    }

    fn add_advice(&mut self, edit: Edit, span: Span) {
        self.paste_advice.add_edit(edit, span.start().line..=span.end().line);
    }

    /// Overwrites each byte in `range` with a space, except for line feeds.
    fn erase_range(&mut self, range: Range<usize>) {
        let erase_byte = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let spaces: String = self.text[range.clone()].bytes().map(erase_byte).collect();
        self.text.replace_range(range, &spaces);
    }
}

/// Returns true if `group` is `(super)`.
fn is_super_visibility(group: &Group) -> bool {
    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
    let is_only_super = matches!(&tokens[..], [TokenTree::Ident(name)] if name == "super");
    group.delimiter() == Delimiter::Parenthesis && is_only_super
}
