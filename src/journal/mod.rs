//! The durable record of a run, and the state that is folded from it.

mod event;
mod kinds;
mod older;
mod paths;
mod reader;
mod record;
pub mod screen;
mod state;
mod summary;
pub mod words;
mod writer;

pub use event::{
    Activity, Event, FORMAT, FixtureRan, Line, PauseReason, Paused, RunStarted, ScenarioFinished, ScenarioStarted,
};
pub use kinds::{FailureKind, ResolutionMethod, Status};
pub use paths::{before_path, folder_of, journals_in, safe_name, scenario_folder, screenshot_path};
pub use reader::{Reader, steps_of};
pub use record::{FailedRequest, FoundLabel, Outline, Repair, RowName, StepOrigin, StepRecord, Timings};
pub use state::{RunState, Totals};
pub use summary::{Failure, LongWait, RepairedStep, ScenarioSummary, StepMention, Verdict};
pub use writer::Writer;

#[cfg(test)]
mod tests;
