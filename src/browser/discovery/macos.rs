//! Browsers on macOS.

use std::path::PathBuf;

use super::{Brand, POLICY, System, output_of};

const HANDLERS: &str = "Library/Preferences/com.apple.LaunchServices/com.apple.launchservices.secure.plist";
const POLICY_DOMAINS: [&str; 4] =
    ["com.google.Chrome", "com.microsoft.Edge", "com.brave.Browser", "org.chromium.Chromium"];

pub struct MacOs;

impl System for MacOs {
    fn installed(&self, brand: Brand) -> Option<PathBuf> {
        let name = if brand == Brand::Brave { "Brave Browser" } else { brand.name() };
        let program = format!("Applications/{name}.app/Contents/MacOS/{name}");
        let roots = [Some(PathBuf::from("/")), std::env::home_dir()];
        roots.into_iter().flatten().map(|root| root.join(&program)).find(|path| path.is_file())
    }

    fn default_browser(&self) -> Option<String> {
        let file = std::env::home_dir()?.join(HANDLERS);
        let json = output_of("plutil", &["-convert", "json", "-o", "-", file.to_str()?])?;
        let preferences: serde_json::Value = serde_json::from_str(&json).ok()?;
        let handler = preferences["LSHandlers"].as_array()?.iter().find(|one| one["LSHandlerURLScheme"] == "https")?;
        handler["LSHandlerRoleAll"].as_str().map(String::from)
    }

    fn policy_source(&self) -> Option<String> {
        let mut sources = POLICY_DOMAINS.iter().map(|domain| format!("/Library/Managed Preferences/{domain}"));
        sources.find(|source| output_of("defaults", &["read", source, POLICY]).is_some_and(|value| value == "0"))
    }
}
