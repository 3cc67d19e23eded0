//! Tests the error for each kind of malformed puzzle, and that its neighbours are still read.

use rstest::rstest;
use solve_sudoku::{Cause, Grid};

use super::samples::{
    EMPTY_PUZZLE, LIST_FORMATS, PUZZLE, SOLUTION, SPARSE_PUZZLE, format_bands, format_plain_rows,
    format_rows, format_spreadsheet, join_cells, read_to_strings,
};

/// Each case is between two valid puzzles, which must still be read.
#[rstest]
#[case::typo_beside_solution(format!("{}O{},{SOLUTION}", &PUZZLE[..40], &PUZZLE[41..]), "column 41: 'O'")]
#[case::truncated_beside_solution(format!("{},{SOLUTION}", &PUZZLE[..30]), "30 cells, not 81")]
#[case::truncated_beside_word(format!("2,{},easy", &PUZZLE[..20]), "20 cells, not 81")]
#[case::spaces_beside_a_word(format!("{} hard", SPARSE_PUZZLE.replace('.', " ")), "'h'")]
#[case::truncated(PUZZLE[..30].into(), "30 cells, not 81")]
#[case::letters_as_blanks(PUZZLE.replace('.', "o"), "column 3: 'o'")]
#[case::hashes_as_blanks(PUZZLE.replace('.', "#"), "column 3: '#'")]
#[case::rows_with_letters(format_plain_rows(&PUZZLE.replace('.', "O")), "column 3: 'O'")]
#[case::typos_with_different_letters(
    format!("{}lO{}O{}", &PUZZLE[..25], &PUZZLE[27..55], &PUZZLE[56..]), "column 26"
)]
#[case::note_in_a_sheet(format_spreadsheet(PUZZLE).replacen(",9,8", ",N/A,8", 1), "expected a digit or a blank, found 'N/A'")]
#[case::error_after_an_empty_field(format_spreadsheet(PUZZLE).replacen(",9,8", ",#DIV/0!,8", 1), "line 4: expected a digit or a blank, found '#DIV/0!'")]
#[case::missing_band(format_plain_rows(PUZZLE)[..60].into(), "6 rows, not 9")]
#[case::missing_cell_before_comma(
    format_rows(PUZZLE, |i, row| join_cells(&row[usize::from(i == 4)..], ",") + ","), "8 cells"
)]
#[case::uneven_rows_on_a_line(format_plain_rows(PUZZLE).replacen("\n6", "6\n", 1).replace('\n', " "), "uneven")]
#[case::uneven_array(
    format!("[[{}]]", join_cells(&format_plain_rows(PUZZLE).trim().replacen("\n6", "6\n", 1), ",").replace(",\n,",
    "],[")), "8 cells"
)]
#[case::rule_or_row(format_bands(&SPARSE_PUZZLE.replace('.', "-"), "---------"), "is ambiguous")]
#[case::escape_code(format!("\u{1b}{}", &PUZZLE[1..]), r"'\u{1b}'")]
#[case::invalid_blanks_beside_solution(format!("{},{SOLUTION}", PUZZLE.replace('.', "o")), "column 3: 'o'")]
#[case::rounded_to_float("7,3.09E+66".into(), "a spreadsheet has rounded")]
#[case::pencil_marks(format_rows(PUZZLE, |_, row| join_cells(row, " ").replace('.', "124")), "pencil marks")]
#[case::html(format_rows(PUZZLE, |_, row| format!("<tr><td>{}</td></tr>", join_cells(row, "</td><td>"))), "line 2, column 1: '<'")]
#[case::html_on_one_line(format!("<td>{}</td>", join_cells(PUZZLE, "</td><td>")), "line 2, column 1: '<'")]
#[case::side_by_side(format_rows(PUZZLE, |_, row| format!("{row}  {row}"))[..126].into(), "several rows on one line")]
#[case::short_first_row(format_plain_rows(PUZZLE)[1..].into(), "line 2: 8 cells, not 9")]
#[case::long_row_in_a_sheet(format_spreadsheet(PUZZLE).replacen("6,,,1", "6,,,,1", 1), "line 3: 10 cells, not 9")]
#[case::invalid_array_item(format!("[{}]", join_cells(PUZZLE, ",").replacen('7', "77", 1)), "expected a digit or a blank, found '77'")]
#[case::comma_between_cells(PUZZLE.replacen("6..1", "6,.1", 1), "column 11: ','")]
#[case::six_by_six("1 . . . 5 .\n".repeat(6), "a 6x6 grid")]
#[case::four_by_four_array("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]".into(), "a 4x4 grid")]
#[case::missing_space_is_not_pencil_mark(
    format_rows(PUZZLE, |_, row| join_cells(row, " ")).replacen("5 3 .", "5 3 12", 1), "10 cells, not 9"
)]
#[case::five_cells(PUZZLE[..5].into(), "5 cells, not 81")]
fn reports_cause_and_preserves_order(#[case] text: String, #[case] cause: &str) {
    let results = read_to_strings(&format!("{SPARSE_PUZZLE}\n{text}\n{SPARSE_PUZZLE}\n"));
    let [first, error, last] = &results[..] else { panic!("{results:#?}") };
    assert_eq!([first, last], [SPARSE_PUZZLE; 2]);
    assert!(error.contains(cause), "{error}");
}

