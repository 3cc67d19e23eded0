//! Tests that each notation of a puzzle is read as the same grid.

use rstest::rstest;
use solve_sudoku::Format;

use super::samples::{
    PUZZLE, SOLUTION, SPARSE_PUZZLE, format_bands, format_plain_rows, format_rows,
    format_spreadsheet, join_cells, read_to_strings,
};

#[rstest]
#[case::stray_spaces(format_rows(PUZZLE, |_, row| format!(" \u{a0}{row} \t")))]
#[case::tab_indent(format_rows(PUZZLE, |_, row| format!("\t{}", join_cells(row, " "))))]
#[case::double_spaced(format_plain_rows(PUZZLE).replace('\n', "\r\r\n"))]
#[case::empty_lines_between_bands(format_bands(PUZZLE, ""))]
#[case::spaced_rules(format_bands(PUZZLE, "- - - - - - - - - - -"))]
#[case::dotted_frame(format_bands(PUZZLE, ".-------.-------.-------."))]
#[case::nine_dashes_among_dots(format_bands(PUZZLE, "---|---|---"))]
#[case::nine_dashes_among_dashes(format_bands(&PUZZLE.replace('.', "-"), "---------"))]
#[case::trailing_commas(format_rows(PUZZLE, |_, row| join_cells(row, ",") + ","))]
#[case::trailing_comments(format_rows(PUZZLE, |i, row| format!("{row} # row {i}")))]
#[case::quoted_fields(format_rows(PUZZLE, |_, row| format!("\"{}\"", join_cells(row, "\",\"")).replace('.', "")))]
#[case::data_frame(format_rows(PUZZLE, |_, row| (join_cells(row, ".0,") + ".0").replace("..0", "")))]
#[case::sheet_with_spacers(format!("Title,,,,,,,,\n,,,,,,,,\n{},,,,,,,,", format_spreadsheet(PUZZLE)))]
#[case::markdown(format_rows(PUZZLE, |_, row| format!("| {} |", join_cells(row, " | ")).replace('.', " ")))]
#[case::wide_frame(
    format_rows(PUZZLE, |_, r| format!("| {} | {} | {} |", join_cells(&r[..3], " "), join_cells(&r[3..6], " "),
    join_cells(&r[6..], " ")).replace('.', " "))
)]
#[case::all_cells_with_commas(join_cells(PUZZLE, ","))]
#[case::all_rows_on_a_line(format_plain_rows(PUZZLE).replace('\n', "/"))]
#[case::numpy(format!("[{}]", format_rows(PUZZLE, |_, row| format!(" [{}]", join_cells(row, " ")))))]
#[case::c_array(
    format!("int board[9][9] = {{\n{}}};", format_rows(PUZZLE, |i, row| format!("{{{}}}, // row {i}",
    join_cells(row, ","))))
)]
#[case::flat_array(format!("[\n{}]", format_rows(PUZZLE, |_, row| join_cells(row, ", ") + ",")))]
#[case::row_strings(format!("let rows = [\n{}];", format_rows(PUZZLE, |_, row| format!("{row:?},"))))]
#[case::json_object(
    format!("{{\"id\": 12345, \"board\": [{}]}}", format_rows(PUZZLE, |_, row| format!("[{}]", join_cells(row,
    ","))).replace('\n', ","))
)]
#[case::wrapped_array(
    join_cells(&Format::Leetcode.render(&PUZZLE.parse().unwrap()).replace("\",\"", ","), "\n")
)]
#[case::dated_title(format!("Sudoku 12.1.2027 (easy)\n{}", format_plain_rows(PUZZLE)))]
#[case::decorated_title(format!("{0} Day 1 {0}\n{PUZZLE}", "-".repeat(50)))]
#[case::bracketed_date(format!("Sudoku (2027-01-02) [1234]\n{}", format_plain_rows(PUZZLE)))]
#[case::prose(format!("I am stuck :(\n\n{}r5c5 can be {{1,2,5,9}} I think", format_plain_rows(PUZZLE)))]
#[case::numbered_rows(format_rows(PUZZLE, |i, row| format!("{i}) {row}")))]
#[case::header_with_81_columns(
    format!("c{}80\n{}", (0..80).map(|i| format!("{i},c")).collect::<String>(), join_cells(PUZZLE, ","))
)]
#[case::comment_after_a_tab(format!("{PUZZLE}\t# was {SPARSE_PUZZLE}"))]
#[case::slashed_comment(format!("{PUZZLE} // was {SPARSE_PUZZLE}"))]
#[case::large_count(format!("49158\n{PUZZLE}"))]
#[case::numbered(format!("Puzzle #1: {PUZZLE} # was {SPARSE_PUZZLE}"))]
#[case::long_id(format!("{} {PUZZLE}", "9f86d081884c7d659a2feaa0c55ad015".repeat(2)))]
#[case::byte_order_mark(format!("\u{feff}# comment\n\u{feff}{PUZZLE}"))]
#[case::decimal_rows(format_rows(PUZZLE, |_, row| join_cells(&row.replace('.', "0"), ".0 ") + ".0"))]
#[case::truncated_solution(format!("{PUZZLE},{}", &SOLUTION[1..]))]
#[case::labelled_rows(format_rows(PUZZLE, |i, row| format!("Row {i}: {row}")))]
#[case::null_blanks(
    format_rows(PUZZLE, |_, row| format!("[{}],", join_cells(row, ",")).replace('.', "null")))]
