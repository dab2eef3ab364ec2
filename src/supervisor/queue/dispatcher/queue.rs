//! How scenarios get on the queue, and off it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Browsers, Dispatcher};
use crate::blueprint::{Entry, Suite};
use crate::journal::FailureKind;
use crate::oracle::Oracle;
use crate::reason::Reason;
use crate::supervisor::protocol::{Event, JobEnd, QueueReason};
use crate::supervisor::queue::folders;
use crate::supervisor::queue::scheduler::{Decision, Job};
use crate::supervisor::shared::assignment::Assignment;
use crate::supervisor::shared::halt::{Fault, Halt};
use crate::supervisor::shared::locks::{HeldLocks, NotHeld};
use crate::supervisor::shared::records::{self, Conclusion};
use crate::supervisor::shared::route;

impl Dispatcher {
    pub(super) async fn enqueue(&mut self, names: Vec<String>) {
        self.busy = true;
        let suite = match self.load().await {
            Ok(suite) => suite,
            Err(why) => return self.journal_keeper.announce(Event::Noticed(why.to_string())),
        };
        let shard = self.options.shard.map(|shard| shard.to_string());
        let Some(run_id) = self.journal_keeper.open(&self.shared.settings, self.shared.controls().workers, shard)
        else {
            return;
        };
        self.run_id = run_id;

        let mut wanted: HashSet<_> = names.into_iter().filter(|name| !self.scheduler.is_pending(name)).collect();
        let mut invalid = Vec::new();
        let chosen: Vec<_> = suite.entries.into_iter().filter(|entry| wanted.remove(&entry.name)).collect();
        let mut notices = Vec::from_iter(folders::first_included(&chosen, &self.shared.settings.reports_dir));
        if !std::mem::replace(&mut self.has_counted_left_out, true) {
            notices.extend(folders::left_out(&self.shared.workspace, &self.shared.settings));
        }
        notices.into_iter().for_each(|notice| self.journal_keeper.announce(Event::Noticed(notice)));
        self.journal_keeper.write(records::queued(chosen.iter()));
        self.shared.secrets().add_shared(&Suite::secrets_of(&chosen));
        for entry in chosen {
            match entry.runnable() {
                Ok(_) => self.scheduler.enqueue(Job::of(&entry)),
                Err(problem) => invalid.push((entry.name.clone(), Fault::new(FailureKind::Invalid, problem))),
            }
            self.entries.insert(entry.name.clone(), entry);
        }
        for (scenario, fault) in invalid {
            self.scheduler.refuse(&scenario);
            self.end_unrun(&scenario, Conclusion::Failed(fault));
        }
        for gone in wanted {
            self.journal_keeper.announce(Event::Noticed(format!("{gone} is no longer among the blueprints.")));
        }
    }

    /// Its locks and needs have been planned by, so a scenario whose blueprint has changed too stays as it was queued.
    pub(super) fn take_data(&mut self, entries: Vec<Entry>) {
        for fresh in entries.into_iter().filter(|fresh| fresh.error.is_none()) {
            if let Some(queued) = self
                .entries
                .get_mut(&fresh.name)
                .filter(|it| it.blueprint() == fresh.blueprint() && Job::of(it) == Job::of(&fresh))
            {
                *queued = fresh;
            }
        }
    }

    async fn load(&mut self) -> Result<Suite, Reason> {
        self.shared.settings.guarded_base_url().map_err(Reason::new)?;
        let workspace = self.shared.workspace.clone();
        let oracle = Oracle::load(workspace.root()).map_err(Reason::new)?;
        self.oracle = Some(Arc::new(match self.oracle.as_ref().filter(|_| !self.scheduler.is_idle()) {
            Some(in_use) => oracle.taught_with(in_use),
            None => oracle,
        }));
        let settings = Arc::clone(&self.shared.settings);
        tokio::task::spawn_blocking(move || Suite::load(&workspace, &settings)).await.map_err(Reason::new)
    }

