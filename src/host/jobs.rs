//! Runs searches round-robin, one slice at a time, on the calling thread.

use std::collections::VecDeque;

use crate::session::Job;

#[derive(Default)]
pub struct Jobs(VecDeque<Box<dyn Iterator<Item = ()>>>);

impl Jobs {
    pub fn add(&mut self, job: Job, on_news: impl Fn() + Send + Sync + 'static) {
        self.0.push_back(Box::new(job.slices(Box::new(on_news))));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Runs one slice of the next job. Returns false if there are no jobs.
    pub fn step(&mut self) -> bool {
        let Some(mut job) = self.0.pop_front() else { return false };
        if job.next().is_some() {
            self.0.push_back(job);
        }
        true
    }
}