#[test]
fn incomplete_grid_does_not_consume_next_grid() {
    let full_grid = format_plain_rows(PUZZLE);
    for short in [&full_grid[..30], &full_grid[..60]] {
        let results =
            read_to_strings(&format!("{short}\n{full_grid}\n{}", &full_grid[short.len()..]));
        assert!(results[0].contains("not 9"), "{results:?}");
        assert!(results[2].contains("not 9"), "{results:?}");
        assert_eq!(results[1], PUZZLE);
    }
}

#[test]
fn empty_spreadsheet_rows_are_spacers_or_grid_rows() {
    assert_eq!(
        read_to_strings(&(format_spreadsheet(PUZZLE) + ",,,,,,,,\n").repeat(9)),
        [PUZZLE; 9]
    );
    assert_eq!(read_to_strings(&format_spreadsheet(SPARSE_PUZZLE).repeat(9)), [SPARSE_PUZZLE; 9]);
    let ambiguous_results =
        read_to_strings(&(format_spreadsheet(SPARSE_PUZZLE) + ",,,,,,,,\n").repeat(9));
    assert!(!ambiguous_results.is_empty());
    assert!(
        ambiguous_results.iter().all(|result| result.contains("is ambiguous")),
        "{ambiguous_results:?}"
    );
    assert_eq!(read_to_strings(&",,,,,,,,\n".repeat(9)), [".".repeat(81)]);
}

#[test]
fn missing_row_rejects_whole_block() {
    let rows_of_50_grids = format_plain_rows(PUZZLE).repeat(50);
    assert_eq!(read_to_strings(&rows_of_50_grids), [PUZZLE; 50]);
    assert_eq!(
        read_to_strings(&format!("{rows_of_50_grids}{}", &rows_of_50_grids[10..])),
        ["line 1: 899 rows, not a multiple of 9"; 100]
    );
}

#[test]
fn from_str_requires_exactly_one_puzzle() {
    assert_eq!("Hello".parse::<Grid>().unwrap_err().cause, Cause::NoPuzzle);
    assert_eq!(
        format!("{PUZZLE}\n{PUZZLE}").parse::<Grid>().unwrap_err().cause,
        Cause::SecondPuzzle
    );
}

#[test]
fn malformed_item_keeps_its_index() {
    for format in &LIST_FORMATS[1..] {
        for malformed in ["", "53..7", &PUZZLE[..20], &PUZZLE[1..], "5.3E+80"] {
            let results = read_to_strings(&format.write_file(&[
                (PUZZLE, SOLUTION),
                (malformed, SOLUTION),
                (SPARSE_PUZZLE, SOLUTION),
            ]));
            let [first, error, last] = &results[..] else {
                panic!("{}: {results:#?}", format.name)
            };
            assert_eq!([first, last], [PUZZLE, SPARSE_PUZZLE]);
            assert!(error.starts_with("line "), "{results:#?}");
        }
    }
}

