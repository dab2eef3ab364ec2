//! Finds the installed browser that a run will use.

mod brand;
mod linux;
mod macos;
mod system;
mod windows;

use std::path::{Path, PathBuf};

use super::error::BrowserError;
use crate::workspace::Settings;
use brand::Brand;
pub(super) use system::Managed;
use system::System;

/// The browser that was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub path: PathBuf,
    /// Such as `Microsoft Edge`.
    pub name: String,
    /// Such as `the default browser`.
    pub why: String,
    /// Absent for a program whose name says nothing.
    brand: Option<Brand>,
}

impl Found {
    /// A browser that is not known by name is taken for a Chromium.
    pub(super) fn policy(&self, name: &str) -> Option<Managed> {
        this_system().policy(self.brand.unwrap_or(Brand::Chromium), name)
    }

    pub(super) fn is_edge(&self) -> bool {
        self.brand == Some(Brand::Edge)
    }

    /// A Snap has a `/tmp` of its own. This is a folder that both it and we can see.
    pub(super) fn snap_folder(&self) -> Option<PathBuf> {
        linux::snap_folder(&self.path)
    }
}

/// Why no browser was chosen.
#[derive(Debug, thiserror::Error)]
enum NoBrowser {
    #[error(
        "BROWSER_EXECUTABLE names {}, which is not a file\n\
         help: give the full path of the browser's program, or empty the setting",
        .0.display()
    )]
    NotAFile(PathBuf),
    #[error(
        "BROWSER_CHANNEL asks for {}, which is not installed\n\
         help: install it, or empty the setting to use another browser",
        .0.name()
    )]
    ChannelNotInstalled(Brand),
    #[error(
        "no browser was found; looked for {}\nhelp: install one of them, or set BROWSER_EXECUTABLE to its path",
        USUAL.map(Brand::name).join(", ")
    )]
    NoneInstalled,
}

/// In order of preference. A beta is used only when it is asked for, or is the default browser.
const USUAL: [Brand; 6] = [Brand::Chrome, Brand::Edge, Brand::Brave, Brand::Vivaldi, Brand::Opera, Brand::Chromium];

fn this_system() -> &'static dyn System {
    match std::env::consts::OS {
        "windows" => &windows::Windows,
        "macos" => &macos::MacOs,
        _ => &linux::Linux,
    }
}

/// The browser that the settings name, else the default browser, else the first one installed.
pub(crate) fn find(settings: &Settings) -> Result<Found, BrowserError> {
    choose(settings, this_system()).map_err(|why| BrowserError::NotFound(why.to_string()))
}

fn choose(settings: &Settings, system: &dyn System) -> Result<Found, NoBrowser> {
    if let Some(path) = &settings.browser_executable {
        return named(path);
    }
    let installed = |brand: Brand, why: &str| {
        system.installed(brand).map(|path| Found {
            path,
            name: brand.name().to_owned(),
            why: why.to_owned(),
            brand: Some(brand),
        })
    };
    if let Some(brand) = settings.browser_channel.map(Brand::from) {
        return installed(brand, "named by BROWSER_CHANNEL").ok_or(NoBrowser::ChannelNotInstalled(brand));
    }
    let default = settings.browser_autodetect.then(|| system.default_browser()).flatten();
    let default = default.and_then(|id| installed(Brand::within(&id)?, "the default browser"));
    default
        .or_else(|| USUAL.into_iter().find_map(|brand| installed(brand, "the first one installed")))
        .ok_or(NoBrowser::NoneInstalled)
}

fn named(path: &Path) -> Result<Found, NoBrowser> {
    if !path.is_file() {
        return Err(NoBrowser::NotAFile(path.to_owned()));
    }
    let program = path.file_stem().unwrap_or_default().to_string_lossy();
    let brand = Brand::within(&program);
    let name = brand.map_or(&*program, |brand| brand.name()).to_owned();
    Ok(Found { path: path.to_owned(), name, why: "named by BROWSER_EXECUTABLE".to_owned(), brand })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::BrowserChannel;

    /// Its installed browsers, and its default one.
    struct Machine(&'static [Brand], &'static str);

    impl System for Machine {
        fn installed(&self, brand: Brand) -> Option<PathBuf> {
            self.0.contains(&brand).then(|| brand.name().into())
        }

        fn default_browser(&self) -> Option<String> {
            Some(self.1.to_owned())
        }

        fn policy(&self, _: Brand, _: &str) -> Option<Managed> {
            None
        }
    }

    fn chosen(settings: &Settings, machine: Machine) -> String {
        choose(settings, &machine)
            .map_or_else(|fault| fault.to_string(), |found| format!("{}, {}", found.name, found.why))
    }

    #[test]
    fn the_default_browser_comes_before_the_first_one_installed() {
        let both = &[Brand::Chrome, Brand::Edge];
        let usual = Settings::default();
        assert_eq!(chosen(&usual, Machine(both, "MSEdgeHTM")), "Microsoft Edge, the default browser");
        assert_eq!(chosen(&usual, Machine(both, "firefox.desktop")), "Google Chrome, the first one installed");
        let fixed = Settings { browser_autodetect: false, ..usual };
        assert_eq!(chosen(&fixed, Machine(both, "MSEdgeHTM")), "Google Chrome, the first one installed");
    }

    #[test]
    fn a_named_browser_is_never_replaced_by_another() {
        let channel = Settings { browser_channel: Some(BrowserChannel::Edge), ..Settings::default() };
        assert!(chosen(&channel, Machine(&[Brand::Chrome], "")).contains("Microsoft Edge, which is not installed"));
        let path = Settings { browser_executable: Some("no/such/browser".into()), ..channel };
        assert!(chosen(&path, Machine(&[Brand::Edge], "")).contains("no/such/browser, which is not a file"));
    }

    #[test]
    fn with_no_browser_the_candidates_are_listed() {
        let message = chosen(&Settings::default(), Machine(&[], "chromium.desktop"));
        assert!(message.contains("Google Chrome, Microsoft Edge, Brave, Vivaldi, Opera, Chromium"), "{message}");
    }
}
