//! Tests both layouts of the engine against the oracle, on every instruction set that this
//! processor has.

use fastrand::Rng;
use fearless_simd::{Level, prelude::*, u16x8};
use rstest::rstest;
use solve_sudoku::{Grid, simd};

use crate::common::{
    Fixture, Symmetry, count_solutions_reference, generate_sparse_board, is_solution,
};

fn get_simd_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)].iter().flatten(),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// Returns the fixtures, symmetries of them and sparse boards, in random order.
fn create_test_puzzles() -> Vec<Grid> {
    let mut rng = Rng::with_seed(37);
    let mut puzzles: Vec<Grid> = Fixture::load_all().iter().map(|fixture| fixture.puzzle).collect();
    for puzzle in puzzles.clone() {
        puzzles.extend((0..2).map(|_| Symmetry::new(&mut rng).apply_to_grid(&puzzle)));
    }
    puzzles.extend((0..200).map(|_| generate_sparse_board(&mut rng)));
    rng.shuffle(&mut puzzles);
    puzzles
}

/// Returns the count and the first solution of each puzzle. A small batch uses the single-puzzle
/// layout.
fn run_batch(level: Level, puzzles: &[Grid], limit: usize) -> Vec<(usize, Option<Grid>)> {
    let mut outcomes = vec![None; puzzles.len()];
    simd::search_batch(level, puzzles, limit, |index, result| {
        assert_eq!(outcomes[index], None, "reported twice");
        let first =
            (result.solution_count > 0).then(|| Grid::try_from(result.first_solution).unwrap());
        outcomes[index] = Some((result.solution_count.min(limit), first));
    });
    outcomes.into_iter().map(Option::unwrap).collect()
}

/// The batch sizes cover both layouts, and partly filled vectors.
#[rstest]
fn outcome_is_correct_and_independent_of_batch(#[values(1, 2, 50)] limit: usize) {
    let puzzles = create_test_puzzles();
    let first_solutions = puzzles.iter().map(|puzzle| solve_sudoku::solve(puzzle).ok());
    let expected = Vec::from_iter(
        puzzles.iter().map(|p| count_solutions_reference(p, limit)).zip(first_solutions),
    );
    for (puzzle, (count, first)) in puzzles.iter().zip(&expected) {
        assert_eq!(first.is_some_and(|grid| is_solution(puzzle, &grid)), *count > 0, "{puzzle}");
    }
    for level in get_simd_levels() {
        assert_eq!(run_batch(level, &[], limit), []);
        for size in [1, 32, 33, 47, puzzles.len()] {
            let result = puzzles.chunks(size).flat_map(|batch| run_batch(level, batch, limit));
            assert!(result.eq(expected.iter().copied()), "{level:?}, in batches of {size}");
        }
    }
}

/// Without failure weights, these boards take up to millions of backtracks.
#[rstest]
#[case("....3.4.18.........6....8.....2................4.....6..1........3...7...........", 0)]
#[case("......5.9.7.............7...5....2...36.......2......1....95......2.7.....3....9.", 0)]
#[case("8.......2...5........1.9......2...9..3.........9....5...1..6........83....5......", 2)]
fn both_layouts_have_same_backtrack_count(#[case] board: Grid, #[case] count: usize) {
    let mut rng = Rng::with_seed(37);
    let mut boards = vec![board];
    boards.extend((0..63).map(|_| Symmetry::new(&mut rng).apply_to_grid(&board)));

    let mut max_backtrack_count = 0;
    simd::search_batch(Level::new(), &boards, 2, |index, batch_result| {
        let single_result = simd::search_puzzle(Level::new(), &boards[index], 2);
        assert_eq!(
            (batch_result.solution_count.min(2), batch_result.backtrack_count),
            (count, single_result.backtrack_count)
        );
        if count > 0 {
            assert_eq!(batch_result.first_solution, single_result.first_solution);
            assert!(is_solution(
                &boards[index],
                &Grid::try_from(single_result.first_solution).unwrap()
            ));
        }
        max_backtrack_count = max_backtrack_count.max(single_result.backtrack_count);
    });
    // Below 1,000 backtracks, no search would have used its failure weights.
    assert!((1000..3000).contains(&max_backtrack_count), "{max_backtrack_count}");
}

#[rstest]
fn counts_beyond_sixteen_bits() {
    for size in [1, 32] {
        assert_eq!(run_batch(Level::new(), &vec![Grid::default(); size], 70_000)[0].0, 70_000);
    }
}

#[rstest]
#[case::four_confined_digits([0b1_1111_1111, 0b1_1111_0000, 0b1_1111_0000], 0b1_1111_1111)]
#[case::two_candidates([0b11, 0b1_1111_1111, 0b1_1111_1111], 0b11)]
#[case::three_confined_digits([0b1_1111_1111, 0b1_1111_1000, 0b1_1111_1000], 0b1_1111_1000)]
#[case::three_candidates_elsewhere([0b1_1111_1111, 0b111, 0b1_1111_1111], 0b111)]
fn finds_excess_candidates_of_triad(#[case] triads: [u16; 3], #[case] excess: u16) {
    fearless_simd::dispatch!(Level::new(), level => {
        let triads = simd::propagation::Triads(triads.map(|digits| u16x8::splat(level, digits)));
        assert_eq!(triads.find_excess_candidates().0[0][0], excess);
    });
}
