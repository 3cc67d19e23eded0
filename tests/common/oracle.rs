//! A test oracle: a checker and a solution counter that share no code with the solvers.

use std::sync::LazyLock;

use solve_sudoku::Grid;

/// Returns true if every unit of `answer` contains all nine digits, and it has every clue of
/// `puzzle`.
pub fn is_solution(puzzle: &Grid, answer: &Grid) -> bool {
    let is_complete = |cell: &dyn Fn(usize) -> usize| {
        (1..=9).all(|digit| (0..9).any(|i| answer.digits()[cell(i)] == digit))
    };
    let units_are_complete = (0..9).all(|unit| {
        is_complete(&|i| unit * 9 + i)
            && is_complete(&|i| i * 9 + unit)
            && is_complete(&|i| (unit / 3 * 3 + i / 3) * 9 + unit % 3 * 3 + i % 3)
    });
    let mut cells = puzzle.digits().iter().zip(answer.digits());
    units_are_complete && cells.all(|(&clue, &digit)| clue == 0 || clue == digit)
}

/// For each of the 729 placements, the indices of the four constraints that it satisfies.
static CONSTRAINTS: LazyLock<Vec<[usize; 4]>> = LazyLock::new(|| {
    let get_constraints = |placement: usize| {
        let (cell, digit) = (placement / 9, placement % 9);
        let box_index = cell / 27 * 3 + cell % 9 / 3;
        [cell, 81 + cell / 9 * 9 + digit, 162 + cell % 9 * 9 + digit, 243 + box_index * 9 + digit]
    };
    Vec::from_fn(729, get_constraints)
});

/// Returns the number of solutions of `puzzle` up to `limit`, as exact covers of the 324
/// constraints.
pub fn count_solutions_reference(puzzle: &Grid, limit: usize) -> usize {
    let matches_clues = |&placement: &usize| {
        [0, (placement % 9) as u8 + 1].contains(&puzzle.digits()[placement / 9])
    };
    let placements: Vec<usize> = (0..729).filter(matches_clues).collect();
    count_exact_covers(&placements, [false; 324], limit, &mut [0; 324])
}

/// Algorithm X. Without `failure_counts` to guide the branching, a few fixtures would take minutes.
fn count_exact_covers(
    placements: &[usize],
    covered: [bool; 324],
    limit: usize,
    failure_counts: &mut [i64; 324],
) -> usize {
    let mut domain_sizes = [0_i64; 324];
    for constraint in placements.iter().flat_map(|&placement| CONSTRAINTS[placement]) {
        domain_sizes[constraint] += 1;
    }
    let uncovered = (0..324).filter(|&constraint| !covered[constraint]);
    let Some(selected) = uncovered.min_by_key(|&constraint| {
        (domain_sizes[constraint].min(2), domain_sizes[constraint] - failure_counts[constraint])
    }) else {
        return limit.min(1);
    };
    let mut count = 0;
    for &placement in
        placements.iter().filter(|&&placement| CONSTRAINTS[placement].contains(&selected))
    {
        if count < limit {
            let mut covered = covered;
            for constraint in CONSTRAINTS[placement] {
                covered[constraint] = true;
            }
            let remaining = placements
                .iter()
                .copied()
                .filter(|&other| CONSTRAINTS[other].iter().all(|&constraint| !covered[constraint]));
            count += count_exact_covers(
                &remaining.collect::<Vec<_>>(),
                covered,
                limit - count,
                failure_counts,
            );
        }
    }
    if count == 0 {
        failure_counts[selected] += 1;
    }
    count
}
