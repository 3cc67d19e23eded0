//! Helpers that the tests and the benchmark share.

#![allow(dead_code, unused_imports, reason = "each test target uses a different subset")]

mod fixture;
mod oracle;
mod random;

use std::time::Duration;

pub use fixture::{Expected, Fixture};
pub use oracle::{count_solutions_reference, is_solution};
pub use random::{Symmetry, create_proptest_config, generate_sparse_board};

/// The timeout for one solver on one fixture. It is over ten times what the slowest takes.
pub const TIMEOUT: Duration = Duration::from_secs(15);
