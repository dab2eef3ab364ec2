//! `known-messages.yaml`: what people have said of the messages that the program could not class.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::{LARGEST_FILE, OracleError};
use crate::journal::Meaning;
use crate::reason::Reason;
use crate::syntax::Problem;
use crate::syntax::fields::Fields;
use crate::syntax::spelling::{Keys, Value};
use crate::syntax::yaml::{self, Kind, Node};
use crate::workspace::text::{self, Text};

pub(crate) const KNOWN_MESSAGES: &str = "known-messages.yaml";
const NEW_FILE: &str = "# What the application's messages mean. A * stands for any words, but never for zero.\n";
const MEANINGS: [(&str, Meaning); 2] = [("harmless", Meaning::Harmless), ("refusal", Meaning::Refusal)];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Known {
    pub pattern: String,
    pub meaning: Meaning,
    /// Who said so.
    pub by: Option<String>,
}

impl Known {
    /// As the file has it.
    pub(crate) fn line(&self) -> String {
        let keys = Keys::default().text("text", &self.pattern).word("is", Some(self.meaning));
        format!("- {}", Value::Map(keys.text("by", self.by.as_ref())).inline())
    }

    fn read(node: &Node) -> Result<Self, Problem> {
        let fields = Fields::of(node, "a known message")?;
        if let Some(unknown) = fields.screen(&["text", "is", "by"])?.into_iter().next() {
            return Err(unknown);
        }
        let pattern = fields.required("text")?;
        if !pattern.contains(char::is_alphabetic) {
            let problem = Problem::at(fields.place("text"), "`text` has no words, so it would fit almost any message");
            return Err(problem.help("write the message as the screen has it, with `*` for what changes"));
        }
        let meaning = fields.choice("is", &MEANINGS)?.ok_or_else(|| fields.missing("is"))?;
        Ok(Self { pattern, meaning, by: fields.remark("by")? })
    }
}

/// The file is read whenever it is needed, so that one answer serves every scenario and every run at once.
#[derive(Debug, Default)]
pub(crate) struct KnownMessages {
    file: PathBuf,
}

impl KnownMessages {
    pub(super) fn of(workspace: &Path) -> Self {
        Self { file: workspace.join(KNOWN_MESSAGES) }
    }

    fn text(&self) -> Result<Option<Text>, OracleError> {
        let text = self.file.exists().then(|| text::read(&self.file, LARGEST_FILE)).transpose();
        text.map_err(|error| OracleError::NotYaml(format!("{KNOWN_MESSAGES}: {error}")))
    }

    pub(crate) fn all(&self) -> Result<Vec<Known>, OracleError> {
        self.text()?.map_or(Ok(Vec::new()), |text| parse(&text.content))
    }

    /// Adds a line to the file, which is created if there is none.
    pub(crate) fn add(&self, known: &Known) -> Result<(), Reason> {
        static WRITING: Mutex<()> = Mutex::new(());
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = self.text().map_err(Reason::new)?;
        let content = with_line(earlier.as_ref().map_or(NEW_FILE, |text| &text.content), known)
            .ok_or("it is not a plain list, with a line for each message")?;
        match earlier {
            Some(earlier) => text::replace(&self.file, &Text { content, ..earlier }),
            None => text::create(&self.file, &content),
        }
        .map_err(Reason::new)
    }
}

fn parse(source: &str) -> Result<Vec<Known>, OracleError> {
    if source.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#')) {
        return Ok(Vec::new());
    }
    let read = || match yaml::parse(source)? {
        Node { kind: Kind::List(items), .. } => items.iter().map(Known::read).collect(),
        other => Err(Problem::at(other.position, "this file must be a list")
            .help("write each line like `- { text: \"The order is on hold.\", is: refusal }`")),
    };
    read().map_err(|problem: Problem| OracleError::NotYaml(problem.in_file(KNOWN_MESSAGES).to_string()))
}

fn with_line(source: &str, known: &Known) -> Option<String> {
    let end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let indent = source
        .lines()
        .find_map(|line| line.split_once('-').map(|(before, _)| before).filter(|before| before.trim().is_empty()));
    let gap = if source.is_empty() || source.ends_with('\n') { "" } else { end };
    let content = format!("{source}{gap}{}{}{end}", indent.unwrap_or_default(), known.line());
    (parse(&content).ok()?.last() == Some(known)).then_some(content)
}

#[test]
fn a_line_is_added_in_the_files_own_style() {
    let known = Known { pattern: "Only * \"left\" #1".into(), meaning: Meaning::Harmless, by: Some("Ann".into()) };
    let line = r##"- { text: "Only * \"left\" #1", is: harmless, by: "Ann" }"##;
    assert_eq!(with_line("# mine", &known).unwrap(), format!("# mine\n{line}\n"));
    let indented = "  - text: Shut\r\n    is: refusal\r\n";
    assert_eq!(with_line(indented, &known).unwrap(), format!("{indented}  {line}\r\n"));
    assert_eq!(with_line("[{ text: Shut, is: refusal }]", &known), None);
    for (source, fault) in [("- { text: '*', is: harmless }", "no words"), ("- { text: Shut, is: fine }", "harmless")] {
        assert!(parse(source).unwrap_err().to_string().contains(fault), "{source}");
    }
}
