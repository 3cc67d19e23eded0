//! Splits a spreadsheet row into fields. A cell needs no quoting, so this needs no CSV parser.

/// The supported delimiters. If several are equally frequent, the last is selected.
const DELIMITERS: [u8; 4] = *b"|\t,;";

/// Returns the most frequent of `DELIMITERS` in `line`, or `None` if it has none.
pub fn detect_delimiter(line: &str) -> Option<u8> {
    let count_occurrences = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
    DELIMITERS
        .into_iter()
        .filter(|byte| line.as_bytes().contains(byte))
        .max_by_key(count_occurrences)
}

/// Returns the fields of `line`, without the spaces and quotes around them.
pub fn split_at_delimiter(line: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let fields = line.split(move |c: char| c == char::from(delimiter));
    fields.map(|field| field.trim_matches([' ', '\t', '"', '\'']))
}

/// Like `split_at_delimiter`, with the detected delimiter. A line with no delimiter is one field.
pub fn split_fields(line: &str) -> impl Iterator<Item = &str> {
    split_at_delimiter(line, detect_delimiter(line).unwrap_or(b','))
}

pub fn count_fields(line: &str) -> usize {
    split_fields(line).count()
}