#[rstest]
#[case::table(format!("id,puzzle\n1,#REF!\n2,{PUZZLE}"), ["line 2: expected a puzzle, found '#REF!'", PUZZLE])]
#[case::json(
    format!(r#"[{{"grid": "{PUZZLE}"}}, {{"grid": "to do"}}]"#),
    [PUZZLE, "line 1: the puzzle is missing"]
)]
#[case::json_null(format!(r#"[{{"quiz": null}}, {{"quiz": "{PUZZLE}"}}]"#), ["line 1: the puzzle is missing", PUZZLE])]
#[case::first_of_a_list(format!(r#"["", "{PUZZLE}"]"#), ["line 1: the puzzle is missing", PUZZLE])]
#[case::quoted_semicolon(format!("id,note,puzzle\n1,\"hard; fun\",\n2,,{PUZZLE}"), ["line 2: the puzzle is missing", PUZZLE])]
#[case::first_with_no_header(format!("1,,easy\n2,{PUZZLE},hard"), ["line 1: the puzzle is missing", PUZZLE])]
#[case::first_of_json_lines(format!("[1, null]\n[2, {PUZZLE:?}]"), ["line 1: the puzzle is missing", PUZZLE])]
#[case::only_solution_remains(format!("[1, {PUZZLE:?}, {SOLUTION:?}]\n[2, null, {SOLUTION:?}]"), [PUZZLE, "line 2: the puzzle is missing"])]
#[case::arrays_in_a_table(format!("1,\"[{}]\"\n2,", join_cells(&PUZZLE.replace('.', "0"), ",")), [PUZZLE, "line 2: the puzzle is missing"])]
#[case::first_with_only_its_solution(format!("1,,{SOLUTION}\n2,{PUZZLE},{SOLUTION}"), ["line 1: the puzzle is missing", PUZZLE])]
#[case::too_few_fields(format!("id,puzzle,note\n1,{PUZZLE},ok\n2,"), [PUZZLE, "line 3: the puzzle is missing"])]
#[case::too_many_fields(format!("id,puzzle,note\n1,,hard, really\n2,{PUZZLE},hard, too"), ["line 2: the puzzle is missing", PUZZLE])]
#[case::titles_under_the_word_puzzles(format!("Puzzles\n\nEasy\n{PUZZLE}\nHard\n{SPARSE_PUZZLE}"), [PUZZLE, SPARSE_PUZZLE])]
#[case::another_unnamed_column(format!("easy,hard\n{PUZZLE},\n,{SPARSE_PUZZLE}"), [PUZZLE, SPARSE_PUZZLE])]
#[case::short_list_under_a_key(format!(r#"{{"hard": [null, "{PUZZLE}"]}}"#), ["line 1: the puzzle is missing", PUZZLE])]
#[case::pairs_with_empty_notes(format!(r#"[["{PUZZLE}", ""], ["{SPARSE_PUZZLE}", null]]"#), [PUZZLE, SPARSE_PUZZLE])]
#[case::column_in_a_table(format!("id,puzzle\n1,{}\n2,{PUZZLE}", PUZZLE.replacen('7', "T", 1)), ["line 2, column 7: 'T' is not a digit or a blank", PUZZLE])]
#[case::column_in_json(format!("[\n  {:?},\n  {PUZZLE:?}]", PUZZLE.replacen('7', "T", 1)), ["line 2, column 8: 'T' is not a digit or a blank", PUZZLE])]
#[case::unclosed_quote(format!("id,puzzle,note\n1,{PUZZLE},\"hard\n2,,easy"), [PUZZLE, "line 3: the puzzle is missing"])]
#[case::named_column_of_ids(format!("puzzle,cells\n1,{PUZZLE}\n2,"), [PUZZLE, "line 3: the puzzle is missing"])]
#[case::full_grid_in_a_table(format!("id,puzzle\n1,{PUZZLE}\n2,{SOLUTION}"), [PUZZLE, SOLUTION])]
#[case::list_in_a_program(format!("grids = [{:?}, {PUZZLE:?}]", &PUZZLE[..12]), ["line 1: 12 cells, not 81", PUZZLE])]
#[case::a_pair_on_each_line(format!("[{PUZZLE:?}, \"easy\"]\n[{SPARSE_PUZZLE:?}, \"hard\"]"), [PUZZLE, SPARSE_PUZZLE])]
#[case::comment_in_a_list(format!("[{PUZZLE:?},\n/* Hard */\n{SPARSE_PUZZLE:?}]"), [PUZZLE, SPARSE_PUZZLE])]
#[case::named_pairs(format!(r#"[["one", "{PUZZLE}"], ["{SPARSE_PUZZLE}", "two"]]"#), [PUZZLE, SPARSE_PUZZLE])]
#[case::named_tuples(format!(r#"[("one", "{PUZZLE}"), ("two", "{SPARSE_PUZZLE}")]"#), [PUZZLE, SPARSE_PUZZLE])]
#[case::title_separates_grids(format!("{}Tuesday\n{}", &format_plain_rows(PUZZLE)[10..], format_plain_rows(PUZZLE)), ["line 1: 8 rows, not 9", PUZZLE])]
#[case::one_cell(format!("id,puzzle\n1,5\n2,{PUZZLE}"), ["line 2: 1 cell, not 81", PUZZLE])]
#[case::dashes_in_a_table(format!("id,puzzle\n1,{}\n2,{PUZZLE}", "-".repeat(81)), [EMPTY_PUZZLE, PUZZLE])]
#[case::typo_in_the_first_cell(format!("#{}\n{PUZZLE}", &PUZZLE[1..]), ["line 1: 80 cells, not 81", PUZZLE])]
fn reads_two_records_in_order(#[case] text: String, #[case] expected: [&str; 2]) {
    assert_eq!(read_to_strings(&text), expected);
}

#[test]
fn reports_word_between_list_items() {
    let results = read_to_strings(&format!(r#"["{PUZZLE}", "n/a (lost)", "{SPARSE_PUZZLE}"]"#));
    assert_eq!(results, [PUZZLE, "line 1: expected a puzzle, found 'n/a (lost)'", SPARSE_PUZZLE]);
}

#[test]
fn error_column_counts_characters_from_line_start() {
    let line = format!("é {}", format!("{PUZZLE} {} ", PUZZLE.replacen('7', "T", 1)).repeat(2));
    assert_eq!(read_to_strings(&line)[3], "line 1, column 253: 'T' is not a digit or a blank");
}
