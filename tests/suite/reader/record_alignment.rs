//! In a table or a JSON list, record N gives entry N. The `csv` and `serde_json` crates write the
//! inputs.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use solve_sudoku::read_puzzles;

use super::samples::{PUZZLE, SOLUTION, SPARSE_PUZZLE};
use crate::common::create_proptest_config;

#[derive(Clone, Debug)]
struct Item {
    before: String,
    puzzle: &'static str,
    after: String,
}

/// Returns a strategy for arbitrary text, biased towards the characters and words that the reader
/// interprets.
fn generate_notes() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        8 => r#"[-,;|\t\r\n"'’#/\\\[\]{}():= .0-9a-c]"#,
        2 => r"\PC",
        1 => "puzzle|grid|solution|[0-9.]{9}|[0-9]{30}",
        1 => select(&[SPARSE_PUZZLE, SOLUTION]).prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

fn generate_items() -> impl Strategy<Value = Vec<Item>> {
    let puzzles = select(vec![PUZZLE, SPARSE_PUZZLE, "", &PUZZLE[1..], &PUZZLE[..12]]);
    let item = (generate_notes(), puzzles, generate_notes());
    let item = item.prop_map(|(before, puzzle, after)| Item { before, puzzle, after });
    prop::collection::vec(item, 1..6)
}

fn check_alignment(text: &str, items: &[Item]) -> Result<(), TestCaseError> {
    let actual = read_puzzles(text).into_iter().map(|entry| entry.puzzle.ok());
    let expected = items.iter().map(|item| item.puzzle.parse().ok());
    prop_assert_eq!(Vec::from_iter(actual), Vec::from_iter(expected), "in\n{}", text);
    Ok(())
}

proptest! {
    #![proptest_config(create_proptest_config(2000))]

    #[test]
    fn table_record_n_gives_entry_n(
        items in generate_items(),
        delimiter in select(&b",;\t|"[..]),
        quotes in select(vec![csv::QuoteStyle::Necessary, csv::QuoteStyle::Always]),
        line_end in select(vec![csv::Terminator::CRLF, csv::Terminator::Any(b'\n')]),
    ) {
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(delimiter).quote_style(quotes).terminator(line_end);
        let mut writer = builder.from_writer(Vec::new());
        writer.write_record(["id", "name", "puzzle", "note"])?;
        for (id, Item { before, puzzle, after }) in items.iter().enumerate() {
            writer.write_record([&id.to_string(), before, *puzzle, after])?;
        }
        check_alignment(&String::from_utf8(writer.into_inner()?)?, &items)?;
    }

    #[test]
    fn json_item_n_gives_entry_n(items in generate_items(), is_pretty: bool, container in select(&["lines", "list", "object"][..])) {
        let create_object = |item: &Item| json!({"a": item.before, "puzzle": item.puzzle, "z": [item.after]});
        let objects: Vec<Value> = items.iter().map(create_object).collect();
        let values = match container {
            "lines" => objects,
            "list" => vec![json!(objects)],
            _ => vec![json!({"count": items.len(), "data": objects})],
        };
        let format_value = |value: &Value| if is_pretty { format!("{value:#}\n") } else { format!("{value}\n") };
        check_alignment(&String::from_iter(values.iter().map(format_value)), &items)?;
    }
}
