//! A parallel map that consumes its results in input order.
//!
//! The workers pass one sink along a chain of channels. A worker takes a job and processes it. Then
//! it waits for the sink from the previous job, writes its result, and sends the sink to the next
//! job. So no worker is more than one job ahead, and memory does not grow with the number of jobs.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{mem, thread};

/// Calls `process_job` on each of `jobs` on `thread_count` threads, and `write_result` on each
/// result in the order of `jobs`. After an error, no further result is written. Each worker reuses
/// one `Buffer` for all its jobs, and passes it to both functions.
pub fn map_in_order<Job, JobResult, Sink: Send, Buffer: Default>(
    thread_count: usize,
    jobs: impl Iterator<Item = Job> + Send,
    process_job: impl Fn(Job, &mut Buffer) -> JobResult + Sync,
    sink: Sink,
    write_result: impl Fn(&mut Sink, JobResult, &Buffer) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    let queue = Mutex::new(link_jobs(jobs, sink).fuse());
    let take_next_job = || queue.lock().ok()?.next();
    let run_worker = || -> anyhow::Result<()> {
        let mut buffer = Buffer::default();
        while let Some(SequencedJob { job, from_previous, to_next }) = take_next_job() {
            let result = process_job(job, &mut buffer);
            // If an earlier job has failed, its sender is dropped and the sink never arrives.
            let Ok(mut sink) = from_previous.recv() else { break };
            write_result(&mut sink, result, &buffer)?;
            let _ = to_next.send(sink);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (1..thread_count).map(|_| scope.spawn(run_worker)).collect();
        run_worker()?;
        for worker in workers {
            worker.join().expect("a worker thread has panicked")?;
        }
        Ok(())
    })
}

/// A job, and the channels that link it to the previous job and the next.
struct SequencedJob<Job, Sink> {
    job: Job,
    from_previous: Receiver<Sink>,
    to_next: Sender<Sink>,
}

/// Links `jobs` into a chain, with `sink` already sent to the first.
fn link_jobs<Job, Sink>(
    jobs: impl Iterator<Item = Job>,
    sink: Sink,
) -> impl Iterator<Item = SequencedJob<Job, Sink>> {
    let (to_first, mut last_receiver) = mpsc::channel();
    let _ = to_first.send(sink);
    jobs.map(move |job| {
        let (to_next, next_receiver) = mpsc::channel();
        let from_previous = mem::replace(&mut last_receiver, next_receiver);
        SequencedJob { job, from_previous, to_next }
    })
}