    /// Starts what can start. Called after everything that may have changed that.
    pub(super) fn advance(&mut self) {
        self.fail_the_hopeless();
        let workers = self.shared.controls().workers;
        self.scheduler.set_workers(if matches!(self.browsers, Browsers::Failing(_)) { 0 } else { workers });
        self.scheduler.set_route_down(self.route.is_down());
        while self.start_what_can_start() {}
        self.pool.keep(|worker| worker <= workers || self.scheduler.is_working(worker));
        if self.scheduler.is_idle() && std::mem::take(&mut self.busy) && self.ending.is_none() {
            // Nobody probes an idle route, so what is known of it would only grow stale.
            (self.route, self.next_probe) = Default::default();
            self.journal_keeper.close(std::mem::take(&mut self.was_stopped));
            self.journal_keeper.announce(Event::Drained);
        }
    }

    /// Whether a scenario has failed for want of its lock, which leaves its worker free for another.
    fn start_what_can_start(&mut self) -> bool {
        let (mut taken, mut unusable) = (HashSet::new(), HashMap::new());
        let decisions = self.scheduler.decide(|job| {
            if let Some(lock) = job.locks.iter().find(|lock| taken.contains(*lock)) {
                return Err(QueueReason::LockElsewhere(lock.clone()));
            }
            match HeldLocks::take(&self.shared.workspace, &job.locks) {
                Ok(held) => drop(self.locks.insert(job.scenario.clone(), held)),
                Err(NotHeld::Taken(lock)) => {
                    taken.insert(lock.clone());
                    return Err(QueueReason::LockElsewhere(lock));
                }
                Err(why) => drop(unusable.insert(job.scenario.clone(), Fault::new(FailureKind::Invalid, why))),
            }
            Ok(())
        });
        let has_failed = !unusable.is_empty();
        for decision in decisions {
            match decision {
                Decision::Start { job, worker } => match unusable.remove(&job.scenario) {
                    Some(fault) => {
                        self.scheduler.finish(worker, JobEnd::DidNotPass);
                        self.end_unrun(&job.scenario, Conclusion::Failed(fault));
                    }
                    None => self.assign(&job, worker),
                },
                Decision::Skip { job, why } => self.end_unrun(&job.scenario, Conclusion::Skipped(why)),
                Decision::Wait { scenario, reason } => self.journal_keeper.announce(Event::Queued { scenario, reason }),
            }
        }
        has_failed
    }

    /// A queue that could only fail one by one, each after its own timeout, fails at once.
    fn fail_the_hopeless(&mut self) {
        if let (Browsers::Failing(why), 0) = (&self.browsers, self.scheduler.running()) {
            self.end_queue(&Conclusion::Failed(Fault::new(FailureKind::BrowserLost, why)));
            self.journal_keeper.announce(Event::BrowserUnavailable);
            self.browsers = Browsers::Untried;
        }
        if let (Some(problem), Some(address)) = (self.route.given_up(), &self.shared.settings.base_url)
            && !self.shared.controls().switches.assisted()
        {
            let fault = Fault::new(FailureKind::Network, route::cut_message(address, problem));
            self.end_queue(&Conclusion::Failed(fault));
        }
    }

    fn assign(&mut self, job: &Job, worker: usize) {
        let (Some(entry), Some(oracle)) = (self.entries.get(&job.scenario), &self.oracle) else { return };
        let handovers = job.needs.iter().filter_map(|need| Some((need.clone(), Arc::clone(self.handovers.get(need)?))));
        let assignment = Assignment {
            run_id: self.run_id.clone(),
            entry: entry.clone(),
            oracle: Arc::clone(oracle),
            handovers: handovers.collect(),
            more_to_come: self.scheduler.queued() > 0,
            halt: Halt::default(),
        };
        self.pool.assign(worker, assignment);
    }

    pub(super) fn end_queue(&mut self, conclusion: &Conclusion) {
        self.scheduler.drain().iter().for_each(|job| self.end_unrun(&job.scenario, conclusion.clone()));
    }

    fn end_unrun(&mut self, scenario: &str, conclusion: Conclusion) {
        let Some(entry) = self.entries.remove(scenario) else { return };
        records::never_run(&self.run_id, &entry, conclusion)
            .into_iter()
            .for_each(|line| self.journal_keeper.write(line));
    }

    pub(super) fn forget(&mut self, scenario: String) {
        self.entries.remove(&scenario);
        self.journal_keeper.write(records::dequeued(&scenario));
        self.journal_keeper.announce(Event::Dequeued { scenario });
    }
}
