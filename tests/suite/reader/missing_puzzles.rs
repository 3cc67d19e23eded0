//! The reader's contract: a missing, labelled or ambiguous puzzle is never dropped silently.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;
use solve_sudoku::{Cause, Grid, Reader, read_puzzles};

use super::samples::{PUZZLE, SOLUTION, SPARSE_PUZZLE, format_plain_rows, format_rows, join_cells};
use crate::common::create_proptest_config;

/// Expands `$A` and `$B` in `template` to two puzzles and `$S` to the solution of the first, and
/// reads it. Returns one character for each entry: `A`, `B`, `S`, or `-` for an error.
fn summarize_entries(template: &str) -> String {
    let text = template.replace("$A", PUZZLE).replace("$B", SPARSE_PUZZLE).replace("$S", SOLUTION);
    let get_symbol = |grid: Grid| match grid.to_string().as_str() {
        PUZZLE => 'A',
        SPARSE_PUZZLE => 'B',
        SOLUTION => 'S',
        _ => '?',
    };
    read_puzzles(&text).into_iter().map(|entry| entry.puzzle.map_or('-', get_symbol)).collect()
}

#[rstest]
#[case::first_line("null\n\"$A\"\n\"$B\"", "-AB")]
#[case::last_lines("$A\n$B\nNaN\nNone", "AB--")]
#[case::r_table_with_spaces(
    "\"puzzle\" \"solution\"\n\"1\" NA \"$S\"\n\"2\" \"$B\" NA\n\"3\" NA NA",
    "-B-"
)]
#[case::yaml_list("- $A\n- null\n- ~\n- .nan\n- ''\n- $B", "A----B")]
#[case::yaml_first_record("- puzzle: ~\n  solution: $S\n- puzzle: $B\n  solution: null", "-B")]
#[case::yaml_flow_list("[$A,\n  null, $B,\n  null]", "A-B-")]
#[case::wrapped_list("[$A,\n  $B, null, $A,\n  $B]", "AB-AB")]
#[case::printed_data_frame(
    "   id  puzzle  solution  rating\n0  1  NaN  $S  NaN\n1  2  $B  NaN  NaN",
    "-B"
)]
#[case::python_pairs_with_notes("['$A', None],\n['$B', None],", "AB")]
#[case::toml_key("[[p]]\npuzzle = \"$A\"\n[[p]]\npuzzle = \"\"", "A-")]
#[case::python_list("[None, '$A', nan, '$B', '']", "-A-B-")]
#[case::python_list_on_lines("['$A',\n None,\n '$B',\n None]", "A-B-")]
#[case::python_dicts("[{'puzzle': '$A', 'note': None}, {'puzzle': None, 'note': 'a'}]", "A-")]
#[case::python_tuples_with_notes("[('$A', None), ('$B', None)]", "AB")]
#[case::key_of_previous_puzzle(
    "- sudoku: $A\n  solved: $S\n  note: null\n- sudoku: null\n  note: a",
    "A-"
)]
#[case::other_key("puzzle: $A\nrating: null\npuzzle: $B", "AB")]
#[case::comparison("if (board == null) return;\nsolve(\"$A\");", "A")]
#[case::title("$A\nNone of these is easy\n$B", "AB")]
fn classifies_null_markers_in_text(#[case] template: &str, #[case] expected: &str) {
    assert_eq!(summarize_entries(template), expected);
}

#[test]
fn each_consecutive_null_marker_gives_one_error() {
    let markers = "None,\n".repeat(9);
    assert_eq!(summarize_entries(&format!("['$A',\n{markers}'$B']")), "A---------B");
    assert_eq!(
        summarize_entries(&format!("$A\n{}", markers.repeat(4))),
        format!("A{}", "-".repeat(36))
    );
}

#[test]
fn null_marker_in_or_before_a_grid_is_not_missing_puzzle() {
    let rows = format_rows(SPARSE_PUZZLE, |_, row| format!("[\n{}\n],", join_cells(row, ",\n")));
    let nested_cells = rows.replace('.', "None");
    assert_eq!(summarize_entries(&format!("$A\nboard = [\n{nested_cells}]\n$A")), "ABA");
    let cells = join_cells(SPARSE_PUZZLE, ",\n").replace('.', "None");
    assert_eq!(summarize_entries(&format!("$A\nboard = [\n{cells}]\n$A")), "ABA");
    assert_eq!(
        summarize_entries(&format!("board = None\n{}$A", format_plain_rows(SPARSE_PUZZLE))),
        "BA"
    );
    assert_eq!(
        summarize_entries(&format!("$A\nnull\n{}", format_plain_rows(SPARSE_PUZZLE))),
        "A-B"
    );
}

