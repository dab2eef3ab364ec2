//! The shapes of the layers below that are not built yet. Every scenario fails, saying so.
#![allow(dead_code, unused_variables)]

pub mod oracle {
    pub struct Oracle;
    impl Oracle {
        pub fn load(root: &std::path::Path) -> Result<Self, String> {
            Ok(Self)
        }
    }
}
pub trait Load {
    fn load(workspace: &crate::workspace::Workspace) -> crate::blueprint::Suite {
        Default::default()
    }
}
impl Load for crate::blueprint::Suite {}
pub mod browser {
    pub use crate::browser::discovery;
    #[derive(Debug, thiserror::Error)]
    #[error("the engine is not built yet")]
    pub struct Fault;
    #[derive(PartialEq, serde::Serialize, serde::Deserialize)]
    pub struct StorageState;
    #[derive(Clone)]
    pub struct Picture;
    impl Picture {
        pub fn png(&self) -> std::io::Result<Vec<u8>> {
            Err(std::io::Error::other(Fault))
        }
    }
    pub struct Browser;
    impl Browser {
        pub async fn start(settings: &crate::workspace::Settings, hidden: bool) -> Result<Self, Fault> {
            Err(Fault)
        }
        pub async fn start_local(settings: &crate::workspace::Settings, hidden: bool) -> Result<Self, Fault> {
            Err(Fault)
        }
        pub async fn print_pdf(&self, html: &std::path::Path, pdf: &std::path::Path) -> Result<(), Fault> {
            Err(Fault)
        }
        pub fn is_alive(&self) -> bool {
            false
        }
        pub async fn close(&self) {}
        pub async fn probe(&self, url: &url::Url) -> Result<Result<(), String>, Fault> {
            Err(Fault)
        }
    }
}
pub mod page {
    use super::{browser::*, steps::Stop};
    use std::sync::Arc;
    #[derive(Clone)]
    pub struct Page;
    #[derive(PartialEq)]
    pub enum SignIn {
        SignedIn,
    }
    #[derive(Default)]
    pub struct Diagnostics {
        pub console_errors: Vec<String>,
        pub failed_requests: Vec<crate::journal::FailedRequest>,
    }
    pub struct PageOptions {
        pub settings: Arc<crate::workspace::Settings>,
        pub oracle: Arc<super::oracle::Oracle>,
        pub base_url: url::Url,
        pub session: Option<Arc<StorageState>>,
        pub title: String,
        pub covered: bool,
    }
    impl Page {
        pub async fn open(browser: &Browser, options: PageOptions) -> Result<Self, Fault> {
            Err(Fault)
        }
        pub async fn goto(&self, url: &url::Url) -> Result<(), Stop> {
            Err(Fault.into())
        }
        pub async fn sign_in_state(&self, first: bool) -> Result<SignIn, Fault> {
            Err(Fault)
        }
        pub async fn until_signed_in(&self) -> Result<(), Fault> {
            Err(Fault)
        }
        pub async fn session(&self) -> Result<StorageState, Fault> {
            Err(Fault)
        }
        pub async fn screenshot(&self) -> Result<Picture, Fault> {
            Err(Fault)
        }
        pub async fn cover(&self, text: &str, picture: Option<&Picture>) -> Result<(), Fault> {
            Err(Fault)
        }
        pub async fn uncover(&self) -> Result<(), Fault> {
            Err(Fault)
        }
        pub async fn raise(&self) -> Result<(), Fault> {
            Err(Fault)
        }
        pub async fn close(&self) {}
        pub fn url(&self) -> String {
            String::new()
        }
        pub fn lost(&self) -> Option<Stop> {
            Some(Fault.into())
        }
        pub fn take_diagnostics(&self) -> Diagnostics {
            Diagnostics::default()
        }
    }
}
pub mod steps {
    use crate::blueprint::{Step, Variables};
    use crate::journal::*;
    use std::path::{Path, PathBuf};
    pub struct Stop {
        pub kind: FailureKind,
        pub message: String,
        pub app_error: Option<String>,
        pub labels: Vec<FoundLabel>,
        pub repairable: bool,
    }
    impl Stop {
        pub fn new(kind: FailureKind, message: String) -> Self {
            Self { kind, message, app_error: None, labels: vec![], repairable: false }
        }
    }
    impl From<super::browser::Fault> for Stop {
        fn from(fault: super::browser::Fault) -> Self {
            Self::new(FailureKind::BrowserLost, fault.to_string())
        }
    }
    #[derive(Default)]
    pub struct Facts {
        pub label: Option<String>,
        pub method: Option<ResolutionMethod>,
        pub frame: Option<String>,
        pub ambiguous: bool,
        pub partial_match: bool,
        pub value_used: Option<String>,
        pub remark: Option<String>,
        pub outline: Option<Outline>,
        pub timings: Timings,
        pub download: Option<PathBuf>,
    }
    pub struct Outcome {
        pub facts: Facts,
        pub result: Result<(), Stop>,
    }
    pub trait Watcher: Sync {
        fn sampled(&self, sample: Activity);
        fn probe(&self) -> futures::future::BoxFuture<'_, Result<String, String>>;
    }
    pub struct Context<'a> {
        pub page: &'a super::page::Page,
        pub variables: &'a mut Variables,
        pub data_dir: &'a Path,
        pub downloads_dir: &'a Path,
        pub watcher: &'a dyn Watcher,
    }
    pub async fn run(context: &mut Context<'_>, step: &Step, next: Option<&Step>) -> Outcome {
        Outcome { facts: Facts::default(), result: Err(super::browser::Fault.into()) }
    }
}
