//! Samples the CPU time and the resident memory of a child process.

use std::time::{Duration, Instant};

use anyhow::Context;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The minimum interval between two samples. A sample takes longer than most calls of a submission.
pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);

pub struct ProcessMonitor {
    system: System,
    pid: Pid,
    next_sample_time: Instant,
    /// The CPU time since the process started, as of the last sample. Linux rounds it to 10 ms.
    pub cpu_time: Duration,
    /// The resident memory in bytes, as of the last sample.
    pub resident_bytes: u64,
}

impl ProcessMonitor {
    pub fn new(process_id: u32) -> anyhow::Result<Self> {
        let system = System::new().context("cannot read process statistics on this system")?;
        let pid = Pid::from_u32(process_id);
        Ok(Self {
            system,
            pid,
            next_sample_time: Instant::now(),
            cpu_time: Duration::ZERO,
            resident_bytes: 0,
        })
    }

    /// Updates `cpu_time` and `resident_bytes`, unless the last sample is more recent than
    /// `SAMPLE_INTERVAL` or the process has exited.
    pub fn sample_if_due(&mut self) {
        if Instant::now() < self.next_sample_time {
            return;
        }
        self.next_sample_time = Instant::now() + SAMPLE_INTERVAL;
        let statistics = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let pids = ProcessesToUpdate::Some(&[self.pid]);
        self.system.refresh_processes_specifics(pids, false, statistics);
        if let Some(process) = self.system.process(self.pid) {
            self.cpu_time =
                self.cpu_time.max(Duration::from_millis(process.accumulated_cpu_time()));
            self.resident_bytes = process.memory();
        }
    }
}