#[rstest]
#[case::first_record_has_only_id("id,puzzle\n1\n2,$A", "-A")]
#[case::solution_in_puzzle_column("id,puzzle,solution\n1,$B,\n2,$S", "B-")]
#[case::full_grid_above_header("$S\nid,puzzle\n1,$B", "SB")]
#[case::code_fence("```csv\nid,puzzle\n1,$A\n```", "A")]
#[case::pandas_default_header(",0\n0,$A\n1,", "A-")]
#[case::r_default_header("\"\",\"x\"\n\"1\",NA\n\"2\",\"$A\"", "-A")]
#[case::stray_quotes_before_puzzles("id,note,puzzle\n1,,$A\n2,\",$A\n3,\",$B\n4,,$B", "A--B")]
#[case::multiline_note("id,note,puzzle\n1,\"one\ntwo,three\",$A\n2,,$B", "AB")]
fn table_record_keeps_its_index(#[case] template: &str, #[case] expected: &str) {
    assert_eq!(summarize_entries(template), expected);
}

#[rstest]
#[case::nan_in_list(r#"["$A", NaN, "NaN \" NaN", "$B"]"#, "A--B")]
#[case::nan_after_escapes(r#"[{"a": "\"\\", "x": NaN}, {"x": "$A"}]"#, "-A")]
#[case::index_keys(r#"{"0": null, "1": "$A"}"#, "-A")]
#[case::index_keys_with_word(r#"{"0": "$A", "1": "TBD", "2": "$B"}"#, "A-B")]
#[case::headerless_records(r#"[{"0": 17, "1": "$A"}, {"0": "$B", "1": null}]"#, "AB")]
#[case::index_keys_with_solution(r#"{"0": "$A", "1": "$S"}"#, "A")]
#[case::index_keys_of_pairs(r#"{"0": ["$A", "$S"], "1": ["$B", "easy"]}"#, "AB")]
#[case::index_keys_of_records(r#"{"0": {"x": "$A"}, "1": {"x": null, "answer": "$S"}}"#, "A-")]
#[case::named_keys(r#"{"easy": "$A", "medium": null, "hard": "$B"}"#, "A-B")]
#[case::record_with_null_note(r#"{"sudoku": "$A", "note": null}"#, "A")]
#[case::lists_beside_null(r#"{"easy": ["$A", "$A"], "hard": ["$B", "$B"], "next": null}"#, "AABB")]
#[case::escaped_key(r#"{"p\u0075zzle": null, "old": "$A"}"#, "-")]
#[case::lone_surrogate_in_key(r#"{"\ud800": "$A"}"#, "A")]
fn json_item_keeps_its_index(#[case] template: &str, #[case] expected: &str) {
    assert_eq!(summarize_entries(template), expected);
}

#[test]
fn numeric_column_of_data_frame_is_not_a_grid() {
    let format_column =
        |value: &str| Vec::from_fn(15, |index| format!("\"{index}\":{value}")).join(",");
    let text =
        format!(r#"{{"level":{{{}}},"x":{{{}}}}}"#, format_column("3"), format_column("\"$A\""));
    assert_eq!(summarize_entries(&text), "A".repeat(15));
}

#[test]
fn reads_labelled_rows_below_a_table() {
    let rows = format_rows(SPARSE_PUZZLE, |index, row| format!("Row {index}: {row}"));
    assert_eq!(summarize_entries(&format!("id,puzzle\n1,$A\n{rows}")), "AB");
}

#[test]
fn reads_buffered_puzzles_before_a_nul_character() {
    let entries = read_puzzles(&format!("{}\0", format_plain_rows(PUZZLE)));
    assert_eq!(entries[0].puzzle, PUZZLE.parse());
    assert_eq!(entries[1].puzzle.clone().unwrap_err().line, 10);
}

#[test]
fn nul_character_gives_one_error_and_stops_the_reader() {
    let mut reader = Reader::new();
    let entries = reader.feed(&format!("{PUZZLE}\nPK\0\0\n{SPARSE_PUZZLE}\n"));
    let causes = entries.into_iter().map(|entry| entry.puzzle.err().map(|error| error.cause));
    assert_eq!(causes.collect::<Vec<_>>(), [None, Some(Cause::Binary)]);
    assert!(reader.has_stopped());
    assert_eq!(reader.finish(), []);
}

proptest! {
    #![proptest_config(create_proptest_config(10_000))]

    #[test]
    fn labelled_puzzle_gives_answer_or_error(
        prefix in r"(puzzle|solution|null|[a-z_]{1,30}|[ -~]|\PC){0,4}",
        suffix in r"(puzzle|solution|null|[a-z_]{1,30}|[ -~]|\PC){0,4}",
        puzzle in select(vec![PUZZLE.to_string(), SPARSE_PUZZLE.replace('.', "0"), ".".repeat(81)]),
    ) {
        let may_be_comment = prefix.contains('#') || prefix.contains("//");
        prop_assume!(!may_be_comment);
        let line = format!("{prefix}{puzzle}{suffix}");

        prop_assert!(!read_puzzles(&line).is_empty(), "no entry for {:?}", line);
        let entries = read_puzzles(&format!("{SPARSE_PUZZLE}\n{line}\n{SPARSE_PUZZLE}"));
        prop_assert!(entries.iter().any(|entry| entry.line == 2), "no entry for {:?}", line);
    }
}
