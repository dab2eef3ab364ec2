//! What an application says: which parts of a screen are messages, which of them are news, and the verdict on each.

mod context;
mod fields;
pub(crate) mod judging;
mod looks;
mod news;
mod notices;
mod parts;
mod places;
mod reading;
mod signs;
mod suspicion;
mod words;

pub(crate) use signs::*;
