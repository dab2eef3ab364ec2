//! Every setting, read from the environment and the workspace's `.env`.

use std::path::PathBuf;
use std::time::Duration;

use url::Url;

use super::environment::saved_sign_in_of;
use super::sources::Sources;
use super::text::TextError;
use super::{Formats, Guard, NumberFormat, Refusal, Workspace};
use crate::reason::Reason;

/// The most browsers that one run may have.
pub(crate) const MAX_WORKERS: usize = 256;
const SLOW_DELAY: Duration = Duration::from_millis(700);

/// A command applies its flags by changing the fields. Loaded paths are absolute.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// As written, for display. Open it through [`Settings::guarded_base_url`].
    pub base_url: Option<Url>,
    /// The name of the environment that is laid over the workspace's own settings and data.
    pub environment: Option<String>,
    /// From `--set`: names and values that lie over all other data.
    pub set_values: Vec<(String, String)>,
    /// The profile that lies under every other.
    pub common_profile: Option<String>,
    /// Whether the subfolders of `blueprints/` run too.
    pub blueprint_folders: bool,
    pub workers: usize,
    /// As asked for; [`Settings::assisted`] says whether it applies.
    pub assist: bool,
    pub headless: bool,
    /// Slow mode: a flag or a switch, with no key of its own.
    pub slow: bool,
    /// As asked for; [`Settings::step_delay`] takes slow mode into account.
    pub watch_delay: Duration,
    pub end_hold: Duration,
    pub session: SessionMode,
    pub storage_state: PathBuf,
    pub browser_executable: Option<PathBuf>,
    pub browser_channel: Option<BrowserChannel>,
    /// Whether the desktop's default browser is preferred to the first one installed.
    pub browser_autodetect: bool,
    pub browser_args: Vec<String>,
    /// The folder in which each role's profile is kept between sign-ins.
    pub browser_profile: Option<PathBuf>,
    pub resolve_timeout: Duration,
    pub busy_timeout: Duration,
    pub lov_option_timeout: Duration,
    pub lov_confirm_timeout: Duration,
    pub lov_type_delay: Duration,
    pub session_check_timeout: Duration,
    pub ambiguity: Ambiguity,
    pub label_match: LabelMatch,
    pub formats: Formats,
    pub screenshot_every_step: bool,
    pub keep_screens: bool,
    pub reports_dir: PathBuf,
    /// Safe as part of a file's name.
    pub run_id: Option<String>,
    /// Whom the evidence names as the tester.
    pub tester_name: Option<String>,
    pub guard: Guard,
    pub ignore_certificate_errors: bool,
    pub allow_debugging_port: bool,
    pub route_check: Duration,
    pub selenium_remote_url: Option<Url>,
    pub browser_ws_endpoint: Option<Url>,
    pub gui_port: u16,
    pub gui_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionMode {
    Window,
    Shared,
    Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserChannel {
    Chrome,
    ChromeBeta,
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    First,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelMatch {
    Whole,
    Partial,
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("{}: {source}", .path.display())]
    File { path: PathBuf, source: TextError },
    #[error("{origin}: {key} {fault}")]
    Value { origin: String, key: &'static str, fault: Reason },
    #[error("{origin}: there is no setting {key}\nhelp: write {meant}, or put a `#` before the line")]
    Misspelt { origin: String, key: String, meant: &'static str },
    #[error("ORACLE_BASE_URL is not set\nhelp: put the address of your test environment in the workspace's .env file")]
    NoBaseUrl,
    #[error("there is no environment `{name}`\nhelp: {}", match .known.is_empty() {
        true => format!("create the file .env.{name} in the workspace, with the settings that differ there"),
        false => format!("the workspace has {}", .known.join(", ")),
    })]
    NoEnvironment { name: String, known: Vec<String> },
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            base_url: None,
            environment: None,
            set_values: Vec::new(),
            common_profile: None,
            blueprint_folders: true,
            workers: 1,
            assist: true,
            headless: false,
            slow: false,
            watch_delay: Duration::ZERO,
            end_hold: Duration::from_secs(3),
            session: SessionMode::Window,
            storage_state: PathBuf::from(".auth").join("storageState.json"),
            browser_executable: None,
            browser_channel: None,
            browser_autodetect: true,
            browser_args: Vec::new(),
            browser_profile: None,
            resolve_timeout: Duration::from_secs(15),
            busy_timeout: Duration::from_secs(300),
            lov_option_timeout: Duration::from_secs(8),
            lov_confirm_timeout: Duration::from_secs(5),
            lov_type_delay: Duration::from_millis(40),
            session_check_timeout: Duration::from_millis(1500),
            ambiguity: Ambiguity::Stop,
            label_match: LabelMatch::Whole,
            formats: Formats::default(),
            screenshot_every_step: true,
            keep_screens: true,
            reports_dir: PathBuf::from("reports"),
            run_id: None,
            tester_name: None,
            guard: Guard::default(),
            ignore_certificate_errors: false,
            allow_debugging_port: false,
            route_check: Duration::from_secs(60),
            selenium_remote_url: None,
            browser_ws_endpoint: None,
            gui_port: 4400,
            gui_open: true,
        }
    }
}

