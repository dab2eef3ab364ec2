//! What the gauntlet's verdicts cannot show of the label engine.

mod names;
mod refusals;
mod stops;
