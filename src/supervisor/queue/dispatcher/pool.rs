//! The workers, started as they are needed, and the means to stop what each is doing.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::supervisor::shared::Shared;
use crate::supervisor::shared::assignment::Assignment;
use crate::supervisor::shared::halt::{Fault, Halt};
use crate::supervisor::shared::outbox::Report;
use crate::supervisor::worker::{self, Order};

struct Worker {
    orders: mpsc::UnboundedSender<Order>,
    halt: Halt,
}

pub(crate) struct WorkerPool {
    shared: Arc<Shared>,
    reports: mpsc::UnboundedSender<Report>,
    workers: HashMap<usize, Worker>,
    tasks: JoinSet<()>,
}

impl WorkerPool {
    pub(crate) fn new(shared: Arc<Shared>, reports: mpsc::UnboundedSender<Report>) -> Self {
        Self { shared, reports, workers: HashMap::new(), tasks: JoinSet::new() }
    }

    pub(crate) fn assign(&mut self, worker: usize, assignment: Assignment) {
        self.worker_numbered(worker).halt = assignment.halt.clone();
        self.order(worker, Order::Run(Box::new(assignment)));
    }

    pub(crate) fn order(&mut self, worker: usize, order: Order) {
        if self.worker_numbered(worker).orders.send(order).is_err() {
            tracing::error!("worker {worker} has ended");
        }
    }

    pub(crate) fn halt(&self, worker: usize, fault: Fault) {
        self.workers.get(&worker).into_iter().for_each(|worker_numbered| worker_numbered.halt.call(fault.clone()));
    }

    pub(crate) fn halt_all(&self, fault: &Fault) {
        self.workers.values().for_each(|worker_numbered| worker_numbered.halt.call(fault.clone()));
    }

    /// The others close their browsers and end.
    pub(crate) fn keep(&mut self, wanted: impl Fn(usize) -> bool) {
        self.workers.retain(|&worker, _| wanted(worker));
        while self.tasks.try_join_next().is_some() {}
    }

    /// Returns when every browser is gone.
    pub(crate) async fn dismiss(&mut self) {
        self.workers.clear();
        while self.tasks.join_next().await.is_some() {}
    }

    fn worker_numbered(&mut self, worker: usize) -> &mut Worker {
        self.workers.entry(worker).or_insert_with(|| {
            let (orders, inbox) = mpsc::unbounded_channel();
            self.tasks.spawn(worker::work(worker, Arc::clone(&self.shared), inbox, self.reports.clone()));
            Worker { orders, halt: Halt::default() }
        })
    }
}
