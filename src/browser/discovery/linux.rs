//! Browsers on Linux and the other Unix desktops.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Brand, POLICY, System, output_of};

const POLICY_ROOTS: [&str; 5] =
    ["/etc/opt/chrome", "/etc/opt/edge", "/etc/brave", "/etc/chromium", "/etc/chromium-browser"];

pub struct Linux;

impl System for Linux {
    fn installed(&self, brand: Brand) -> Option<PathBuf> {
        let programs: &[&str] = match brand {
            Brand::Chrome => &["google-chrome-stable", "google-chrome", "/opt/google/chrome/chrome"],
            Brand::ChromeBeta => &["google-chrome-beta", "/opt/google/chrome-beta/chrome"],
            Brand::Edge => &["microsoft-edge-stable", "microsoft-edge", "/opt/microsoft/msedge/msedge"],
            Brand::Brave => &["brave-browser", "brave"],
            Brand::Vivaldi => &["vivaldi-stable", "vivaldi"],
            Brand::Opera => &["opera"],
            Brand::Chromium => &["chromium", "chromium-browser"],
        };
        programs.iter().find_map(|program| which::which(program).ok())
    }

    fn default_browser(&self) -> Option<String> {
        // Without a desktop there is no default, and the tool takes long to say so.
        std::env::var_os("XDG_CURRENT_DESKTOP").and_then(|_| output_of("xdg-settings", &["get", "default-web-browser"]))
    }

    fn policy_source(&self) -> Option<String> {
        POLICY_ROOTS.iter().find_map(|root| forbidding_file(Path::new(root))).map(|path| path.display().to_string())
    }
}

fn forbidding_file(root: &Path) -> Option<PathBuf> {
    let forbids = |path: &PathBuf| {
        let policies = fs::read(path).ok().and_then(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).ok());
        policies.is_some_and(|policies| policies[POLICY] == false)
    };
    fs::read_dir(root.join("policies/managed")).ok()?.flatten().map(|entry| entry.path()).find(forbids)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_policy_that_is_turned_off_is_named() {
        let root = tempfile::tempdir().unwrap();
        let file = root.path().join("policies/managed/company.json");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        for (value, named) in [("true", None), ("false", Some(file.clone()))] {
            fs::write(&file, format!("{{\"RemoteDebuggingAllowed\": {value}}}")).unwrap();
            assert_eq!(forbidding_file(root.path()), named);
        }
    }
}
