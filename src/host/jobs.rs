//! Running searches a slice at a time, on whichever thread calls.

use std::collections::VecDeque;

use crate::session::Job;

#[derive(Default)]
pub struct Jobs(VecDeque<Box<dyn Iterator<Item = ()>>>);

impl Jobs {
    pub fn add(&mut self, job: Job, on_news: impl Fn() + Send + Sync + 'static) {
        self.0.push_back(Box::new(job.slices(Box::new(on_news))));
    }

    /// Does one slice of the job whose turn it is. Returns false if there is no job.
    pub fn step(&mut self) -> bool {
        let Some(mut job) = self.0.pop_front() else { return false };
        if job.next().is_some() {
            self.0.push_back(job);
        }
        true
    }
}
