//! The limits on a submission's CPU time, wall time and memory.
//!
//! Wall time grows with the machine's load, but CPU time does not. So `--time-limit` applies to CPU
//! time, and a looser wall-time limit only ends a submission that sleeps or blocks.

use std::time::Duration;

/// The maximum resident memory of a submission's process, in bytes.
pub const MEMORY_LIMIT: u64 = 1 << 30;

/// The wall time that a submission may wait in addition to its CPU time limit.
const IDLE_GRACE_PERIOD: Duration = Duration::from_secs(1);
/// Each unit of CPU time used extends the wall-time limit by this factor. So a submission that gets
/// at least 1/20 of a core never reaches that limit.
const MAX_SLOWDOWN_FACTOR: u32 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    CpuTime,
    WallTime,
    Memory,
}

/// The resources that one call of `solve_sudoku` has used.
#[derive(Clone, Copy, Default)]
pub struct ResourceUsage {
    /// The sum over all threads.
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// The resident memory of the whole process, in bytes.
    pub resident_bytes: u64,
}

impl ResourceUsage {
    /// Returns the limit that this usage exceeds, if any. `time_limit` is the limit on CPU time.
    pub fn find_exceeded_limit(self, time_limit: Duration) -> Option<Limit> {
        if self.resident_bytes > MEMORY_LIMIT {
            Some(Limit::Memory)
        } else if self.cpu_time > time_limit {
            Some(Limit::CpuTime)
        } else if self.get_idle_time() > time_limit + IDLE_GRACE_PERIOD {
            Some(Limit::WallTime)
        } else {
            None
        }
    }

    /// Returns the part of `wall_time` that neither computation nor a busy machine explains.
    pub fn get_idle_time(self) -> Duration {
        self.wall_time.saturating_sub(MAX_SLOWDOWN_FACTOR * self.cpu_time)
    }
}
