//! Writes blueprints and steps as YAML that reads back the same.

use super::{
    Action, Activity, Blueprint, CaptureSource, Commit, Condition, Destination, Expectation, OptionMatch, Refresh,
    Select, SelectMode, Step, Target, Visibility, Wait, Window,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Text(String),
    /// A keyword, a number or a switch: never quoted.
    Word(String),
    List(Vec<String>),
    Map(Keys),
}

/// In the order in which they are written, and without those that have their default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys(pub Vec<(&'static str, Value)>);

/// A whole file.
pub fn blueprint(blueprint: &Blueprint) -> String {
    header(blueprint) + &blueprint.steps.iter().map(|each| step(each, None)).collect::<String>()
}

/// A file up to and including the line `steps:`.
pub fn header(blueprint: &Blueprint) -> String {
    let mut lines = format!("scenario: {}\n", plain_or_quoted(&blueprint.scenario));
    let Blueprint { description, source, test_key, app, area, ui, data_profile, signs_in_as, fixture, .. } = blueprint;
    let texts = [
        ("description", description),
        ("source", source),
        ("test_key", test_key),
        ("app", app),
        ("area", area),
        ("ui", ui),
        ("data_profile", data_profile),
        ("signs_in_as", signs_in_as),
        ("fixture", fixture),
    ];
    for (key, text) in texts {
        lines.extend(text.iter().map(|text| format!("{key}: {}\n", plain_or_quoted(text))));
    }
    for (key, names) in [("tags", &blueprint.tags), ("locks", &blueprint.locks), ("needs", &blueprint.needs)] {
        let names: Vec<_> = names.iter().map(|name| plain_or_quoted(name)).collect();
        lines.extend((!names.is_empty()).then(|| format!("{key}: [{}]\n", names.join(", "))));
    }
    lines + "steps:\n"
}

/// One item of `steps`, in block style. The comment goes on the line of its label or path.
pub fn step(step: &Step, comment: Option<&str>) -> String {
    let keys = Keys::of(step);
    let lines = keys.0.iter().enumerate().map(|(at, (key, value))| {
        let comment = comment.filter(|_| matches!(*key, "label" | "path"));
        let comment = comment.map(|text| format!("  {}", self::comment(text))).unwrap_or_default();
        format!("  {} {key}: {}{comment}\n", if at == 0 { '-' } else { ' ' }, value.inline())
    });
    lines.collect()
}

/// A comment that stays on its one line.
pub fn comment(text: &str) -> String {
    format!("# {}", text.replace(needs_escape, " ").trim_end())
}

pub fn quoted(text: &str) -> String {
    let mut spelt = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => spelt.extend(['\\', letter]),
            '\n' => spelt.push_str("\\n"),
            _ if needs_escape(letter) => spelt.push_str(&format!("\\u{:04x}", u32::from(letter))),
            _ => spelt.push(letter),
        }
    }
    spelt + "\""
}

/// Bare only if it reads back as this text, even between brackets.
pub fn plain_or_quoted(text: &str) -> String {
    let is_simple = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|letter| letter.is_alphanumeric() || " _-./()&+".contains(letter));
    let is_bare = is_simple && serde_yaml::from_str::<serde_yaml::Value>(text).is_ok_and(|read| read == text);
    if is_bare { text.to_owned() } else { quoted(text) }
}

