//! Browsers on Windows.

use std::path::PathBuf;

use super::{Brand, POLICY, System, output_of};

const USER_CHOICE: &str = r"HKCU\Software\Microsoft\Windows\Shell\Associations\UrlAssociations\https\UserChoice";
const POLICY_KEYS: [&str; 4] = [r"Google\Chrome", r"Microsoft\Edge", r"BraveSoftware\Brave", "Chromium"];

pub struct Windows;

impl System for Windows {
    fn installed(&self, brand: Brand) -> Option<PathBuf> {
        let programs: &[&str] = match brand {
            Brand::Chrome => &[r"Google\Chrome\Application\chrome.exe"],
            Brand::ChromeBeta => &[r"Google\Chrome Beta\Application\chrome.exe"],
            Brand::Edge => &[r"Microsoft\Edge\Application\msedge.exe"],
            Brand::Brave => &[r"BraveSoftware\Brave-Browser\Application\brave.exe"],
            Brand::Vivaldi => &[r"Vivaldi\Application\vivaldi.exe"],
            Brand::Opera => &[r"Programs\Opera\opera.exe", r"Opera\opera.exe"],
            Brand::Chromium => &[r"Chromium\Application\chrome.exe"],
        };
        let roots = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].into_iter().filter_map(std::env::var_os);
        let mut paths = roots.flat_map(|root| programs.iter().map(move |program| PathBuf::from(&root).join(program)));
        paths.find(|path| path.is_file())
    }

    fn default_browser(&self) -> Option<String> {
        registry_value(USER_CHOICE, "ProgId")
    }

    fn policy_source(&self) -> Option<String> {
        let in_hive = |hive| POLICY_KEYS.map(|key| format!(r"{hive}\SOFTWARE\Policies\{key}"));
        let mut keys = ["HKLM", "HKCU"].into_iter().flat_map(in_hive);
        keys.find(|key| registry_value(key, POLICY).is_some_and(|value| value == "0x0"))
    }
}

/// `reg` prints the key, and then the value's name, type and data.
fn registry_value(key: &str, name: &str) -> Option<String> {
    output_of("reg", &["query", key, "/v", name])?.split_whitespace().last().map(String::from)
}
