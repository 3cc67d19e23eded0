//! Checks that each Rust excerpt in the docs matches the source file that it was copied from.

use rstest::rstest;

const SOURCES: [&str; 10] = [
    include_str!("../../src/solutions/textbook.rs"),
    include_str!("../../src/solutions/interview.rs"),
    include_str!("../../src/solutions/hash_set.rs"),
    include_str!("../../docs/variations/repeat_check.rs"),
    include_str!("../../docs/variations/sets.rs"),
    include_str!("../../docs/variations/tables.rs"),
    include_str!("../../docs/variations/iterative.rs"),
    include_str!("../../docs/variations/count.rs"),
    include_str!("../../src/solutions/bitmask.rs"),
    include_str!("../../src/simd/propagation.rs"),
];

#[rstest]
fn excerpts_match_source(
    #[values("README.md", "docs/walkthrough.md", "docs/bitmask.md", "docs/performance.md")]
    path: &str,
) {
    let page = std::fs::read_to_string(path).unwrap();
    let excerpts: Vec<&str> = page.split("```rust\n").skip(1).collect();
    assert!(!excerpts.is_empty(), "{path} has no Rust excerpt");
    for (excerpt, _) in excerpts.iter().map(|rest| rest.split_once("```").unwrap()) {
        for paragraph in excerpt.trim().split("\n\n") {
            let offset = page.substr_range(paragraph).unwrap().start;
            let line = page[..offset].matches('\n').count() + 1;
            let is_current = SOURCES.iter().any(|source| source.contains(paragraph));
            assert!(
                is_current,
                "{path}:{line}: no source file contains this excerpt:\n{paragraph}"
            );
        }
    }
}
