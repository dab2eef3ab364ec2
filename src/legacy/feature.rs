//! Cuts a `.feature` file into scenarios and their lines.

use std::sync::LazyLock;

use regex::Regex;

use super::verbs::{pattern, without_keyword};

static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^scenario(?: outline| template)? ?:(.*)$"));
static TITLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[0-9]+[.)]?[ _]+)?(.*?)(?:[ _]+((?-i:[A-Z][A-Z0-9]*)-[0-9]+))?$"));

#[derive(Debug, Default)]
pub(crate) struct Feature {
    pub title: String,
    /// What stands above the first scenario and is neither the title nor a tag, and tags below the last.
    pub strays: Vec<Line>,
    pub scenarios: Vec<Scenario>,
}

#[derive(Debug, Default)]
pub(crate) struct Scenario {
    /// All that follows `Scenario:`, by which the objects' file knows it.
    pub heading: String,
    pub title: String,
    pub ticket: Option<String>,
    pub tags: Vec<String>,
    pub is_disabled: bool,
    pub lines: Vec<Line>,
}

/// Never blank.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    /// Trimmed, with the `#` of a comment.
    pub text: String,
}

impl Line {
    pub(crate) fn is_comment(&self) -> bool {
        self.text.starts_with('#')
    }

    pub(crate) fn uncommented(&self) -> &str {
        self.text.trim_start_matches(['#', ' '])
    }

    fn heading(&self) -> Option<&str> {
        Some(HEADING.captures(self.uncommented())?.get(1)?.as_str().trim())
    }

    fn tags(&self) -> Option<Vec<String>> {
        let tags = self.uncommented().split_whitespace().map(|word| word.strip_prefix('@'));
        let tags = tags.collect::<Option<Vec<_>>>().filter(|tags| !tags.is_empty())?;
        Some(tags.into_iter().filter(|tag| !tag.is_empty()).map(String::from).collect())
    }
}

/// Every line of a text, whichever system's line breaks it has.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub(crate) fn parse(text: &str) -> Feature {
    let tidy = |(text, number): (&str, usize)| {
        let text = text.replace(|c: char| c.is_whitespace() || c.is_control(), " ");
        Line { number, text: text.trim().to_owned() }
    };
    let lines: Vec<_> = lines(text).zip(1..).map(tidy).filter(|line| !line.text.is_empty()).collect();
    let mut feature = Feature::default();
    let (mut shared_tags, mut tag_lines) = (Vec::new(), Vec::<&Line>::new());
    for block in lines.chunk_by(|_, next| next.heading().is_none()) {
        let is_live = |line: &Line| !line.is_comment() && line.tags().is_none();
        let has_live_steps = block[1..].iter().any(is_live);
        // Under a heading that is commented out, live steps still belong to the scenario above.
        let is_new = !block[0].is_comment() || !has_live_steps || feature.scenarios.is_empty();
        let heading = block[0].heading().filter(|_| is_new);
        if let Some(heading) = heading {
            let tags =
                shared_tags.iter().cloned().chain(tag_lines.drain(..).filter_map(Line::tags).flatten()).collect();
            feature.scenarios.push(Scenario::new(heading, tags, !has_live_steps));
        }
        for line in &block[usize::from(heading.is_some())..] {
            match (line.tags(), feature.scenarios.last_mut()) {
                (Some(_), _) => tag_lines.push(line),
                (None, Some(scenario)) => scenario.push(line),
                (None, None) => match line.uncommented().split_once(':') {
                    Some((word, title)) if word.trim().eq_ignore_ascii_case("feature") && feature.title.is_empty() => {
                        feature.title = title.trim().to_owned();
                        shared_tags.extend(tag_lines.drain(..).filter_map(Line::tags).flatten());
                    }
                    _ => feature.strays.push(line.clone()),
                },
            }
        }
    }
    feature.strays.extend(tag_lines.into_iter().cloned());
    feature
}

impl Scenario {
    fn new(heading: &str, mut tags: Vec<String>, is_disabled: bool) -> Self {
        let found = TITLE.captures(heading);
        let part = |nth| Some(found.as_ref()?.get(nth)?.as_str().trim().to_owned());
        tags.sort();
        tags.dedup();
        let title = part(1).unwrap_or_default();
        Self { heading: heading.to_owned(), title, ticket: part(2), tags, is_disabled, lines: Vec::new() }
    }

    /// In a disabled scenario one `#` comes off each step, and prose stays a comment.
    fn push(&mut self, line: &Line) {
        let bare = line.text.strip_prefix('#').map(str::trim);
        let step = bare.filter(|text| self.is_disabled && (text.starts_with('|') || without_keyword(text).is_some()));
        self.lines.push(Line { number: line.number, text: step.unwrap_or(&line.text).to_owned() });
    }
}
