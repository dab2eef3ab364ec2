//! The workers, hired as they are needed, and the means to stop what each is doing.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::supervisor::shared::Shared;
use crate::supervisor::shared::assignment::Assignment;
use crate::supervisor::shared::halt::{Fault, Halt};
use crate::supervisor::shared::outbox::Report;
use crate::supervisor::worker::{self, Order};

struct Member {
    orders: mpsc::UnboundedSender<Order>,
    halt: Halt,
}

pub struct Crew {
    shared: Arc<Shared>,
    reports: mpsc::UnboundedSender<Report>,
    members: HashMap<usize, Member>,
    tasks: JoinSet<()>,
}

impl Crew {
    pub fn new(shared: Arc<Shared>, reports: mpsc::UnboundedSender<Report>) -> Self {
        Self { shared, reports, members: HashMap::new(), tasks: JoinSet::new() }
    }

    pub fn assign(&mut self, worker: usize, assignment: Assignment) {
        self.member(worker).halt = assignment.halt.clone();
        self.order(worker, Order::Run(Box::new(assignment)));
    }

    pub fn order(&mut self, worker: usize, order: Order) {
        if self.member(worker).orders.send(order).is_err() {
            tracing::error!("worker {worker} has ended");
        }
    }

    pub fn halt(&self, worker: usize, fault: Fault) {
        self.members.get(&worker).into_iter().for_each(|member| member.halt.call(fault.clone()));
    }

    pub fn halt_all(&self, fault: &Fault) {
        self.members.values().for_each(|member| member.halt.call(fault.clone()));
    }

    /// The others close their browsers and end.
    pub fn keep(&mut self, wanted: impl Fn(usize) -> bool) {
        self.members.retain(|&worker, _| wanted(worker));
        while self.tasks.try_join_next().is_some() {}
    }

    /// Returns when every browser is gone.
    pub async fn dismiss(&mut self) {
        self.members.clear();
        while self.tasks.join_next().await.is_some() {}
    }

    fn member(&mut self, worker: usize) -> &mut Member {
        self.members.entry(worker).or_insert_with(|| {
            let (orders, inbox) = mpsc::unbounded_channel();
            self.tasks.spawn(worker::work(worker, Arc::clone(&self.shared), inbox, self.reports.clone()));
            Member { orders, halt: Halt::default() }
        })
    }
}
