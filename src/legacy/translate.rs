//! Turns a scenario's lines into steps, in one part for each session.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::data::Data;
use super::labels::Label;
use super::secrets::Quoter;
use super::sessions::{Reading, Role};
use super::verbs::{Order, Verb, pattern};
use crate::keywords::{
    Action, Capture, CaptureSource, Click, CloseWindow, Condition, Download, Fill, Hover, PressKey, Refresh, Select,
    SelectMode, SwitchWindow, Verify, Visibility, WaitFor, Window,
};
use crate::syntax::chord::Chord;
use crate::syntax::{Target, escape};
use crate::workspace::secret::{Secrets, is_secret_name};

const LONGEST_PATH: usize = 6;
const SIGNING_IN: &str = "signing in";

static VARIABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$(\p{L}[\w\x20.-]*)\$"));

/// What one person does in one session.
#[derive(Default)]
pub(crate) struct Part {
    pub signs_in_as: Option<String>,
    pub items: Vec<Item>,
    pub captures: BTreeSet<String>,
    /// The variables that it uses before it has captured them.
    pub borrows: BTreeSet<String>,
}

pub(crate) enum Item {
    Step {
        action: Box<Action>,
        is_inferred: bool,
    },
    Path(Vec<Label>),
    NotConverted {
        line: usize,
        text: String,
        why: Unconvertible,
    },
    Comment(String),
    /// A line that a run does without. Only the report has it.
    NotNeeded {
        line: usize,
        text: String,
        why: &'static str,
    },
    /// For the report alone.
    Advice {
        line: usize,
        text: &'static str,
    },
}

impl Part {
    pub(crate) fn steps(&self) -> usize {
        self.items.iter().filter(|item| matches!(item, Item::Step { .. } | Item::Path(_))).count()
    }
}

/// Why a line stays a comment.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Unconvertible {
    #[error("a blueprint never holds a secret")]
    Secret,
    #[error("a blueprint has no conditions")]
    Condition,
    #[error("no key has this name")]
    UnknownKey,
    #[error("the address may be another environment's")]
    Address,
    #[error("custom code")]
    CustomCode,
    #[error("arguments of the line above")]
    Arguments,
    #[error("a click on an image")]
    ImageClick,
    #[error("an unknown step")]
    UnknownStep,
    #[error("it names no object")]
    NoObject,
    #[error("its value is empty")]
    EmptyValue,
    #[error("a blueprint cannot spell a variable straight after `\\` or `{{`")]
    UnspellableVariable,
}

type Converted<T> = Result<T, Unconvertible>;

/// What has become of a line that was understood.
enum Fate {
    /// It is a step or a comment, or part of one.
    Written,
    NotNeeded(&'static str),
}

struct Translator<'a> {
    data: &'a mut Data,
    secrets: &'a Secrets,
    done: Vec<Part>,
    part: Part,
    has_steps: bool,
    /// The place among the part's items of a menu path that the next click may lengthen.
    open_path: Option<usize>,
}

/// Every part has a step, unless the scenario has none: then there is one part, with its comments.
pub(crate) fn translate(lines: &[Reading], data: &mut Data, secrets: &Secrets) -> Vec<Part> {
    let mut it =
        Translator { data, secrets, done: Vec::new(), part: Part::default(), has_steps: false, open_path: None };
    let (mut absorbed, mut quoter) = (None, Quoter::new(secrets));
    for (at, line) in lines.iter().enumerate() {
        let (number, text) = (line.line.number, quoter.quote(&line.line.text));
        let next = || (at + 1..lines.len()).find(|&at| !lines[at].order.is_idle()).map(|at| (at, &lines[at]));
        let fate = match (line.role, line.order.verb) {
            (_, Verb::Comment) => {
                it.part.items.push(Item::Comment(text.trim_start_matches(['#', ' ']).to_owned()));
                Ok(Fate::Written)
            }
            (Role::Conditional, _) => Err(Unconvertible::Condition),
            (Role::NamesUser, _) => {
                it.start_part(it.person(&line.order));
                Ok(Fate::NotNeeded(SIGNING_IN))
            }
            (Role::SignsIn, _) => Ok(Fate::NotNeeded(SIGNING_IN)),
            (Role::SignsOut, _) => Ok(Fate::NotNeeded("signing out")),
            (_, Verb::Needless) => Ok(Fate::NotNeeded("a run waits, scrolls and looks in frames by itself")),
            _ if absorbed == Some(at) => Ok(Fate::Written),
            (_, Verb::Enter | Verb::Clear) => {
                let next = next().filter(|(_, next)| next.role == Role::Step);
                match next.filter(|(_, next)| ["", line.order.object].contains(&next.order.object)) {
                    Some((_, next)) if line.order.verb == Verb::Clear && next.order.verb == Verb::Enter => {
                        Ok(Fate::NotNeeded("the next step replaces what the field holds"))
                    }
                    next => it.typing(line, next.map(|(_, next)| next)).map(|took| {
                        absorbed = next.filter(|_| took).map(|(at, _)| at);
                        Fate::Written
                    }),
                }
            }
            _ => it.line(line),
        };
        match fate {
            Ok(Fate::Written) => {}
            Ok(Fate::NotNeeded(why)) => it.part.items.push(Item::NotNeeded { line: number, text, why }),
            Err(why) => {
                it.open_path = None;
                it.part.items.push(Item::NotConverted { line: number, text, why });
            }
        }
    }
    match it.done.last_mut() {
        Some(last) if !it.has_steps => last.items.append(&mut it.part.items),
        _ => it.done.push(it.part),
    }
    it.done
}

