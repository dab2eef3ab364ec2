//! Reads one step.

use std::time::Duration;

use super::fields::{Fields, MAX_WAIT, Optional};
use super::{ACTIONS, HINT_KEYS, STEP_KEYS, wait};
use crate::blueprint::keys::Chord;
use crate::blueprint::problem::{nearest, shortened};
use crate::blueprint::yaml::Node;
use crate::blueprint::{
    Action, CaptureSource, Commit, Destination, Expectation, Hints, OptionMatch, Problem, Select, SelectMode, Step,
    Target, Window,
};

const MAX_TIMES: u32 = 1000;
const MAX_INDEX: u32 = 1_000_000;
/// What other tools call our actions.
const SYNONYMS: [(&str, &str); 10] = [
    ("type", "fill"),
    ("enter", "fill"),
    ("press", "press_key"),
    ("assert", "verify"),
    ("expect", "verify"),
    ("wait", "wait_for"),
    ("goto", "navigate"),
    ("open", "navigate"),
    ("reload", "refresh"),
    ("choose", "select"),
];

pub fn read(node: &Node, warnings: &mut Vec<Problem>) -> Result<Step, Problem> {
    let (keyword, own_keys) = keyword(Fields::of(node, "a step")?, node)?;
    let owner = format!("`{keyword}`");
    let fields = Fields::of(node, &owner)?;
    warnings.extend(fields.screen(&[&STEP_KEYS, own_keys].concat())?);
    if let Some(hints) = fields.get("hints").filter(|_| own_keys.contains(&"hints")) {
        warnings.extend(Fields::of(hints, "`hints`")?.screen(&HINT_KEYS)?);
        if !fields.has("label") {
            let problem = Problem::at(fields.place("hints"), "`hints` are ignored in a step without a `label`");
            warnings.push(problem.help("the step looks at the whole page"));
        }
    }
    let action = action(keyword, fields, warnings)?;
    let expect_error = fields.words("expect_error")?;
    if expect_error.is_some() && !action.acts() {
        let problem = Problem::at(fields.place("expect_error"), format!("{owner} cannot take `expect_error`"));
        return Err(problem.help("put it on the step that causes the error"));
    }
    let timeout = fields.number("timeout_ms", 1..=MAX_WAIT.as_millis() as u32)?;
    Ok(Step {
        action,
        note: fields.remark("note")?,
        timeout: timeout.map(|ms| Duration::from_millis(ms.into())),
        expect_error,
        line: node.position.line,
    })
}

