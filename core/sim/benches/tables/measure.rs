use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The CPU time that some work takes, which other programs on the machine hardly change.
pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// The heap that is in use now.
pub fn megabytes() -> f64 {
    HEAP.current_usage() as f64 / 1e6
}
