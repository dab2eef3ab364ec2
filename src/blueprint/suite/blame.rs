//! Places a mistake in a scenario's values where it is mended: at a cell, in a profile, or at the step.

use super::Scenario;
use super::yaml_cache::YamlCache;
use crate::keywords::Step;
use crate::syntax::problem::printable;
use crate::syntax::table::Row;
use crate::syntax::{Problem, ProfileValue, ValueError, Variables, names_written_in};

const MOST_LEVELS: usize = 16;

/// `text` is the step's own, as it is written.
pub(crate) enum Mistake {
    /// The text cannot be worked out.
    Value {
        text: String,
        error: ValueError,
    },
    /// It comes out as something that the step cannot use.
    Unfit {
        text: String,
        problem: Problem,
    },
    Placed(Problem),
}

pub(crate) struct Blame<'a> {
    pub cache: &'a YamlCache<'a>,
    pub scenario: &'a Scenario,
    pub variables: &'a Variables,
}

impl<'a> Blame<'a> {
    pub(crate) fn place(&self, step: &Step, mistake: Mistake) -> Problem {
        let for_the_step = |problem: Problem| Problem {
            message: format!("{} (for the step at {})", problem.message, printable(&step.written_at())),
            ..problem
        };
        let (text, problem, in_profile, may_be_a_cell) = match mistake {
            Mistake::Placed(problem) => return problem,
            Mistake::Value { error: ref error @ ValueError::Stub { ref name }, .. } => {
                let (stub, problem) =
                    (self.scenario.profile.as_ref().and_then(|it| it.get(name)), Problem::at(None, error));
                return stub.map_or(problem.clone(), |stub| self.in_profile(stub, problem));
            }
            Mistake::Value { text, error } => {
                let (culprit, is_of_values) =
                    (self.first_that_fails(step, &text), matches!(error, ValueError::Generator { .. }));
                (text, self.with_columns(step, error), culprit, is_of_values)
            }
            Mistake::Unfit { text, problem } => {
                let culprit = self.values_in(step, &text).next();
                (text, problem, culprit, true)
            }
        };
        if let Some((row, column)) = self.only_cell_in(step, &text).filter(|_| may_be_a_cell) {
            let Problem { message, help, .. } = for_the_step(problem);
            return Problem {
                help,
                ..row.table.problem_at(column, row.written().number, format!("cannot be used: {message}"))
            };
        }
        if let Some(value) = in_profile {
            return self.in_profile(value, for_the_step(problem));
        }
        // A fragment may be right for its other users, and a step for the blueprint's other rows.
        let used_at = step.callers().last().map(|caller| format!(" (as used at {})", printable(&caller.written_at())));
        let row =
            self.rows(step).next().filter(|_| may_be_a_cell).map(|row| format!(" (for {})", printable(&row.place())));
        let problem =
            Problem { message: problem.message + &used_at.unwrap_or_default() + &row.unwrap_or_default(), ..problem };
        self.cache.at_step(step, |node| node.find(&text), problem)
    }

    fn in_profile(&self, value: &ProfileValue, problem: Problem) -> Problem {
        match &value.file {
            Some(file) => problem.placed(value.position).in_file(&self.cache.workspace.shown(file)),
            None => problem.in_file(&format!("--set {}", value.name)),
        }
    }

    /// A table's header may have been misspelt, or not have been found, so an unknown name lists its columns.
    fn with_columns(&self, step: &Step, error: ValueError) -> Problem {
        let problem = Problem::at(None, &error);
        let Some(row) = self.rows(step).next().filter(|_| matches!(error, ValueError::Unknown { nearest: None, .. }))
        else {
            return problem;
        };
        let columns: Vec<_> = row.values().take(20).map(|(name, _)| crate::syntax::problem::shortened(name)).collect();
        problem.help(format!(
            "add it to the data profile, or to {}, whose columns are: {}",
            row.table.file,
            columns.join(", ")
        ))
    }

    /// The step's line, and then the scenario's row.
    fn rows(&self, step: &Step) -> impl Iterator<Item = &'a Row> + use<'a> {
        let data = &self.scenario.data;
        data.line_in(step.scope()).map(|(line, _)| line).into_iter().chain(&data.row)
    }

    fn only_cell_in(&self, step: &Step, text: &str) -> Option<(&'a Row, usize)> {
        let names = self.variables.names_in(vec![text.to_owned()], step.scope());
        let names = names.iter().filter(|name| !self.variables.captured().contains_key(*name));
        let mut cells = names.filter_map(|name| self.rows(step).find_map(|row| Some((row, row.table.column(name)?))));
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The profile's values that a text names.
    fn values_in(&self, step: &Step, text: &str) -> impl Iterator<Item = &'a ProfileValue> + use<'a> {
        let is_own = |name: &&str| {
            self.variables.captured().contains_key(*name)
                || step.scope().iter().any(|frame| frame.argument(name).is_some())
                || self.rows(step).any(|row| row.get(name).is_some())
        };
        let names = names_written_in(text).into_iter().filter(|name| !is_own(name));
        names.filter_map(|name| self.scenario.profile.as_ref()?.get(name)).collect::<Vec<_>>().into_iter()
    }

    /// The profile's value that cannot be worked out, and not one that is merely made from it.
    fn first_that_fails(&self, step: &Step, text: &str) -> Option<&'a ProfileValue> {
        let error = self.variables.clone().expand(text).err();
        let fails_alike =
            |value: &&ProfileValue| self.variables.clone().expand(&format!("{{{{{}}}}}", value.name)).err() == error;
        let within = |text: &str| self.values_in(step, text).find(fails_alike);
        // Values may be made from each other in a circle.
        std::iter::successors(within(text), |value| within(&value.value)).take(MOST_LEVELS).last()
    }
}