impl Settings {
    /// The process's environment over the workspace's `.env` over the defaults.
    pub fn load(workspace: &Workspace) -> Result<Self, SettingsError> {
        Self::load_with(workspace, &of_process)
    }

    /// For `check`, which goes on after a misspelt setting to find the other mistakes too.
    pub(crate) fn load_to_check(workspace: &Workspace) -> Result<(Self, Option<SettingsError>), SettingsError> {
        Self::read(workspace, &of_process)
    }

    /// As [`Settings::load`], with another environment.
    pub fn load_with(
        workspace: &Workspace,
        environment: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, SettingsError> {
        let (settings, misspelt) = Self::read(workspace, environment)?;
        misspelt.map_or(Ok(settings), Err)
    }

    fn read(
        workspace: &Workspace,
        environment: &dyn Fn(&str) -> Option<String>,
    ) -> Result<(Self, Option<SettingsError>), SettingsError> {
        use BrowserChannel::{Chrome, ChromeBeta, Edge};
        use SessionMode::{Saved, Shared, Window};
        let mut given = Sources::read(workspace.env_file(), environment)?;
        let usual_environment = given.text("CLOCKWORK_ENV");
        let asked_for = workspace.chosen_environment.clone().map_or(usual_environment, |name| Ok(Some(name)))?;
        let overlay =
            asked_for.filter(|name| !name.is_empty()).map(|name| workspace.environment_named(&name)).transpose()?;
        if overlay.is_some() {
            given = given.under(workspace.env_file_of(overlay.as_deref()))?;
        }
        let usual = Self::default();
        let inside = |path: PathBuf| workspace.root().join(path);
        let web = ["https", "http"];
        let storage_state = given.path("STORAGE_STATE")?.unwrap_or(usual.storage_state);
        let settings = Self {
            base_url: given.address_to_show("ORACLE_BASE_URL", web)?.map(super::without_window_state),
            set_values: usual.set_values,
            common_profile: given.text("COMMON_PROFILE")?,
            blueprint_folders: given.switch("BLUEPRINT_FOLDERS")?.unwrap_or(usual.blueprint_folders),
            workers: given.number("WORKERS", 1..=MAX_WORKERS)?.unwrap_or(usual.workers),
            assist: given.switch("ASSIST")?.unwrap_or(usual.assist),
            headless: given.switch("HEADLESS")?.unwrap_or(usual.headless),
            slow: usual.slow,
            watch_delay: given.millis("WATCH_DELAY_MS", 0)?.unwrap_or(usual.watch_delay),
            end_hold: given.millis("END_HOLD_MS", 0)?.unwrap_or(usual.end_hold),
            session: given
                .choice("SESSION", &[("window", Window), ("shared", Shared), ("saved", Saved)])?
                .unwrap_or(usual.session),
            storage_state: inside(match &overlay {
                Some(name) if !given.is_given_on_top("STORAGE_STATE") => saved_sign_in_of(name, &storage_state),
                _ => storage_state,
            }),
            environment: overlay,
            browser_executable: given.path("BROWSER_EXECUTABLE")?.map(inside),
            browser_channel: given
                .choice("BROWSER_CHANNEL", &[("chrome", Chrome), ("chrome-beta", ChromeBeta), ("msedge", Edge)])?,
            browser_autodetect: given.switch("BROWSER_AUTODETECT")?.unwrap_or(usual.browser_autodetect),
            browser_args: given.parsed("BROWSER_ARGS", super::browser_args::parse)?.unwrap_or_default(),
            browser_profile: given.path("BROWSER_PROFILE")?.map(inside),
            resolve_timeout: given.millis("RESOLVE_TIMEOUT_MS", 0)?.unwrap_or(usual.resolve_timeout),
            busy_timeout: given.millis("BUSY_TIMEOUT_MS", 0)?.unwrap_or(usual.busy_timeout),
            lov_option_timeout: given.millis("LOV_OPTION_TIMEOUT_MS", 0)?.unwrap_or(usual.lov_option_timeout),
            lov_confirm_timeout: given.millis("LOV_CONFIRM_TIMEOUT_MS", 0)?.unwrap_or(usual.lov_confirm_timeout),
            lov_type_delay: given.millis("LOV_TYPE_DELAY_MS", 0)?.unwrap_or(usual.lov_type_delay),
            session_check_timeout: given.millis("SESSION_CHECK_TIMEOUT_MS", 0)?.unwrap_or(usual.session_check_timeout),
            ambiguity: given
                .choice("AMBIGUITY", &[("first", Ambiguity::First), ("stop", Ambiguity::Stop)])?
                .unwrap_or(usual.ambiguity),
            label_match: given
                .choice("LABEL_MATCH", &[("whole", LabelMatch::Whole), ("partial", LabelMatch::Partial)])?
                .unwrap_or(usual.label_match),
            formats: Formats {
                number: given.choice("NUMBER_FORMAT", &NumberFormat::NAMES)?.unwrap_or(usual.formats.number),
                date: given.date_format("DATE_FORMAT")?.unwrap_or(usual.formats.date),
            },
            screenshot_every_step: given.switch("SCREENSHOT_EVERY_STEP")?.unwrap_or(usual.screenshot_every_step),
            keep_screens: given.switch("KEEP_SCREENS")?.unwrap_or(usual.keep_screens),
            reports_dir: inside(given.path("REPORTS_DIR")?.unwrap_or(usual.reports_dir)),
            run_id: given.file_name("BLUEPRINT_RUN_ID")?,
            tester_name: given.text("TESTER_NAME")?,
            guard: Guard {
                allowed_tokens: given.words("ALLOWED_ENV_TOKENS")?.unwrap_or(usual.guard.allowed_tokens),
                allow_unrecognised: given.switch("ALLOW_UNRECOGNISED_HOST")?.unwrap_or(usual.guard.allow_unrecognised),
            },
            ignore_certificate_errors: given
                .switch("IGNORE_CERTIFICATE_ERRORS")?
                .unwrap_or(usual.ignore_certificate_errors),
            allow_debugging_port: given.switch("ALLOW_DEBUGGING_PORT")?.unwrap_or(usual.allow_debugging_port),
            route_check: given.millis("ROUTE_CHECK_MS", 1)?.unwrap_or(usual.route_check),
            selenium_remote_url: given.address("SELENIUM_REMOTE_URL", web)?,
            browser_ws_endpoint: given.address("BROWSER_WS_ENDPOINT", ["ws", "wss", "http", "https"])?,
            gui_port: given.number("GUI_PORT", 0..=u16::MAX)?.unwrap_or(usual.gui_port),
            gui_open: given.switch("GUI_OPEN")?.unwrap_or(usual.gui_open),
        };
        Ok((settings, given.refuse_misspelt().err()))
    }

    /// The application's address, once the production guard has let it through.
    pub fn guarded_base_url(&self) -> Result<&Url, SettingsError> {
        let address = self.base_url.as_ref().ok_or(SettingsError::NoBaseUrl)?;
        self.guard.check(address)?;
        Ok(address)
    }

    pub fn has_remote_browser(&self) -> bool {
        self.selenium_remote_url.is_some() || self.browser_ws_endpoint.is_some()
    }

    /// Whether a step that cannot go on pauses for a person. Nobody can help a hidden browser.
    pub fn assisted(&self) -> bool {
        self.assist && !self.headless
    }

    /// How long to rest after each step while the page is in view.
    pub fn step_delay(&self) -> Duration {
        if self.slow && self.watch_delay.is_zero() { SLOW_DELAY } else { self.watch_delay }
    }
}

fn of_process(key: &str) -> Option<String> {
    std::env::var_os(key).map(|value| value.to_string_lossy().into_owned())
}