#[case::column_numbers(format!("1 2 3 4 5 6 7 8 9\n{}", format_plain_rows(PUZZLE)))]
#[case::word_in_a_sheet(format_spreadsheet(PUZZLE).replacen(",,", ",NaN,", 1))]
#[case::bare_date(format!("2027-01-02\n{}", format_plain_rows(PUZZLE)))]
#[case::date_of_nine_cells(format!("Sudoku 12.1.2027\n{}", format_plain_rows(PUZZLE)))]
#[case::bare_date_of_nine_cells(format!("2027-1-12\n{}", format_plain_rows(PUZZLE)))]
#[case::rows_printed_as_lists(format_rows(PUZZLE, |_, row| format!("[{}]", join_cells(&row.replace('.', "0"), ", "))))]
#[case::printed_by_r(format!("[1] {PUZZLE:?}"))]
#[case::rows_under_the_word_puzzle(format!("Puzzle\n{}", format_plain_rows(PUZZLE)))]
#[case::sheet_under_the_word_puzzle(format!("Puzzle,,,,,,,,\n{}", format_spreadsheet(PUZZLE)))]
#[case::sheet_under_a_header(format!("grid,A,B,C,D,E,F,G,H,I\n{}", format_rows(PUZZLE, |i, row| format!("R{i},{}", join_cells(row, ",")))))]
#[case::labels_that_are_not_headers(format!("Puzzle\n{PUZZLE}\nSolution\n{}", format_plain_rows(SOLUTION)))]
#[case::rows_as_keys(format!("{{{}\"id\": \"a\"}}", format_rows(PUZZLE, |i, row| format!("\"row{i}\": {row:?},"))))]
#[case::empty_row_among_81_columns(format!("{}\n{}", ",".repeat(80), join_cells(PUZZLE, ",")))]
#[case::fenced(format!("```\n{}```", format_plain_rows(PUZZLE)))]
#[case::r_matrix(format!("     [,1] [,2] [,3]\n{}", format_rows(PUZZLE, |i, row| format!(" [{},] {}", i + 1, join_cells(row, "   ").replace('.', "NA")))))]
#[case::r_csv(format!("\"\",\"V1\",\"V2\"\n{}", format_rows(PUZZLE, |i, row| format!("\"{}\",{}", i + 1, join_cells(row, ",").replace('.', "NA")))))]
#[case::exponents(format_spreadsheet(PUZZLE).replace('9', "9E+00"))]
#[case::nine_numbers_after_strings(
    format!(r#"{{"grid": [{}], "clues": [3,4,3,3,4,3,3,4,3]}}"#, format_rows(PUZZLE, |_, row| format!("{row:?}")).trim().replace('\n', ","))
)]
#[case::statements(format!("board, err := New()\nassert.NoError(t, err)\n{PUZZLE}"))]
#[case::a_table_of_tests(format!("{}{PUZZLE}", "{\"valid\", 0, 2, 5, 8, 1},\n".repeat(8)))]
#[case::savetxt(format_rows(PUZZLE, |_, row| join_cells(&row.replace('.', "0"), ".000e+00 ") + ".000e+00"))]
#[case::timestamps(format!("{{\n\"made\": \"2024-11-11T11:11:11.123456\",\n\"puzzle\": \"{PUZZLE}\"\n}}"))]
#[case::key_named_x(format!(r#"{{"puzzle":"{PUZZLE}","x":3}}"#))]
#[case::a_rule_under_every_other_row(format_rows(PUZZLE, |i, row| if i % 2 == 0 { format!("{row}\n---------") } else { row.into() }))]
#[case::arrays_of_larger_numbers(format!("{}{PUZZLE}", "[12, 34, 56, 78, 90, 1, 2, 3, 4]\n".repeat(9)))]
#[case::spaces_in_quotes(Format::Leetcode.render(&PUZZLE.parse().unwrap()).replace('.', " "))]
#[case::labelled_solution(format!("{}Solution\n{}", format_plain_rows(PUZZLE), format_plain_rows(SOLUTION)))]
#[case::malformed_solution_in_json(format!("{{\n\"puzzle\": \"{PUZZLE}\",\n\"solution\": \"{}\"\n}}", &SOLUTION[1..]))]
fn reads_puzzle_in_each_notation(#[case] text: String) {
    assert_eq!(read_to_strings(&text), [PUZZLE], "{text}");
}

