//! Reads a `wait_for` step and its signs of life.

use super::ACTIVITY_KEYS;
use super::fields::Fields;
use super::step::{expected_value, target};
use crate::blueprint::yaml::Style;
use crate::blueprint::{Activity, Condition, Problem, Refresh, Visibility, Wait};

pub fn read(step: Fields, warnings: &mut Vec<Problem>) -> Result<Wait, Problem> {
    Ok(Wait { until: condition(step)?, fail_on: step.list("fail_on")?, activity: activity(step, warnings)? })
}

fn condition(step: Fields) -> Result<Condition, Problem> {
    let state = step.choice("state", &[("visible", Visibility::Visible), ("hidden", Visibility::Hidden)])?;
    let state = state.unwrap_or_default();
    if step.one_of(&["text", "label"])? == "text" {
        step.excludes("text", &["equals"]).map_err(|problem| problem.help("`equals` goes with a `label`"))?;
        return Ok(Condition::Text { text: step.required("text")?, state });
    }
    if !step.has("equals") {
        return Ok(Condition::Label { target: target(step)?, state });
    }
    if state == Visibility::Hidden {
        return Err(Problem::at(step.place("state"), "what is hidden has no value for `equals`").help("remove one"));
    }
    Ok(Condition::Equals { target: target(step)?, value: expected_value(step)? })
}

fn activity(step: Fields, warnings: &mut Vec<Problem>) -> Result<Option<Activity>, Problem> {
    let Some(node) = step.get("activity") else { return Ok(None) };
    let fields = Fields::of(node, "`activity`")?;
    warnings.extend(fields.screen(&ACTIVITY_KEYS)?);
    let activity = Activity {
        watch: fields.words("watch")?,
        every: fields.duration("every")?.unwrap_or(Activity::USUAL_EVERY),
        stalled_after: fields.duration("stalled_after")?,
        refresh: refresh(fields)?,
        probe: fields.switch("probe")?.unwrap_or_default(),
    };
    if activity.probe {
        fields
            .excludes("probe", &["watch"])
            .map_err(|problem| problem.help("a wait has one signal: remove the other"))?;
    }
    if activity.stalled_after.is_none() && !step.has("timeout_ms") {
        let problem = Problem::at(step.place("activity"), "this wait could go on for ever");
        return Err(problem.help("give `activity` a `stalled_after`, such as `10m`, or the step a `timeout_ms`"));
    }
    Ok(Some(activity))
}

/// In quotes, even `"true"` is a label.
fn refresh(fields: Fields) -> Result<Option<Refresh>, Problem> {
    let is_plain = fields.get("refresh").is_some_and(|node| node.style == Style::Plain);
    match fields.switch("refresh") {
        Ok(reload) if is_plain => Ok((reload == Some(true)).then_some(Refresh::Reload)),
        _ => Ok(fields.words("refresh")?.map(Refresh::Click)),
    }
}
