//! All that is particular to Oracle Fusion, as data that a workspace can extend.

mod known_messages;
mod teaching;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use url::Url;

use crate::workspace::text;
use known_messages::KnownMessages;
pub(crate) use known_messages::{KNOWN_MESSAGES, Known};
pub(crate) use teaching::Lesson;

const FILE_NAME: &str = "oracle.yaml";
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all(deserialize = "snake_case", serialize = "camelCase"))]
enum List {
    Disabled,
    Errors,
    Messages,
    Options,
    Busy,
    SignInFields,
    Expand,
    Collapse,
    SignInWords,
    SignOutWords,
    SignInPaths,
    SignInHosts,
    BackgroundRequests,
}

impl List {
    fn holds_selectors(self) -> bool {
        self <= Self::SignInFields
    }
}

type Lists = BTreeMap<List, Vec<String>>;

#[derive(Debug)]
pub struct Oracle {
    lists: Lists,
    /// Only a browser can tell whether these are well formed.
    pub added_selectors: Vec<String>,
    file: PathBuf,
    pub(crate) known_messages: KnownMessages,
    /// What has been added to the file since it was read.
    taught: Arc<Mutex<Vec<(Lesson, String)>>>,
}

#[derive(Debug, thiserror::Error)]
pub enum OracleError {
    #[error("{FILE_NAME}: {0}")]
    Unreadable(#[from] text::TextError),
    /// With the file and the place.
    #[error("{0}")]
    NotYaml(String),
    #[error("{FILE_NAME}: {0}\nhelp: each key takes a list, as in `busy: [.spinner]`")]
    NotLists(#[from] serde_yaml::Error),
    #[error("{FILE_NAME} cannot be written: {0}")]
    Unwritable(#[from] std::io::Error),
    #[error("{FILE_NAME} is laid out in a way that cannot be added to. Add {selector} to its `{list}` by hand")]
    CannotBeAddedTo { selector: String, list: &'static str },
}

impl Oracle {
    /// The built-in facts, and those of the workspace's file if it has one.
    pub fn load(workspace: &Path) -> Result<Self, OracleError> {
        let path = workspace.join(FILE_NAME);
        let known_messages = KnownMessages::of(workspace);
        known_messages.all()?;
        if !path.exists() {
            return Ok(Self { file: path, known_messages, ..Self::extended_by("")? });
        }
        let text = text::read(&path, LARGEST_FILE)?;
        crate::syntax::yaml::check_yaml(&text.content)
            .map_err(|problem| OracleError::NotYaml(problem.in_file(FILE_NAME).to_string()))?;
        Ok(Self { file: path, known_messages, ..Self::extended_by(&text.content)? })
    }

    fn extended_by(added: &str) -> Result<Self, OracleError> {
        let parse = |yaml| serde_yaml::from_str::<Option<Lists>>(yaml).map(Option::unwrap_or_default);
        let mut oracle = Self {
            lists: parse(include_str!("fusion.yaml"))?,
            added_selectors: Vec::new(),
            file: PathBuf::new(),
            known_messages: KnownMessages::default(),
            taught: Arc::default(),
        };
        for (list, mut entries) in parse(added)? {
            entries.retain(|entry| !entry.trim().is_empty());
            if list.holds_selectors() {
                oracle.added_selectors.extend(entries.clone());
            }
            oracle.lists.entry(list).or_default().extend(entries);
        }
        Ok(oracle)
    }

    fn lower_case(&self, list: List) -> impl Iterator<Item = String> {
        self.lists.get(&list).into_iter().flatten().map(|entry| entry.to_lowercase())
    }

    /// The `oracle` of the page's scripts.
    pub fn for_scripts(&self) -> serde_json::Value {
        let value = |list: List, entries: &[String]| match list.holds_selectors() {
            true => serde_json::Value::from(entries.join(", ")),
            false => self.lower_case(list).collect(),
        };
        let lists: BTreeMap<_, _> = self.lists.iter().map(|(list, entries)| (list, value(*list, entries))).collect();
        serde_json::json!(lists)
    }

    pub fn is_sign_in_address(&self, address: &Url) -> bool {
        let (host, path) = (address.host_str().unwrap_or_default(), address.path().to_lowercase());
        let is_host = |known: String| known.strip_prefix('*').map_or(known == host, |ending| host.ends_with(ending));
        self.lower_case(List::SignInPaths).any(|known| path.contains(&known))
            || self.lower_case(List::SignInHosts).any(is_host)
    }

    pub fn background_requests(&self) -> Vec<String> {
        self.lower_case(List::BackgroundRequests).collect()
    }

    /// "Sign off" is as often an approval.
    /// In lower case.
    pub(crate) fn words_for_signing_in_and_out(&self) -> (Vec<String>, Vec<String>) {
        (self.lower_case(List::SignInWords).collect(), self.lower_case(List::SignOutWords).collect())
    }

    pub fn is_about_signing_out(&self, text: &str) -> bool {
        self.lower_case(List::SignOutWords).any(|words| words != "sign off" && text.to_lowercase().contains(&words))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sign_in_addresses_go_by_host_and_path() {
        let oracle = Oracle::extended_by("sign_in_hosts: [SSO.example]").unwrap();
        let is_sign_in = |address| oracle.is_sign_in_address(&Url::parse(address).unwrap());
        assert!(is_sign_in("https://idcs-1.identity.oraclecloud.com/"));
        assert!(is_sign_in("https://a-test.example/fscmUI/adfAuthentication?x=1"));
        assert!(is_sign_in("https://sso.example/"));
        assert!(!is_sign_in("https://a-test.example/home?from=/adfAuthentication"));
    }

    #[test]
    fn a_workspace_adds_to_the_built_in_lists() {
        let lists = Oracle::extended_by("expand: [Show]\nbusy: [.spinner, .veil]").unwrap().for_scripts();
        assert_eq!(lists["expand"], serde_json::json!(["expand", "show"]));
        assert_eq!(lists["busy"], ".spinner, .veil");
    }

    #[test]
    fn an_unknown_key_is_refused_with_the_known_ones() {
        let error = Oracle::extended_by("\nbussy: [.spinner]").unwrap_err().to_string();
        assert!(error.contains("`bussy`") && error.contains("`busy`") && error.contains("line 2"), "{error}");
    }
}