pub(super) fn needs_escape(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

impl Value {
    pub fn inline(&self) -> String {
        match self {
            Self::Text(text) => quoted(text),
            Self::Word(word) => word.clone(),
            Self::List(texts) => format!("[{}]", texts.iter().map(|text| quoted(text)).collect::<Vec<_>>().join(", ")),
            Self::Map(keys) => format!("{{ {} }}", keys.lines().join(", ")),
        }
    }
}

impl Keys {
    pub fn of(step: &Step) -> Self {
        let keys = Self::default().word("action", Some(step.action.keyword())).target(step.action.target());
        keys.action(&step.action)
            .text("expect_error", step.expect_error.as_ref())
            .word("timeout_ms", step.timeout.map(|timeout| timeout.as_millis()))
            .text("note", step.note.as_ref())
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// Each as `key: value`.
    pub fn lines(&self) -> Vec<String> {
        self.0.iter().map(|(key, value)| format!("{key}: {}", value.inline())).collect()
    }

    fn with(mut self, key: &'static str, value: Option<Value>) -> Self {
        self.0.extend(value.map(|value| (key, value)));
        self
    }

    fn text<'a>(self, key: &'static str, text: impl Into<Option<&'a String>>) -> Self {
        self.with(key, text.into().cloned().map(Value::Text))
    }

    fn word(self, key: &'static str, word: Option<impl ToString>) -> Self {
        self.with(key, word.map(|word| Value::Word(word.to_string())))
    }

    fn flag(self, key: &'static str, is_set: bool) -> Self {
        self.word(key, is_set.then_some(true))
    }

    fn list(self, key: &'static str, texts: &[String]) -> Self {
        self.with(key, (!texts.is_empty()).then(|| Value::List(texts.to_vec())))
    }

    fn map(self, key: &'static str, keys: Self) -> Self {
        self.with(key, (!keys.0.is_empty()).then_some(Value::Map(keys)))
    }

    fn target(self, target: Option<&Target>) -> Self {
        let Some(Target { label, hints }) = target else { return self };
        let keys = Self::default().text("section", hints.section.as_ref());
        let keys = if let [cell] = &hints.row[..] { keys.text("row", cell) } else { keys.list("row", &hints.row) };
        let keys = keys.word("index", hints.index).text("index", hints.index_template.as_ref());
        self.text("label", label).map("hints", keys.flag("partial", hints.partial))
    }

    fn action(self, action: &Action) -> Self {
        match action {
            Action::Navigate(Destination::Path(path)) => self.list("path", path),
            Action::Navigate(Destination::Url(url)) => self.text("url", url),
            Action::Click { double, .. } => self.flag("double", *double),
            Action::Fill { value, press_enter, .. } => self.text("value", value).flag("press_enter", *press_enter),
            Action::Select(select) => self.select(select),
            Action::PressKey { key, times, .. } => self.text("key", key).word("times", (*times != 1).then_some(times)),
            Action::Capture { source: CaptureSource::Sentence(sentence), variable } => {
                self.text("from", sentence).text("as", variable)
            }
            Action::Capture { variable, .. } => self.text("as", variable),
            Action::Verify(Expectation::Equals { value, .. }) => self.text("equals", value),
            Action::Verify(Expectation::Contains { value, .. }) => self.text("contains", value),
            Action::Verify(Expectation::Checked { checked, .. }) => self.word("checked", Some(checked)),
            Action::Verify(Expectation::TextContains(text)) => self.text("text_contains", text),
            Action::Verify(Expectation::TextAbsent(text)) => self.text("text_absent", text),
            Action::WaitFor(wait) => self.wait(wait),
            Action::SwitchWindow(to) => self.word("to", Some(if *to == Window::New { "new" } else { "main" })),
            Action::Check { checked, .. } => self.word("checked", (!checked).then_some(false)),
            Action::Upload { file, .. } => self.text("file", file),
            Action::Download { contains, variable, .. } => {
                self.text("contains", contains.as_ref()).text("as", variable.as_ref())
            }
            Action::CloseWindow | Action::Refresh | Action::Hover { .. } => self,
        }
    }

    fn select(self, select: &Select) -> Self {
        let commit = match select.commit {
            Commit::Auto => None,
            Commit::Tab => Some("tab"),
            Commit::Enter => Some("enter"),
            Commit::Click => Some("click"),
        };
        self.text("value", &select.value)
            .text("search", select.search.as_ref())
            .word("mode", (select.mode == SelectMode::Dropdown).then_some("dropdown"))
            .word("match", (select.matching == OptionMatch::Contains).then_some("contains"))
            .word("commit", commit)
            .flag("skip_confirm", select.skip_confirm)
    }

    fn wait(self, wait: &Wait) -> Self {
        let hidden = |state: &Visibility| (*state == Visibility::Hidden).then_some("hidden");
        let keys = match &wait.until {
            Condition::Text { text, state } => self.text("text", text).word("state", hidden(state)),
            Condition::Label { state, .. } => self.word("state", hidden(state)),
            Condition::Equals { value, .. } => self.text("equals", value),
        };
        keys.list("fail_on", &wait.fail_on)
            .map("activity", wait.activity.as_ref().map(Self::activity).unwrap_or_default())
    }

    fn activity(activity: &Activity) -> Self {
        let refresh = activity.refresh.as_ref().map(|refresh| match refresh {
            Refresh::Reload => Value::Word(true.to_string()),
            Refresh::Click(label) => Value::Text(label.clone()),
        });
        Self::default()
            .text("watch", activity.watch.as_ref())
            .word("every", Some(humantime::format_duration(activity.every)))
            .word("stalled_after", activity.stalled_after.map(humantime::format_duration))
            .with("refresh", refresh)
            .flag("probe", activity.probe)
    }
}
