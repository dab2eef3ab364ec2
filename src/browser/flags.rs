//! What a browser of ours is started with.

use super::profile::Purpose;

const FLAGS: &[&str] = &[
    // A window opens only when a scenario asks for one, and then without taking the focus.
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-search-engine-choice-screen",
    // Nothing but the application is contacted.
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-quic",
    "--disable-breakpad",
    "--metrics-recording-only",
    // A covered page runs at full speed.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    // The browser puts nothing of its own in a step's way.
    "--disable-popup-blocking",
    "--disable-hang-monitor",
    "--disable-prompt-on-repost",
    "--disable-smooth-scrolling",
    "--disable-back-forward-cache",
    "--disable-ipc-flooding-protection",
    "--allow-pre-commit-input",
    "--password-store=basic",
    "--use-mock-keychain",
    "--force-color-profile=srgb",
    // Edge would start itself again under a compatibility layer, and both Edge and Chrome when elevated.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
];

/// Covered pages can be photographed.
const ENABLED: &str = "--enable-features=CDPScreenshotNewSurface";
/// Those from `PreloadTopChromeWebUI` on start processes for each new address bar, a third of a short scenario's cost.
const DISABLED: &str = "--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,\
    PaintHolding,HttpsUpgrades,AutoDeElevate,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,\
    WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup";

/// A company's single sign-on may need one of its extensions.
const NO_EXTENSIONS: [&str; 2] = ["--disable-extensions", "--disable-component-extensions-with-background-pages"];
/// A profile that is kept must be able to fetch that extension, and to be signed in to.
const OFFLINE: [&str; 2] = ["--disable-background-networking", "--disable-sync"];

pub(super) fn local(purpose: &Purpose, headless: bool, added: &[String]) -> Vec<String> {
    let mut flags = [FLAGS, &[ENABLED, DISABLED]].concat();
    match purpose {
        Purpose::Scenarios => flags.extend(NO_EXTENSIONS.iter().chain(&OFFLINE)),
        Purpose::SignIn(None) => flags.extend(OFFLINE),
        Purpose::SignIn(Some(_)) => {}
    }
    if headless {
        flags.extend(["--headless", "--disable-gpu", "--mute-audio"]);
    }
    #[cfg(unix)]
    flags.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    with_added(&flags, added)
}

pub(super) fn on_a_grid(headless: bool, added: &[String]) -> Vec<String> {
    let hidden: &[&str] = if headless { &["--headless", "--disable-gpu"] } else { &[] };
    with_added(&[&[ENABLED, "--disable-smooth-scrolling"], hidden].concat(), added)
}

/// The browser heeds only the last of two lists of features, so the person's is joined to ours.
fn with_added(ours: &[&str], added: &[String]) -> Vec<String> {
    let mut flags: Vec<_> = ours.iter().map(|flag| (*flag).to_owned()).collect();
    for flag in added {
        let features = flag.split_once("able-features=");
        let same_list = |(start, _)| flags.iter().position(|ours| ours.starts_with(&format!("{start}able-features=")));
        match features.and_then(same_list).zip(features) {
            Some((at, (_, more))) => flags[at] = format!("{},{more}", flags[at]),
            None => flags.push(flag.clone()),
        }
    }
    flags
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn added_features_join_ours() {
        let added = ["--enable-features=A".to_owned(), "--disable-features=B".to_owned()];
        let expected = [&format!("{ENABLED},A"), "--disable-smooth-scrolling", "--disable-features=B"];
        assert_eq!(on_a_grid(false, &added), expected);
    }
}
