//! Tests incremental reading: latency, the size limit, decoding and I/O errors.

use std::io::{self, Read};
use std::mem;

use rstest::rstest;
use solve_sudoku::{Cause, Entry, ReadError, Reader, read_puzzles};

use super::samples::{PUZZLE, format_plain_rows, read_to_strings};

#[rstest]
#[case::one_line("a")]
#[case::unclosed_json("\n")]
fn stops_at_size_limit(#[case] chunk_suffix: &str) {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(&format!("[{PUZZLE:?}]\n[")).len(), 1);
    let chunk = " ".repeat((1 << 20) - 1) + chunk_suffix;
    for _ in 1..Reader::LINE_LIMIT / chunk.len() {
        assert_eq!(reader.feed(&chunk), []);
    }
    let entries = reader.feed(&chunk);
    assert_eq!(
        entries,
        [Entry { line: 2, puzzle: Err(ReadError { line: 2, cause: Cause::LineTooLong }) }]
    );
    assert!(reader.has_stopped());
    assert_eq!((reader.feed(&format!("\n{PUZZLE}\n")), reader.finish()), (vec![], vec![]));
}

#[rstest]
fn reads_deeply_nested_json(#[values(["[", "]"], ["{\"a\":", "}"])] brackets: [&str; 2]) {
    let [opening, closing] = brackets.map(|bracket| bracket.repeat(20_000));
    assert_eq!(read_to_strings(&format!("{opening}{PUZZLE:?}{closing}")), [PUZZLE]);
}

/// Emitting each entry immediately keeps memory constant, and lets a consumer wait for each answer
/// before it sends more.
#[rstest]
#[case::list("", format!("{PUZZLE}\n"))]
#[case::table("id,puzzle\n", format!("1,{PUZZLE}\n"))]
#[case::json_lines("", format!("{{\"puzzle\": {PUZZLE:?}}}\n"))]
#[case::grids("", format_plain_rows(PUZZLE) + "\n")]
fn emits_each_puzzle_without_delay(#[case] header: &str, #[case] item: String) {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(header), []);
    assert_eq!([(); 3].map(|()| reader.feed(&item).len()), [1; 3]);
}

#[test]
fn eager_reader_emits_after_nine_rows() {
    assert_eq!(Reader::new().feed(&format_plain_rows(PUZZLE)).len(), 0);
    assert_eq!(Reader::eager().feed(&format_plain_rows(PUZZLE)).len(), 1);
    assert_eq!(
        Reader::eager().feed(&format!("123456789\n{}", &format_plain_rows(PUZZLE)[..80])).len(),
        0
    );
}

#[test]
fn retries_interrupted_read() {
    struct InterruptedOnce(bool);
    impl Read for InterruptedOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if mem::replace(&mut self.0, true) {
                Ok(0)
            } else {
                Err(io::ErrorKind::Interrupted.into())
            }
        }
    }
    let source = InterruptedOnce(false).chain(PUZZLE.as_bytes());
    let entries: io::Result<Vec<Entry>> = Reader::new().entries(source).collect();
    assert_eq!(entries.unwrap(), read_puzzles(PUZZLE));
}

#[test]
fn reads_long_document_in_order() {
    let text = format!("[{}]", vec![format!("{PUZZLE:?}"); 10_000].join(",\n"));
    let lines = Reader::new().entries(text.as_bytes()).map(|entry| entry.unwrap().line);
    assert!(lines.eq(1..=10_000));
}

#[test]
fn decodes_utf16_and_propagates_read_error() {
    let utf16: Vec<u8> =
        format!("\u{feff}{PUZZLE}\n").encode_utf16().flat_map(u16::to_be_bytes).collect();
    struct FailingSource;
    impl Read for FailingSource {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let source = utf16.chain(FailingSource);
    let entries = Vec::from_iter(Reader::new().entries(source));
    std::assert_matches!(&entries[..], [Ok(entry), Err(_)] if entry.puzzle == PUZZLE.parse());
}
