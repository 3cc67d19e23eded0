//! End-to-end tests of `solve`, `count`, `generate`, `solution` and `watch`, with piped input and
//! output.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Stdio;

use crate::cli_process::{self, PUZZLE, SOLUTION};
use crate::common::{Fixture, TIMEOUT, generate_sparse_board};
use pretty_assertions::assert_eq;
use rstest::rstest;
use solve_sudoku::{Cell, Difficulty, Grid, Solver, likely_typos, read_puzzles, solve};

/// Runs `sudoku` with `arguments` and `input`. Returns its exit code, standard output and standard
/// error.
fn run_cli(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = assert_cmd::Command::from(cli_process::create_command())
        .args(arguments)
        .write_stdin(input)
        .timeout(TIMEOUT)
        .output()
        .unwrap();
    let decode_utf8 = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().expect("the process timed out or crashed"),
        decode_utf8(output.stdout),
        decode_utf8(output.stderr),
    )
}

#[rstest]
fn sample_file_gives_expected_output(
    #[base_dir = "fixtures/inputs"]
    #[files("*/*")]
    path: PathBuf,
) {
    let category = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let key = format!("{category}/{}\t", path.file_name().unwrap().display());
    let expectations = fs::read_to_string("fixtures/inputs/expected.tsv").unwrap();
    let expected = expectations
        .lines()
        .find_map(|line| line.strip_prefix(&key))
        .expect("expected.tsv has a line for each sample");

    let (status, output, messages) = run_cli(&["solve", path.to_str().unwrap()], "");
    let output = output.lines().collect::<Vec<_>>().join(" ");
    match expected.split_once('\t') {
        Some((lines, cause)) => {
            assert_eq!((status, &*output), (1, lines));
            assert!(messages.contains(cause), "{messages}");
            let expected_count = lines.matches("invalid").count().max(1);
            assert_eq!(messages.lines().count(), expected_count, "{messages}");
        }
        None => {
            // `any` matches any solution of an ambiguous puzzle, which also gets a message.
            let is_solved = |line: &str| {
                line.parse::<Grid>().is_ok_and(|grid| grid.is_full() && grid.clash().is_none())
            };
            let mut lines: Vec<&str> = output.split(' ').collect();
            for (line, expected_line) in lines.iter_mut().zip(expected.split(' ')) {
                if expected_line == "any" && is_solved(line) {
                    *line = "any";
                }
            }
            assert_eq!((status, &*lines.join(" ")), (0, expected));
            assert_eq!(messages.lines().count(), expected.matches("any").count(), "{messages}");
        }
    }
}

/// Returns five puzzles: valid, malformed, clashing, unsolvable and empty.
fn build_mixed_input() -> String {
    let clashing = PUZZLE.replacen('.', "5", 1);
    let unsolvable = PUZZLE.replacen('.', "1", 1);
    [PUZZLE, &PUZZLE[1..], &clashing, &unsolvable, &".".repeat(81)].join("\n")
}

#[rstest]
fn preserves_output_order_after_errors(
    #[values("textbook", "interview", "hash-set", "bitmask", "simd")] solver: &str,
    #[values(false, true)] first: bool,
) {
    let arguments = ["solve", "--solver", solver, if first { "--first" } else { "-" }];
    let (status, output, messages) = run_cli(&arguments, &build_mixed_input());
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(
        (status, &lines[..4], lines.len()),
        (1, &[SOLUTION, "invalid", "invalid", "no solution"][..], 5)
    );
    let expected = [
        "sudoku: standard input: line 2: 80 cells, not 81",
        "sudoku: standard input: line 3: row 1 has two 5s, at row 1, column 1 and at row 1, column 3",
        "sudoku: standard input: line 4: the puzzle has no solution; changing one clue makes it solvable, at row 1, column 3",
        "sudoku: standard input: line 5: more than one solution; check the clues",
    ];
    assert_eq!(messages.lines().collect::<Vec<_>>(), expected[..if first { 3 } else { 4 }]);
}

/// The solvers return different solutions for the empty board, which identifies the one that ran.
#[rstest]
fn uses_selected_solver(#[values("textbook", "interview", "bitmask")] name: &str) {
    let empty = Grid::default();
    let expected = name.parse::<Solver>().unwrap().solve(&empty).unwrap();
    assert_ne!(Ok(expected), solve(&empty));
    assert_eq!(
        run_cli(&["solve", "--solver", name], &empty.to_string()).1,
        format!("{expected}\n")
    );
}

#[rstest]
#[case(&["solve", "--solver", "fastest"])]
#[case(&["solution", "simd"])]
#[case(&["watch", "--solver", "bitmask"])]
#[case(&["generate", "--difficulty", "fiendish"])]
fn rejects_unsupported_name_and_lists_values(#[case] arguments: &[&str]) {
    let (status, _, messages) = run_cli(arguments, PUZZLE);
    assert_eq!(status, 2, "{messages}");
    assert!(messages.contains("possible values"), "{messages}");
}