#[rstest]
fn accepts_every_blank_symbol(
    #[values(".", "0", "_", "-", "x", "X", "*", "?", "·", " ")] blank: &str,
) {
    let line = PUZZLE.replace('.', blank);
    assert_eq!(read_to_strings(&line), [PUZZLE]);
    assert_eq!(read_to_strings(&format_plain_rows(PUZZLE).replace('.', blank)), [PUZZLE]);
}

#[rstest]
#[case::dashes(format_plain_rows(&SPARSE_PUZZLE.replace('.', "-")))]
#[case::frame(
    format_rows(SPARSE_PUZZLE, |_, r| format!("|{}|{}|{}|", &r[..3], &r[3..6], &r[6..]).replace('.', " "))
)]
#[case::double_spaced_sheet(format_spreadsheet(SPARSE_PUZZLE).replace('\n', "\r\r\n"))]
#[case::go_byte_slices(format!("[][]byte{{\n{}}}", format_rows(SPARSE_PUZZLE, |_, row| format!("[]byte({row:?}),"))))]
#[case::tabs(format_rows(SPARSE_PUZZLE, |_, row| join_cells(row, "\t").replace('.', "")))]
#[case::python_none_blanks(format_rows(SPARSE_PUZZLE, |_, row| format!("[{}],", join_cells(row, ",")).replace('.', "None")))]
#[case::under_letters(format!("A,B,C,D,E,F,G,H,I\n{}", format_spreadsheet(SPARSE_PUZZLE)))]
#[case::under_numbers(format!("1,2,3,4,5,6,7,8,9\n{}", format_spreadsheet(SPARSE_PUZZLE)))]
#[case::capital_x(format!("2,{},easy", SPARSE_PUZZLE.replace('.', "X")))]
fn reads_empty_rows(#[case] text: String) {
    assert_eq!(read_to_strings(&text), [SPARSE_PUZZLE], "{text}");
}
