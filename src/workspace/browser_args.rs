//! Reads `BROWSER_ARGS`.

use crate::reason::Reason;

/// Each of these would take the browser, or a sign-in, out of our hands.
const OURS: [(&str, &str); 3] = [
    ("--user-data-dir", "BROWSER_PROFILE names a folder for profiles"),
    ("--remote-debugging", "BROWSER_WS_ENDPOINT names a browser that is running already"),
    ("--headless", "HEADLESS hides the browser"),
];

/// A flag ends where a space and `--` begin the next, so a value may hold spaces and needs no quotes.
/// No flag is quoted back, since a proxy's address may hold a password.
pub(super) fn parse(text: &str) -> Result<Vec<String>, Reason> {
    let Some(flags) = text.strip_prefix("--") else {
        return Err("must be flags that start with --, such as --proxy-server=proxy.example.com:8080".into());
    };
    let flags: Vec<_> = flags.split(" --").map(|flag| format!("--{}", without_quotes(flag.trim()))).collect();
    match OURS.iter().find(|(ours, _)| flags.iter().any(|flag| flag.starts_with(ours))) {
        Some((ours, instead)) => Err(format!("may not hold {ours}: {instead}").into()),
        None => Ok(flags),
    }
}

/// Flags are often copied from a shortcut or a script, where a shell would have removed the quotes.
fn without_quotes(flag: &str) -> String {
    let Some((name, value)) = flag.split_once('=') else { return flag.to_owned() };
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    format!("{name}={}", inside('"').or_else(|| inside('\'')).unwrap_or(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_their_spaces_and_backslashes() {
        let flags = parse(r#"--a  --b="x y" --c=C:\new folder"#).unwrap();
        assert_eq!(flags, ["--a", "--b=x y", r"--c=C:\new folder"]);
        assert!(
            parse("proxy").is_err()
                && parse("--a --remote-debugging-port=1").unwrap_err().to_string().contains("may not")
        );
    }
}