fn keyword(fields: Fields, node: &Node) -> Result<(&'static str, &'static [&'static str]), Problem> {
    let keywords = ACTIONS.map(|(keyword, _)| keyword);
    if !fields.has("action") {
        fields.screen(&["action"])?;
        let as_key = node.pairs().iter().find(|pair| keywords.contains(&pair.name.as_str()));
        let example = as_key.map_or("click", |pair| &pair.name);
        return Err(fields
            .missing("action")
            .help(format!("start it with `- action: {example}`, and only it with `-`")));
    }
    let word = fields.required("action")?;
    let at = fields.get("action").map(|value| value.position);
    if word.eq_ignore_ascii_case("login") {
        let problem = Problem::at(at, "`action: login` is not allowed: a blueprint never holds a password");
        return Err(problem.help("remove the step; a person signs in before step 1, and `signs_in_as` says as whom"));
    }
    ACTIONS.into_iter().find(|(keyword, _)| *keyword == word).ok_or_else(|| {
        let synonym = SYNONYMS.iter().find(|(other, _)| word.eq_ignore_ascii_case(other)).map(|(_, ours)| *ours);
        let help = match synonym.or_else(|| nearest(&word, keywords)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the actions are {}", keywords.join(", ")),
        };
        Problem::at(at, format!("unknown action `{}`", shortened(&word))).help(help)
    })
}

fn action(keyword: &str, fields: Fields, warnings: &mut Vec<Problem>) -> Result<Action, Problem> {
    let switch = |key| fields.switch(key).map(Option::unwrap_or_default);
    Ok(match keyword {
        "navigate" => Action::Navigate(destination(fields)?),
        "click" => Action::Click { target: target(fields)?, double: switch("double")? },
        "fill" => Action::Fill {
            target: target(fields)?,
            value: fields.text("value")?.unwrap_or_default(),
            press_enter: switch("press_enter")?,
        },
        "select" => Action::Select(select(fields)?),
        "press_key" => Action::PressKey {
            key: key(fields)?,
            target: fields.has("label").then(|| target(fields)).transpose()?,
            times: fields.number("times", 1..=MAX_TIMES)?.unwrap_or(1),
        },
        "capture" => Action::Capture {
            source: capture_source(fields)?,
            variable: variable(fields)?.ok_or_else(|| fields.missing("as"))?,
        },
        "verify" => Action::Verify(expectation(fields)?),
        "wait_for" => Action::WaitFor(wait::read(fields, warnings)?),
        "switch_window" => Action::SwitchWindow(
            fields.choice("to", &[("new", Window::New), ("main", Window::Main)])?.unwrap_or_default(),
        ),
        "close_window" => Action::CloseWindow,
        "check" => Action::Check { target: target(fields)?, checked: fields.switch("checked")?.unwrap_or(true) },
        "hover" => Action::Hover { target: target(fields)? },
        "upload" => Action::Upload { target: target(fields)?, file: fields.required("file")? },
        "download" => Action::Download {
            target: target(fields)?,
            contains: fields.words("contains")?,
            variable: variable(fields)?,
        },
        _ => Action::Refresh,
    })
}

pub fn target(fields: Fields) -> Result<Target, Problem> {
    let label = fields.required("label")?;
    let Some(node) = fields.get("hints") else { return Ok(Target::new(label)) };
    let hints = Fields::of(node, "`hints`")?;
    let index_template = hints.get("index").and_then(Node::text).filter(|text| text.contains("{{")).map(String::from);
    let index = if index_template.is_some() { None } else { hints.number("index", 0..=MAX_INDEX)? };
    let row = hints.list("row")?;
    if row.is_empty() && hints.has("row") {
        return Err(Problem::at(hints.place("row"), "`row` is empty").help("give the text of one of its cells"));
    }
    let hints = Hints {
        section: hints.words("section")?,
        index: index.map(|index| index as usize),
        index_template,
        row,
        partial: hints.switch("partial")?.unwrap_or_default(),
    };
    Ok(Target { label, hints })
}

/// The text of `equals`, which may be `""` but not forgotten.
pub fn expected_value(fields: Fields) -> Result<String, Problem> {
    let forgotten =
        || Problem::at(fields.place("equals"), "`equals` has no value").help("write `\"\"` for an empty field");
    fields.text("equals")?.ok_or_else(forgotten)
}

/// One that holds a `{{name}}` is checked with the values.
fn key(fields: Fields) -> Result<String, Problem> {
    let key = fields.text("key")?.filter(|key| !key.is_empty()).ok_or_else(|| fields.missing("key"))?;
    if !key.contains("{{") {
        Chord::parse(&key).map_err(|why| Problem::at(fields.get("key").map(|value| value.position), why))?;
    }
    Ok(key)
}

fn destination(fields: Fields) -> Result<Destination, Problem> {
    if fields.one_of(&["path", "url"])? == "url" {
        return Ok(Destination::Url(fields.required("url")?));
    }
    if fields.get("path").is_none_or(|path| path.items().is_empty()) {
        let problem = Problem::at(fields.place("path"), "`path` must be a list of labels");
        return Err(problem.help("write `path: [\"Navigator\", \"Payables\"]`, or `url` for an address"));
    }
    fields.list("path").map(Destination::Path)
}

fn select(fields: Fields) -> Result<Select, Problem> {
    let modes = [("lov", SelectMode::Lov), ("dropdown", SelectMode::Dropdown)];
    let matches = [("exact", OptionMatch::Exact), ("contains", OptionMatch::Contains)];
    let commits = [("auto", Commit::Auto), ("tab", Commit::Tab), ("enter", Commit::Enter), ("click", Commit::Click)];
    Ok(Select {
        target: target(fields)?,
        value: fields.required("value")?,
        mode: fields.choice("mode", &modes)?.unwrap_or_default(),
        matching: fields.choice("match", &matches)?.unwrap_or_default(),
        commit: fields.choice("commit", &commits)?.unwrap_or_default(),
        skip_confirm: fields.switch("skip_confirm")?.unwrap_or_default(),
        search: fields.words("search")?,
    })
}

fn capture_source(fields: Fields) -> Result<CaptureSource, Problem> {
    if fields.one_of(&["label", "from"])? == "label" {
        return target(fields).map(CaptureSource::Field);
    }
    let sentence = fields.required("from")?;
    if sentence.matches('*').count() != 1 || sentence.trim() == "*" {
        let problem = Problem::at(fields.place("from"), "`from` must be a sentence with one `*`, for the part to take");
        return Err(problem.help("such as `from: \"Order * was created\"`"));
    }
    Ok(CaptureSource::Sentence(sentence))
}

fn variable(fields: Fields) -> Optional<String> {
    match fields.words("as")? {
        Some(name) if name.contains(['{', '}']) => {
            let problem = Problem::at(fields.place("as"), "`as` must be a name without braces");
            Err(problem.help("write `as: order` here, and `\"{{order}}\"` where it is used"))
        }
        name => Ok(name.map(|name| name.trim().to_owned())),
    }
}

fn expectation(fields: Fields) -> Result<Expectation, Problem> {
    let key = fields.one_of(&["equals", "contains", "checked", "text_contains", "text_absent"])?;
    if key.starts_with("text_") {
        let help = format!("`{key}` reads the whole page; a field is checked with `equals` or `contains`");
        fields.excludes(key, &["label"]).map_err(|problem| problem.help(help))?;
    }
    Ok(match key {
        "equals" => Expectation::Equals { target: target(fields)?, value: expected_value(fields)? },
        "contains" => Expectation::Contains { target: target(fields)?, value: fields.required(key)? },
        "checked" => Expectation::Checked { target: target(fields)?, checked: fields.switch(key)?.unwrap_or(true) },
        "text_contains" => Expectation::TextContains(fields.required(key)?),
        _ => Expectation::TextAbsent(fields.required(key)?),
    })
}
