//! Names and spells the files that a set of suites becomes.

use std::collections::{BTreeSet, HashMap};

use super::data::Data;
use super::feature::{self, Feature, Scenario};
use super::names::{Names, snake};
use super::secrets::{Quoter, secrets_of};
use super::translate::{Item, Part, translate};
use super::{Export, sessions};
use crate::blueprint::load::MAX_FILE_BYTES;
use crate::blueprint::schema::MAX_STEPS;
use crate::blueprint::{Blueprint, render};
use crate::keywords::Step;
use crate::syntax::spelling;
use crate::workspace::secret::Secrets;

const INFERRED: &str = "INFERRED";

#[derive(Debug, Default)]
pub struct Conversion {
    pub files: Vec<File>,
    /// What deserves a look and belongs to no file, each as a sentence.
    pub remarks: Vec<String>,
    /// How many of the remarks are lines that were not converted.
    pub(super) lines_in_no_file: usize,
    /// The lines that a run does without, each with its suite and the reason.
    pub(super) not_needed: Vec<String>,
}

#[derive(Debug, Default)]
pub struct File {
    /// From the workspace, with forward slashes.
    pub path: String,
    pub content: String,
    /// `None` for a data profile.
    pub steps: Option<usize>,
    pub inferred: Vec<String>,
    pub not_converted: Vec<String>,
    pub stubs: Vec<String>,
    pub remarks: Vec<String>,
}

struct Converter {
    secrets: Secrets,
    /// For each title, the suites that have it.
    owners: HashMap<String, BTreeSet<usize>>,
    suites: Names,
    scenarios: Names,
    conversion: Conversion,
}

/// A blueprint whose profile is not yet known.
struct Draft {
    head: Blueprint,
    part: Part,
    is_disabled: bool,
}

pub fn convert(exports: &[Export]) -> Conversion {
    let features: Vec<_> = exports.iter().map(|export| feature::parse(&export.steps)).collect();
    let secrets = secrets_of(exports.iter().zip(&features));
    let mut owners: HashMap<_, BTreeSet<_>> = HashMap::new();
    for (suite, feature) in features.iter().enumerate() {
        for scenario in &feature.scenarios {
            owners.entry(snake(&secrets.mask(&scenario.title))).or_default().insert(suite);
        }
    }
    let (suites, scenarios, conversion) = Default::default();
    let mut converter = Converter { secrets, owners, suites, scenarios, conversion };
    exports.iter().zip(&features).for_each(|(export, feature)| converter.suite(export, feature));
    converter.conversion
}

impl Converter {
    fn suite(&mut self, export: &Export, feature: &Feature) {
        let suite = self.suites.claim(&snake(&self.secrets.mask(&export.name)));
        let mut remarks = export.warnings.clone();
        remarks.extend(export.objects.is_empty().then(|| "It has no locators, so every label is a guess.".to_owned()));
        let (name, mut quoter) = (self.secrets.mask(&export.name), Quoter::new(&self.secrets));
        for line in &feature.strays {
            self.conversion.lines_in_no_file += usize::from(!line.is_comment());
            let text = code(&quoter.quote(&line.text));
            remarks.push(format!("Line {} is in no scenario, and is not converted: {text}", line.number));
        }
        let mut data = Data::new(export.data.as_ref(), &export.steps, &self.secrets);
        let (mut drafts, mut captured_by) = (Vec::new(), HashMap::new());
        for scenario in &feature.scenarios {
            let lines = sessions::read(&scenario.lines, |object| export.objects.locator(&scenario.heading, object));
            let parts = translate(&lines, &mut data, &self.secrets);
            let items = || parts.iter().flat_map(|part| &part.items);
            self.conversion.not_needed.extend(items().filter_map(|item| match item {
                Item::NotNeeded { line, text, why } => Some(format!("{name}, line {line}, {why}: {}", code(text))),
                _ => None,
            }));
            if parts.iter().any(|part| part.steps() == 0) {
                self.conversion.lines_in_no_file +=
                    items().filter(|it| matches!(it, Item::NotConverted { .. })).count();
                let title = code(&self.secrets.mask(&scenario.heading));
                remarks.push(format!("{title} has no step that can be converted, so it has no blueprint."));
                remarks.extend(items().filter_map(left_out));
                continue;
            }
            for mut draft in self.drafts(&suite, feature, scenario, parts) {
                for variable in &draft.part.borrows {
                    match captured_by.get(variable) {
                        Some(name) if draft.head.needs.contains(name) => {}
                        Some(name) => draft.head.needs.push(String::clone(name)),
                        None => data.stub_variable(variable),
                    }
                }
                let captures = draft.part.captures.iter().filter(|_| !draft.is_disabled);
                captured_by.extend(captures.map(|variable| (variable.clone(), draft.head.scenario.clone())));
                drafts.push(draft);
            }
        }
        let (profile, content) = (format!("{suite}_default"), data.render());
        for mut draft in drafts {
            draft.head.data_profile = content.as_ref().map(|_| profile.clone());
            self.conversion.files.push(draft.into_file());
        }
        if let Some(content) = content {
            let (path, stubs) = (format!("data/{profile}.yaml"), data.stubs().map(code).collect());
            self.conversion.files.push(File { path, content, stubs, ..File::default() }.checked_for_size());
        }
        let withheld = data.withheld.iter().map(|column| code(column)).collect::<Vec<_>>().join(", ");
        remarks.extend((!withheld.is_empty()).then(|| format!("Columns left out, for holding a secret: {withheld}.")));
        self.conversion.remarks.extend(remarks.iter().map(|remark| format!("{name}: {remark}")));
    }