#[rstest]
#[case("easy", Difficulty::Easy)]
#[case("medium", Difficulty::Medium)]
#[case("hard", Difficulty::Hard)]
fn generate_respects_difficulty(#[case] name: &str, #[case] difficulty: Difficulty) {
    let output = run_cli(&["generate", "--difficulty", name], "").1;
    assert_eq!(Difficulty::of(&output.parse().unwrap()), difficulty);
}

#[rstest]
fn count_prints_a_line_for_each_puzzle() {
    let (status, output, _) = run_cli(&["count"], &build_mixed_input());
    assert_eq!((status, &*output), (1, "1\ninvalid\ninvalid\n0\n1000+\n"));
    assert_eq!(run_cli(&["count", "--limit", "1", PUZZLE], "").1, "1+\n");
    assert_eq!(run_cli(&["count", "fixtures/unsolvable/one-typo.txt"], "").0, 0);
}

#[rstest]
fn prints_each_format() {
    let array = fs::read_to_string("fixtures/inputs/read/leetcode.json").unwrap();
    let array = array.lines().next().unwrap();
    let mut digits = SOLUTION.chars();
    let substitute_digit =
        |c: char| if c == '.' || c.is_ascii_digit() { digits.next().unwrap() } else { c };
    let expected = array.chars().map(substitute_digit).collect::<String>() + "\n";
    assert_eq!(run_cli(&["solve", "--format", "leetcode", array], "").1, expected);

    let grids = run_cli(&["solve", "--format", "grid", PUZZLE, PUZZLE], "").1;
    assert!(grids.contains("\n│ 5 3 4 │ 6 7 8 │ 9 1 2 │\n"), "{grids}");
    assert!(grids.contains("┘\n\n┌"), "{grids}");
    assert_eq!(run_cli(&["solve"], &grids).1, format!("{SOLUTION}\n{SOLUTION}\n"));
}

#[rstest]
fn output_is_independent_of_thread_count() {
    let mut rng = fastrand::Rng::with_seed(37);
    let input: String =
        (0..5000).map(|_| format!("{}\n", generate_sparse_board(&mut rng))).collect();
    let [single_threaded, multi_threaded] =
        ["1", "100000"].map(|threads| run_cli(&["solve", "--threads", threads], &input));
    assert_eq!(single_threaded.0, multi_threaded.0);
    assert!(single_threaded.1 == multi_threaded.1, "standard output differs"); // It is too long for a diff.
    assert_eq!(
        (single_threaded.1.lines().count(), multi_threaded.2.lines().last()),
        (5000, single_threaded.2.lines().last())
    );
    // Five messages for individual puzzles, and one total.
    assert_eq!(multi_threaded.2.matches("more than one solution").count(), 6);
}

#[rstest]
#[case(5, "line 5: more than one solution; check the clues\n")]
#[case(6, "sudoku: 6 puzzles in total have more than one solution\n")]
fn prints_ambiguous_total_only_after_message_limit(
    #[case] count: usize,
    #[case] expected_suffix: &str,
) {
    let messages = run_cli(&["solve"], &format!("{}\n", Grid::default()).repeat(count)).2;
    assert!(messages.ends_with(expected_suffix), "{messages}");
}

#[rstest]
#[case::missing_file("2027-01-02_09.34.04.123.txt".into(), 2, "2027-01-02_09.34.04.123.txt: ")]
#[case::numeric_name("20270102093404123456789012345678".into(), 2, "20270102093404123456789012345678: ")]
#[case::directory("fixtures".into(), 2, "fixtures: ")]
#[case::control_character("\u{1b}[2J.txt".into(), 2, r"\u{1b}[2J.txt: ")]
#[case::short_puzzle(PUZZLE[..50].into(), 1, "the puzzle argument: line 1: 50 cells, not 81")]
#[case::letters_as_blanks(PUZZLE.replace('.', "O"), 1, "column 3: 'O'")]
#[case::no_puzzle("fixtures/inputs/reject/prose.txt".into(), 1, "no puzzle found")]
fn reports_invalid_input_and_reads_the_next(
    #[case] input: String,
    #[case] expected: i32,
    #[case] cause: &str,
) {
    let (status, output, messages) = run_cli(&["solve", &input, PUZZLE], "");
    assert_eq!((status, output.lines().last()), (expected, Some(SOLUTION)));
    assert!(messages.contains(cause), "{messages}");
}

#[rstest]
fn prints_hint_for_leading_dash(#[values("-3", "--")] start: &str) {
    let puzzle = format!("{start}{}", &PUZZLE[2..]).replace('.', "-");
    let (status, _, messages) = run_cli(&["solve", &puzzle], "");
    assert_eq!(status, 2, "{messages}");
    assert!(messages.contains("put -- before it"), "{messages}");
    assert_eq!(run_cli(&["solve", "--", &puzzle], "").0, 0);
}

#[rstest]
fn usage_error_escapes_control_characters() {
    let (status, _, messages) = run_cli(&["solve", "--format", "a\u{7}\u{9b}b"], "");
    assert_eq!(status, 2, "{messages:?}");
    assert!(!messages.contains(['\u{7}', '\u{9b}']), "{messages:?}");
}

