//! Changes a user's file in place: only the bytes of what changes, and only if the result reads back as intended.

mod patch;

use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::Blueprint;
use super::load::MAX_FILE_BYTES;
use crate::keywords::Step;
use crate::syntax::spelling::Value;
use crate::syntax::{Problem, Profile, splice, yaml};
use crate::workspace::text::{self, Text, TextError};

/// Two workers may repair at once, and each must see the other's change.
static WRITING: Mutex<()> = Mutex::new(());

/// Worded to follow the file's name and a colon. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Unreadable(#[from] TextError),
    #[error("no longer loads: {0}")]
    Broken(Problem),
    #[error("has been edited, and no longer has that {0} in a place that can be told")]
    Gone(&'static str),
    #[error("would be left without a step")]
    LastStep,
    #[error(
        "would not read back as intended, perhaps because an anchor shares the value\nhelp: make the change by hand"
    )]
    Unfaithful,
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
}

/// A change to a blueprint's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The whole new text, and what it loads as.
    pub content: String,
    pub blueprint: Blueprint,
    /// Where the step was found, from 0, which is also where its replacements start.
    pub index: usize,
    /// The first line that differs, from 1, and the lines from there up to the last that does.
    pub line: usize,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

/// Puts `now` in the place of `known[index]`: one step to change it, several to replace it, none to comment it out.
///
/// `known` is the steps as the caller last saw them, by which the step is found if the file has been edited since.
pub fn replace_step(path: &Path, known: &[Step], index: usize, now: &[Step]) -> Result<Edit, EditError> {
    let _alone = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let Text { content, encoding } = text::read(path, MAX_FILE_BYTES)?;
    let edit = replace_in(&content, known, index, now)?;
    if edit.content != content {
        text::replace(path, &Text { content: edit.content.clone(), encoding }).map_err(EditError::Unwritable)?;
    }
    Ok(edit)
}

/// What [`replace_step`] would do.
pub fn preview_step(path: &Path, known: &[Step], index: usize, now: &[Step]) -> Result<Edit, EditError> {
    replace_in(&text::read(path, MAX_FILE_BYTES)?.content, known, index, now)
}

/// As [`replace_step`], on a text.
pub fn replace_in(source: &str, known: &[Step], index: usize, now: &[Step]) -> Result<Edit, EditError> {
    let mut intended = Blueprint::parse(source).map_err(EditError::Broken)?;
    let index = locate(known, index, &intended.steps).ok_or(EditError::Gone("step"))?;
    let was = intended.steps[index].clone();
    intended.steps.splice(index..=index, now.iter().cloned());
    if intended.steps.is_empty() {
        return Err(EditError::LastStep);
    }
    let content = patch::replace(source, index, &was, now).ok_or(EditError::Unfaithful)?;
    let blueprint = Blueprint::parse(&content).map_err(|_| EditError::Unfaithful)?;
    intended.steps.iter_mut().zip(&blueprint.steps).for_each(|(meant, read)| meant.line = read.line);
    if blueprint != intended {
        return Err(EditError::Unfaithful);
    }
    let (before, after): (Vec<_>, Vec<_>) = (source.lines().collect(), content.lines().collect());
    let (head, tail) = common_ends(&before, &after, PartialEq::eq);
    let middle = |lines: &[&str]| lines[head..lines.len() - tail].iter().map(|line| line.to_string()).collect();
    Ok(Edit { line: head + 1, removed: middle(&before), added: middle(&after), content, blueprint, index })
}

/// Changes one value that a profile already has.
pub fn set_profile_value(path: &Path, name: &str, value: &str) -> Result<(), EditError> {
    let _alone = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let Text { content, encoding } = text::read(path, MAX_FILE_BYTES)?;
    let content = set_in_profile(&content, name, value)?;
    text::replace(path, &Text { content, encoding }).map_err(EditError::Unwritable)
}

/// As [`set_profile_value`], on a text.
pub fn set_in_profile(source: &str, name: &str, value: &str) -> Result<String, EditError> {
    let values = |source: &str| -> Result<Vec<_>, Problem> {
        let profile = Profile::parse(Path::new(""), source, &mut Vec::new())?;
        Ok(profile.values().iter().map(|entry| (entry.name.clone(), entry.value.clone())).collect())
    };
    let mut intended = values(source).map_err(EditError::Broken)?;
    let (_, slot) = intended.iter_mut().find(|(own, _)| own == name).ok_or(EditError::Gone("name"))?;
    if slot == value {
        return Ok(source.to_owned());
    }
    *slot = value.to_owned();
    let root = yaml::parse(source, &mut Vec::new()).map_err(EditError::Broken)?;
    let content = splice::set(source, &root, name, &Value::Text(value.to_owned()));
    content.filter(|content| values(content).is_ok_and(|read| read == intended)).ok_or(EditError::Unfaithful)
}

/// Which of the file's steps is `known[index]`. Among identical steps it never guesses.
fn locate(known: &[Step], index: usize, current: &[Step]) -> Option<usize> {
    let wanted = known.get(index)?;
    let twins = |steps: &[Step]| (0..steps.len()).filter(|&at| steps[at].same_as(wanted)).collect::<Vec<_>>();
    let (then, now) = (twins(known), twins(current));
    if then.len() == now.len() {
        return then.iter().position(|&at| at == index).map(|nth| now[nth]);
    }
    let (head, _) = common_ends(known, current, Step::same_as);
    let tail = known.iter().rev().zip(current.iter().rev()).take_while(|(a, b)| a.same_as(b)).count();
    let from_end = known.len() - index;
    match (index < head, from_end <= tail) {
        (true, false) => Some(index),
        (false, true) => Some(current.len() - from_end),
        _ => (known.len() == current.len() && now.contains(&index)).then_some(index),
    }
}

/// How many items two lists share at their start, and how many more at their end.
fn common_ends<T>(one: &[T], other: &[T], same: impl Fn(&T, &T) -> bool) -> (usize, usize) {
    let head = one.iter().zip(other).take_while(|(a, b)| same(a, b)).count();
    (head, one[head..].iter().rev().zip(other[head..].iter().rev()).take_while(|(a, b)| same(a, b)).count())
}