impl Translator<'_> {
    fn start_part(&mut self, signs_in_as: Option<String>) {
        if std::mem::take(&mut self.has_steps) {
            self.done.push(std::mem::take(&mut self.part));
        }
        (self.part.signs_in_as, self.open_path) = (signs_in_as, None);
    }

    /// The user's name tells people apart across suites, where the same parameter may name different ones.
    fn person(&self, order: &Order) -> Option<String> {
        let name = order.parameter().map_or(order.value, |name| self.data.value(name).unwrap_or(name));
        Some(self.secrets.mask(name.trim())).filter(|name| !name.is_empty())
    }

    fn push(&mut self, action: Action, is_inferred: bool) {
        self.part.items.push(Item::Step { action: Box::new(action), is_inferred });
        (self.has_steps, self.open_path) = (true, None);
    }

    /// Whether the next line, a Tab or an Enter, has become part of the step.
    fn typing(&mut self, line: &Reading, next: Option<&Reading>) -> Converted<bool> {
        if line.types_secret() {
            return Err(Unconvertible::Secret);
        }
        let label = line.label();
        let (target, value) = (self.target(&label)?, self.value(&line.order)?);
        let [tab, press_enter] = ["Tab", "Enter"].map(|key| next.is_some_and(|next| next.presses(key)));
        let action = if tab && !value.trim().is_empty() {
            Action::Select(Select { target, value, ..Select::default() })
        } else {
            Action::Fill(Fill { target, value, press_enter, skip_confirm: false })
        };
        self.push(action, label.is_inferred);
        Ok(tab || press_enter)
    }

    fn line(&mut self, line: &Reading) -> Converted<Fate> {
        match line.order.verb {
            Verb::Screenshot => {
                self.open_path = None;
                return Ok(Fate::NotNeeded("a run takes a picture of every step"));
            }
            Verb::CloseBrowser => {
                self.start_part(self.part.signs_in_as.clone());
                return Ok(Fate::NotNeeded("a run closes its own browser"));
            }
            Verb::Open if !self.has_steps => return Ok(Fate::NotNeeded("a run opens ORACLE_BASE_URL")),
            Verb::Click => {
                self.click(line.label())?;
                let text = "If this click signs out, remove its step.";
                self.part.items.extend(line.may_sign_out().then_some(Item::Advice { line: line.line.number, text }));
            }
            _ => {
                let label = line.label();
                let action = self.action(line, &label)?;
                self.push(action, label.is_inferred);
            }
        }
        Ok(Fate::Written)
    }

    /// A click on Navigator or Home becomes a path once a second click follows it.
    fn click(&mut self, label: Label) -> Converted<()> {
        let target = self.target(&label)?;
        let entry = Label { text: target.label.clone(), ..label };
        // A path has no hints, so a part of a label needs a step of its own.
        match self.open_path.filter(|_| !entry.is_partial).map(|at| &mut self.part.items[at]) {
            Some(Item::Path(path)) if path.len() < LONGEST_PATH => path.push(entry),
            Some(first @ Item::Step { .. }) => {
                if let Item::Step { action, is_inferred } = first {
                    let text = action.subject().unwrap_or_default();
                    *first = Item::Path(vec![Label { text, is_partial: false, is_inferred: *is_inferred }, entry]);
                }
            }
            _ => {
                self.push(Action::Click(Click { target, double: false }), entry.is_inferred);
                let starts_path = ["navigator", "home"].contains(&entry.text.to_lowercase().as_str());
                self.open_path = starts_path.then(|| self.part.items.len() - 1);
            }
        }
        Ok(())
    }

    fn action(&mut self, line: &Reading, label: &Label) -> Converted<Action> {
        let order = &line.order;
        Ok(match order.verb {
            Verb::DoubleClick => Action::Click(Click { target: self.target(label)?, double: true }),
            Verb::Dropdown | Verb::List => {
                let mode = if order.verb == Verb::Dropdown { SelectMode::Dropdown } else { SelectMode::Lov };
                let (target, value) = (self.target(label)?, self.words(order)?);
                Action::Select(Select { target, value, mode, ..Select::default() })
            }
            Verb::Key => {
                let key = order.key().filter(|key| Chord::parse(key).is_ok()).ok_or(Unconvertible::UnknownKey)?;
                let target = (!order.object.is_empty()).then(|| self.target(label)).transpose()?;
                Action::PressKey(PressKey { key, target, times: 1 })
            }
            Verb::Capture => {
                let source = CaptureSource::Field(self.target(label)?);
                let name = if order.value.is_empty() { order.object } else { order.value };
                let variable = self.data.variable(&self.secrets.mask(name));
                self.part.captures.insert(variable.clone());
                Action::Capture(Capture { source, variable })
            }
            Verb::Present => {
                let until = Condition::Label { target: self.target(label)?, state: Visibility::Visible };
                Action::WaitFor(WaitFor { until, fail_on: Vec::new(), activity: None })
            }
            // An XPath that finds the object by the expected text gives no caption to read it by.
            Verb::HasText | Verb::HasPartialText if label.text == order.value => {
                Action::Verify(Verify::TextContains(self.words(order)?))
            }
            Verb::HasText => Action::Verify(Verify::Equals { target: self.target(label)?, value: self.value(order)? }),
            Verb::HasPartialText => {
                Action::Verify(Verify::Contains { target: self.target(label)?, value: self.words(order)? })
            }
            Verb::PageText => Action::Verify(Verify::TextContains(self.words(order)?)),
            Verb::PageTitle => {
                let action = Action::Verify(Verify::TextContains(self.words(order)?));
                let text = "The page's title is now looked for in the text that the page shows.";
                self.part.items.push(Item::Advice { line: line.line.number, text });
                action
            }
            Verb::NewWindow => Action::SwitchWindow(SwitchWindow(Window::New)),
            Verb::MainWindow => Action::SwitchWindow(SwitchWindow(Window::Main)),
            Verb::CloseWindow => Action::CloseWindow(CloseWindow),
            Verb::Refresh => Action::Refresh(Refresh),
            Verb::Hover => Action::Hover(Hover { target: self.target(label)? }),
            Verb::Download => Action::Download(Download::of(self.target(label)?)),
            Verb::Open => return Err(Unconvertible::Address),
            Verb::CustomCode => return Err(Unconvertible::CustomCode),
            Verb::Row => return Err(Unconvertible::Arguments),
            Verb::ImageClick => return Err(Unconvertible::ImageClick),
            _ => return Err(Unconvertible::UnknownStep),
        })
    }

    fn target(&mut self, label: &Label) -> Converted<Target> {
        if label.text.trim().is_empty() {
            return Err(Unconvertible::NoObject);
        }
        let mut target = Target::new(self.template(&label.text)?);
        target.hints.partial = label.is_partial;
        Ok(target)
    }

    fn words(&mut self, order: &Order) -> Converted<String> {
        if order.value.trim().is_empty() { Err(Unconvertible::EmptyValue) } else { self.value(order) }
    }

    fn value(&mut self, order: &Order) -> Converted<String> {
        match order.parameter() {
            _ if is_secret_name(order.object) => Err(Unconvertible::Secret),
            Some(name) if is_secret_name(name) || self.secrets.is_in(name) => Err(Unconvertible::Secret),
            Some(name) => Ok(format!("{{{{{}}}}}", self.data.parameter(name))),
            None if self.secrets.is_in(order.value) => Err(Unconvertible::Secret),
            None => self.template(order.value),
        }
    }

    /// The text with each `$variable$` as `{{variable}}`.
    fn template(&mut self, text: &str) -> Converted<String> {
        if self.secrets.is_in(text) {
            return Err(Unconvertible::Secret);
        }
        let (mut template, mut end) = (String::new(), 0);
        for found in VARIABLE.find_iter(text) {
            let before = &text[end..found.start()];
            if before.ends_with(['\\', '{']) {
                return Err(Unconvertible::UnspellableVariable);
            }
            let key = self.data.variable(found.as_str().trim_matches('$'));
            template.extend([&escape(before), "{{", &key, "}}"]);
            if !self.part.captures.contains(&key) {
                self.part.borrows.insert(key);
            }
            end = found.end();
        }
        Ok(template + &escape(&text[end..]))
    }
}