#[rstest]
fn streams_output_and_ignores_broken_pipe() {
    let mut command = cli_process::create_command();
    command.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{PUZZLE}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap();
    assert_eq!(answer.unwrap(), SOLUTION);
    while writeln!(input, "{PUZZLE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[rstest]
fn reports_write_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let output =
        cli_process::create_command().args(["solve", PUZZLE]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}

#[rstest]
#[case(&["solution"], "hash_set")]
#[case(&["solution", "hash_set"], "hash_set")]
#[case(&["solution", "textbook"], "textbook")]
#[case(&["solution", "interview"], "interview")]
#[case(&["solution", "bitmask"], "bitmask")]
fn solution_prints_the_file(#[case] arguments: &[&str], #[case] file: &str) {
    assert_eq!(
        run_cli(arguments, "").1,
        fs::read_to_string(format!("src/solutions/{file}.rs")).unwrap()
    );
}

#[rstest]
fn accepts_hash_set_with_underscore(#[values("solve", "watch")] command: &str) {
    let output = run_cli(&[command, "--solver", "hash_set"], PUZZLE);
    assert_eq!(output.0, 0);
    assert_eq!(output, run_cli(&[command, "--solver", "hash-set"], PUZZLE));
}

#[rstest]
#[case("solve", "--threads")]
#[case("count", "--limit")]
#[case("watch", "--speed")]
fn rejects_zero_with_minimum(#[case] command: &str, #[case] option: &str) {
    let (status, _, messages) = run_cli(&[command, option, "0"], PUZZLE);
    assert_eq!(status, 2);
    assert!(messages.contains("must be at least 1"), "{messages}");
}

#[rstest]
fn help_has_an_example(
    #[values("solve", "count", "generate", "solution", "template", "judge", "watch")] command: &str,
) {
    assert!(run_cli(&[command, "--help"], "").1.contains(&format!("\n  sudoku {command} ")));
}

#[rstest]
fn watch_prints_a_plain_line_for_each_step_and_the_totals() {
    let (status, output, _) =
        run_cli(&["watch", &Fixture::load_leetcode_cases()[6].puzzle.to_string()], "");
    let [forced, guessed, undone] = ["forced ", "guess ", "undo "]
        .map(|category| output.lines().filter(|line| line.starts_with(category)).count());
    let placed_count = forced + guessed;
    let totals = format!(
        "solved: {placed_count} placed ({forced} forced, {guessed} guessed), {undone} undone"
    );
    assert_eq!((status, output.lines().last()), (0, Some(&*totals)));
    assert_eq!((placed_count - undone, output.lines().count()), (63, placed_count + undone + 1));

    assert_eq!(run_cli(&["watch", "fixtures/unsolvable/one-typo.txt"], "").0, 1);
    assert!(run_cli(&["watch", "fixtures/clashing/two-ones.txt"], "").2.contains("two 1s"));
}

#[rstest]
fn accepts_nine_rows_as_nine_arguments() {
    let rows = (0..9).map(|row| &PUZZLE[9 * row..][..9]);
    let arguments = Vec::from_iter(["solve"].into_iter().chain(rows));
    assert_eq!(run_cli(&arguments, ""), (0, format!("{SOLUTION}\n"), String::new()));
    assert!(run_cli(&arguments[..9], "").2.ends_with("line 1: 72 cells, not 81\n"));
}

#[rstest]
fn treats_numeric_file_names_as_files() {
    let directory = tempfile::tempdir().unwrap();
    let names = ["20270101", "20270102", "20270103", "20270104", "20270105"];
    for name in names {
        fs::write(directory.path().join(name), PUZZLE).unwrap();
    }
    let output = cli_process::create_command()
        .arg("solve")
        .args(names)
        .current_dir(&directory)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), format!("{SOLUTION}\n").repeat(5));
}

#[rstest]
fn limits_typo_hints() {
    let puzzles = solve_sudoku::generate(37, None);
    let mut mistyped = puzzles.flat_map(|p| (0..81).flat_map(move |i| p.with(Cell::at(i), 1)));
    let puzzle = mistyped.find(|p| p.clash().is_none() && likely_typos(p).len() == 7).unwrap();
    let (_, output, messages) = run_cli(&["solve"], &format!("{puzzle}\n").repeat(8));
    assert_eq!(output, "no solution\n".repeat(8));
    assert_eq!(messages.matches(" or at 2 other cells\n").count(), 5);
    assert_eq!((messages.matches(" at row ").count(), messages.lines().count()), (25, 8));
}

#[rstest]
fn generate_output_parses_back(#[values("line", "grid", "leetcode")] format: &str) {
    let arguments = ["generate", "3", "--difficulty", "medium", "--seed", "7", "--format", format];
    let printed = read_puzzles(&run_cli(&arguments, "").1).into_iter().map(|e| e.puzzle.unwrap());
    assert!(printed.eq(solve_sudoku::generate(7, Some(Difficulty::Medium)).take(3)));
}

#[rstest]
fn generate_prints_one_random_puzzle_by_default() {
    let [first, second] = [(); 2].map(|()| run_cli(&["generate"], "").1);
    assert_eq!(first.len(), 82, "{first}");
    assert_ne!(first, second);
}
