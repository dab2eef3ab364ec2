//! Decides what runs next. It reads no clock, file or channel.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::blueprint::Entry;
use crate::supervisor::protocol::{JobEnd, QueueReason};

/// What the scheduler must know of a scenario.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Job {
    pub scenario: String,
    /// Relative to the workspace. The queue is in this order.
    pub file: String,
    pub locks: Vec<String>,
    pub needs: Arc<[String]>,
    pub fixture: Option<String>,
}

impl Job {
    pub(crate) fn of(entry: &Entry) -> Self {
        let blueprint = entry.blueprint();
        Self {
            scenario: entry.name.clone(),
            file: entry.file.clone(),
            locks: blueprint.map(|blueprint| blueprint.lock_names()).unwrap_or_default(),
            needs: entry.scenario.as_ref().map(|scenario| Arc::clone(&scenario.needed.scenarios)).unwrap_or_default(),
            fixture: blueprint.and_then(|blueprint| blueprint.fixture.clone()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// `worker` is from 1.
    Start {
        job: Job,
        worker: usize,
    },
    Skip {
        job: Job,
        why: String,
    },
    /// Given when the reason is new.
    Wait {
        scenario: String,
        reason: QueueReason,
    },
}

struct Queued {
    job: Job,
    announced: Option<QueueReason>,
    skip: Option<String>,
}

#[derive(Default)]
pub(crate) struct Scheduler {
    workers: usize,
    route_down: bool,
    queue: Vec<Queued>,
    running: HashMap<usize, Job>,
    /// Queued or running.
    pending: HashSet<String>,
}

impl Scheduler {
    pub(crate) fn set_workers(&mut self, workers: usize) {
        self.workers = workers;
    }

    pub(crate) fn set_route_down(&mut self, down: bool) {
        self.route_down = down;
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    pub(crate) fn is_pending(&self, scenario: &str) -> bool {
        self.pending.contains(scenario)
    }

    pub(crate) fn worker_of(&self, scenario: &str) -> Option<usize> {
        self.running.iter().find(|(_, job)| job.scenario == scenario).map(|(&worker, _)| worker)
    }

    pub(crate) fn is_working(&self, worker: usize) -> bool {
        self.running.contains_key(&worker)
    }

    pub(crate) fn running(&self) -> usize {
        self.running.len()
    }

    pub(crate) fn queued(&self) -> usize {
        self.queue.len()
    }

    pub(crate) fn enqueue(&mut self, job: Job) {
        if self.pending.insert(job.scenario.clone()) {
            let place = self.queue.partition_point(|queued| queued.job.file <= job.file);
            self.queue.insert(place, Queued { job, announced: None, skip: None });
        }
    }

    /// Whether it was queued.
    pub(crate) fn dequeue(&mut self, scenario: &str) -> bool {
        let Some(place) = self.queue.iter().position(|queued| queued.job.scenario == scenario) else { return false };
        self.queue.remove(place);
        self.settle_unmet(scenario, "was taken off the queue");
        true
    }

    pub(crate) fn drain(&mut self) -> Vec<Job> {
        let jobs: Vec<_> = self.queue.drain(..).map(|queued| queued.job).collect();
        jobs.iter().for_each(|job| _ = self.pending.remove(&job.scenario));
        jobs
    }

    /// For a scenario that ended without ever being queued, as an invalid one does.
    pub(crate) fn refuse(&mut self, scenario: &str) {
        self.settle_unmet(scenario, "is invalid");
    }

    pub(crate) fn finish(&mut self, worker: usize, end: JobEnd) -> Option<Job> {
        let job = self.running.remove(&worker)?;
        match end {
            JobEnd::Passed => _ = self.pending.remove(&job.scenario),
            JobEnd::DidNotPass | JobEnd::CleanupFailed => self.settle_unmet(&job.scenario, "did not pass"),
        }
        if let (JobEnd::CleanupFailed, Some(fixture)) = (end, &job.fixture) {
            for queued in self.queue.iter_mut().filter(|queued| queued.job.fixture == job.fixture) {
                let why = || format!("the cleanup of its fixture, {fixture}, failed after {}", job.scenario);
                queued.skip.get_or_insert_with(why);
            }
        }
        Some(job)
    }

    pub(crate) fn waits_for_another_run(&self) -> bool {
        self.queue.iter().any(|queued| matches!(queued.announced, Some(QueueReason::LockElsewhere(_))))
    }

    /// `claim` has the last word on a job that could start, and gives the reason why it must wait.
    pub(crate) fn decide(&mut self, mut claim: impl FnMut(&Job) -> Result<(), QueueReason>) -> Vec<Decision> {
        let mut decisions = self.skip_the_doomed();
        let mut place = 0;
        while place < self.queue.len() {
            let job = &self.queue[place].job;
            match self.worker_for(job).and_then(|free| claim(job).map(|()| free)) {
                Ok(worker) => {
                    let job = self.queue.remove(place).job;
                    self.running.insert(worker, job.clone());
                    decisions.push(Decision::Start { job, worker });
                }
                Err(reason) => {
                    let queued = &mut self.queue[place];
                    if queued.announced.as_ref() != Some(&reason) {
                        queued.announced = Some(reason.clone());
                        decisions.push(Decision::Wait { scenario: queued.job.scenario.clone(), reason });
                    }
                    place += 1;
                }
            }
        }
        // Loading refuses a cycle, but files edited between two requests can still queue one.
        let could_start = self.running.is_empty() && !self.route_down && self.workers > 0;
        if could_start && !self.waits_for_another_run() {
            let why = "the scenarios that it needs are waiting for each other";
            decisions.extend(self.drain().into_iter().map(|job| Decision::Skip { job, why: why.to_owned() }));
        }
        decisions
    }

    fn skip_the_doomed(&mut self) -> Vec<Decision> {
        let mut decisions = Vec::new();
        while let Some(place) = self.queue.iter().position(|queued| queued.skip.is_some()) {
            let Queued { job, skip, .. } = self.queue.remove(place);
            self.settle_unmet(&job.scenario, "was skipped");
            decisions.push(Decision::Skip { job, why: skip.unwrap_or_default() });
        }
        decisions
    }

    fn settle_unmet(&mut self, scenario: &str, how: &str) {
        self.pending.remove(scenario);
        for queued in self.queue.iter_mut().filter(|queued| queued.job.needs.iter().any(|need| need == scenario)) {
            queued.skip.get_or_insert_with(|| format!("it needs {scenario}, which {how}"));
        }
    }

    fn worker_for(&self, job: &Job) -> Result<usize, QueueReason> {
        if let Some(need) = job.needs.iter().find(|need| self.pending.contains(*need)) {
            return Err(QueueReason::Needs(need.clone()));
        }
        for lock in &job.locks {
            if let Some(holder) = self.running.values().find(|running| running.locks.contains(lock)) {
                return Err(QueueReason::Lock { lock: lock.clone(), holder: holder.scenario.clone() });
            }
        }
        if self.route_down {
            return Err(QueueReason::RouteDown);
        }
        let has_room = self.running.len() < self.workers;
        (1..=self.workers).find(|worker| has_room && !self.is_working(*worker)).ok_or(QueueReason::Worker)
    }
}

#[cfg(test)]
mod tests;
