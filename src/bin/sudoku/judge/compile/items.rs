//! Predicates on the items of a submission's syntax tree.

use syn::{Attribute, ImplItem, Item, ItemImpl, ItemMod, Path, Type};

/// The name of the function that LeetCode calls.
pub const ENTRY_POINT: &str = "solve_sudoku";

/// Returns true if `item` is an `impl Solution` that contains the entry point.
pub fn is_entry_point_impl(item: &Item) -> bool {
    let Item::Impl(block) = item else {
        return false;
    };
    let is_for_solution =
        matches!(&*block.self_ty, Type::Path(name) if ends_with_solution(&name.path));
    let is_entry_point =
        |member: &ImplItem| matches!(member, ImplItem::Fn(f) if f.sig.ident == ENTRY_POINT);
    is_for_solution && !implements_super_trait(block) && block.items.iter().any(is_entry_point)
}

/// Returns true if `item` is the entry point as a free function.
pub fn is_entry_point_function(item: &Item) -> bool {
    matches!(item, Item::Fn(function) if function.sig.ident == ENTRY_POINT)
}

pub fn is_main_function(item: &Item) -> bool {
    matches!(item, Item::Fn(function) if function.sig.ident == "main")
}

/// Returns true if `item` defines the entry point, directly or in a nested module.
pub fn contains_entry_point(item: &Item) -> bool {
    match item {
        // Tests may have a function of that name too, but they are under `#[cfg(test)]`.
        Item::Mod(module) if has_cfg_attribute(&module.attrs) => false,
        Item::Mod(module) => get_module_items(module).iter().any(contains_entry_point),
        _ => is_entry_point_impl(item) || is_entry_point_function(item),
    }
}

/// Returns true for `mod name;`, whose items are in another file.
pub fn is_file_module(module: &ItemMod) -> bool {
    module.content.is_none()
}

/// Returns the items of an inline module, or an empty slice for `mod name;`.
pub fn get_module_items(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or_default(|(_, items)| items.as_slice())
}

/// Returns true for `impl super::Trait for Type`, whose trait is defined outside the file.
pub fn implements_super_trait(block: &ItemImpl) -> bool {
    let first_segment = block.trait_.as_ref().and_then(|(path, _)| path.segments.first());
    first_segment.is_some_and(|segment| segment.ident == "super")
}

pub fn has_cfg_attribute(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg"))
}

fn ends_with_solution(path: &Path) -> bool {
    path.segments.last().is_some_and(|segment| segment.ident == "Solution")
}
