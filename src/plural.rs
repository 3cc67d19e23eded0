//! Pluralisation, for the messages of the library and of the command.

/// Returns `count` followed by `noun`, in the plural unless `count` is 1: "1 row", or "8 rows".
pub fn format_count(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
