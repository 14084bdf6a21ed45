//! Long work that can be done in slices, on the caller's thread or on another.
//!
//! A search is an `async fn` that calls [`pause`] now and then. Nothing here waits for anything: polling the future
//! does one slice, and dropping it cancels the rest.

use std::future::poll_fn;
use std::mem;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::task::{Context, Poll, Waker};

/// Yields to the caller, which ends the current slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

fn run_slice<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    if let Poll::Ready(result) = work.poll(&mut Context::from_waker(Waker::noop())) {
        Some(result)
    } else {
        None
    }
}

/// Runs `work` to completion on this thread.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = run_slice(work.as_mut()) {
            return result;
        }
    }
}

/// Called when a job has something to report, from whichever thread runs it.
pub type OnNews = Box<dyn Fn() + Send + Sync>;
type Work = Pin<Box<dyn Future<Output = ()>>>;

/// Work for the host to run. A job is `Send` until it is started, so the host can move it to another thread.
pub struct Job {
    start: Box<dyn FnOnce(OnNews) -> Work + Send>,
    status: Arc<Status>,
}

#[derive(Default)]
struct Status {
    is_cancelled: AtomicBool,
    is_done: AtomicBool,
}

impl Job {
    /// Each step of the iterator runs one slice. The iterator ends when the job finishes or is cancelled.
    pub fn slices(self, on_news: OnNews) -> impl Iterator<Item = ()> {
        let mut work = (self.start)(on_news);
        let goes_on =
            move || !self.status.is_cancelled.load(Ordering::Relaxed) && run_slice(work.as_mut()).is_none();
        std::iter::repeat_with(goes_on).take_while(|&goes_on| goes_on).map(drop)
    }

    /// Runs the job to completion on this thread.
    pub fn finish(self) {
        self.slices(Box::new(|| {})).for_each(drop);
    }
}

/// How a job reports what it has found so far.
pub struct Reporter<T> {
    sender: Sender<T>,
    status: Arc<Status>,
    on_news: OnNews,
}

impl<T> Reporter<T> {
    pub fn report(&self, so_far: T) {
        self.sender.send(so_far).ok();
        (self.on_news)();
    }
}

/// The requester's handle to a job, which receives its results. Dropping the handle cancels the job.
pub struct Background<T> {
    receiver: Receiver<T>,
    status: Arc<Status>,
    /// `Some` until the host takes the job to run it.
    pub job: Option<Job>,
    /// The most recent result, as of the last `poll`.
    pub latest: Option<T>,
}

impl<T: Send + 'static> Background<T> {
    pub fn new(work: impl AsyncFnOnce(&Reporter<T>) -> T + Send + 'static) -> Self {
        let ((sender, receiver), status) = (channel(), Arc::new(Status::default()));
        let shared = status.clone();
        let start = move |on_news| -> Work {
            Box::pin(async move {
                let reporter = Reporter { sender, status: shared, on_news };
                reporter.sender.send(work(&reporter).await).ok();
                reporter.status.is_done.store(true, Ordering::Release);
                (reporter.on_news)();
            })
        };
        Self {
            receiver,
            job: Some(Job { start: Box::new(start), status: status.clone() }),
            status,
            latest: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.status.is_done.load(Ordering::Acquire)
    }

    /// Updates `latest` with the newest report, without blocking.
    pub fn poll(&mut self) {
        self.latest = self.receiver.try_iter().last().or(self.latest.take());
    }

    pub fn into_latest(mut self) -> Option<T> {
        self.poll();
        self.latest.take()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.status.is_cancelled.store(true, Ordering::Relaxed);
    }
}