    fn drafts(&mut self, suite: &str, feature: &Feature, scenario: &Scenario, parts: Vec<Part>) -> Vec<Draft> {
        let said = |text: &str| Some(self.secrets.mask(text)).filter(|text| !text.is_empty());
        let mut name = snake(&self.secrets.mask(&scenario.title));
        if self.owners.get(&name).is_some_and(|suites| suites.len() > 1) {
            name = format!("{suite}__{name}");
        }
        let name = self.scenarios.claim(&name);
        let (count, mut previous) = (parts.len(), None);
        let draft = |(part, number): (Part, usize)| {
            let name = if count == 1 { name.clone() } else { self.scenarios.claim(&format!("{name}_{number}")) };
            let head = Blueprint {
                needs: previous.replace(name.clone()).into_iter().collect(),
                scenario: name,
                description: said(&scenario.title),
                source: scenario.ticket.as_deref().and_then(said),
                area: said(&feature.title),
                tags: scenario.tags.iter().filter_map(|tag| said(tag)).collect(),
                signs_in_as: part.signs_in_as.clone(),
                ..Blueprint::default()
            };
            Draft { head, part, is_disabled: scenario.is_disabled }
        };
        parts.into_iter().zip(1..).map(draft).collect()
    }
}

impl Draft {
    fn into_file(self) -> File {
        let folder = if self.is_disabled { "blueprints/disabled" } else { "blueprints" };
        let path = format!("{folder}/{}.yaml", self.head.scenario);
        let mut file =
            File { path, content: render::header(&self.head), steps: Some(self.part.steps()), ..File::default() };
        let warning = "It was commented out. Such scenarios are exported without locators, so check every label.";
        file.remarks.extend(self.is_disabled.then(|| warning.to_owned()));
        self.part.items.into_iter().for_each(|item| file.add(item));
        file.checked_for_size()
    }
}

impl File {
    fn add(&mut self, item: Item) {
        let remark = |text: &str| format!("  {}\n", spelling::comment(text));
        match item {
            Item::Step { action, is_inferred } => {
                self.inferred.extend(action.target().filter(|_| is_inferred).map(|target| code(&target.label)));
                self.content += &render::step(&Step::from(*action), is_inferred.then_some(INFERRED));
            }
            // A line for each label, so that a repair of one leaves the marks of the others.
            Item::Path(labels) => {
                self.content += "  - action: navigate\n    path:\n";
                for label in labels {
                    self.inferred.extend(label.is_inferred.then(|| code(&label.text)));
                    let end = if label.is_inferred { remark(INFERRED) } else { "\n".to_owned() };
                    self.content += &format!("      - {}{end}", spelling::quoted(&label.text));
                }
            }
            Item::NotConverted { ref text, why, .. } => {
                self.content += &remark(&format!("NOT CONVERTED ({why}): {text}"));
                self.not_converted.extend(left_out(&item));
            }
            Item::Comment(ref text) => {
                self.content += &remark(&format!("Commented out in the export: {text}"));
                self.remarks.extend(left_out(&item));
            }
            Item::NotNeeded { .. } => {}
            Item::Advice { line, text } => self.remarks.push(format!("Line {line}: {text}")),
        }
    }

    fn checked_for_size(mut self) -> Self {
        if self.content.len() as u64 > MAX_FILE_BYTES || self.steps > Some(MAX_STEPS) {
            self.remarks.push("It is past the limit on a file's size or steps, and must be split to load.".to_owned());
        }
        self
    }
}

/// A line of the export that has become no step, for the report.
fn left_out(item: &Item) -> Option<String> {
    match item {
        Item::NotConverted { line, text, why } => Some(format!("Line {line}, {why}: {}", code(text))),
        Item::Comment(text) => Some(format!("Commented out in the export: {}", code(text))),
        _ => None,
    }
}

/// In Markdown, the export's own text is shown as it is, and never as markup.
fn code(text: &str) -> String {
    format!("`{}`", text.replace('`', "'").replace(char::is_control, " "))
}
