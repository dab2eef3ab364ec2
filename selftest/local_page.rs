//! `gui`: its page in a real browser, and what it refuses.

#[cfg(target_os = "linux")]
mod first_run;
#[cfg(target_os = "linux")]
mod sessions;
#[cfg(target_os = "linux")]
mod working;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use url::Url;

use crate::support::{PageServer, TestWorkspace, finish};

/// What the page says of the scenarios that it runs.
const HARMLESS: &str = r#"
- { text: "Sign in in the window of worker *. The run then goes on by itself. It goes on by itself once you have signed in.", is: harmless }
- { text: "Go to the window that opens. It closes by itself once the application shows.", is: harmless }
- { text: "Do the test in the window that opens. Press F8 there when you have finished.", is: harmless }
- { text: "Wait until the page shows *", is: harmless }
- { text: "* failed", is: harmless }
- { text: "Run *: it was stopped before its end.", is: harmless }
- { text: "Changes to save", is: harmless }
- { text: "Queued: after *", is: harmless }
- { text: "Skipped: the run was stopped before it began", is: harmless }
"#;

pub struct Gui {
    child: Child,
    address: Url,
}

impl Gui {
    fn start(workspace: &TestWorkspace) -> Self {
        Self::of(&mut workspace.command(&["gui"]))
    }

    pub fn of(command: &mut Command) -> Self {
        let mut child = command.env("GUI_PORT", "0").env("GUI_OPEN", "false").stdout(Stdio::piped()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        Self { address: address.trim().parse().unwrap(), child }
    }

    fn host(&self) -> &str {
        self.address.authority()
    }

    fn path(&self, rest: &str) -> String {
        format!("{}{rest}", self.address.path())
    }

    /// Written by hand, since a client library would tidy the path and the headers. Gives the status and the answer.
    fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.host()).unwrap();
        let rest = format!("Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{line} HTTP/1.1\r\n{headers}\r\n{rest}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer)
    }

    fn get(&self, rest: &str) -> (u16, String) {
        self.request(&format!("GET {}", self.path(rest)), &format!("Host: {}", self.host()), "")
    }

    fn post(&self, what: &str, body: &str) -> (u16, String) {
        self.request(&format!("POST {}{what}", self.path("api/")), &format!("Host: {}", self.host()), body)
    }

    /// Works the page in Chromium, by the words on it.
    fn person_does(&self, steps: &str) {
        self.person(steps).run(&["run"]).exits(0);
    }

    pub fn person(&self, steps: &str) -> TestWorkspace {
        let person = TestWorkspace::against(self.address.as_str());
        person.set("RESOLVE_TIMEOUT_MS", "90000").set("SCREENSHOT_EVERY_STEP", "false");
        person.write("known-messages.yaml", HARMLESS);
        person.blueprint("person", &format!("steps:{steps}"));
        person
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

const PROFILE: &str = "\u{feff}# What to <b>order</b>\r\nitem: \"FILL in\"  # ask stores\r\n\r\nunused:   007\r\napi_password: hunter2\r\n";
const ORDER: &str = "data_profile: buying
steps:
  - { action: fill, label: Item, value: '{{item}}' }
  - { action: wait_for, text: Delivered, timeout_ms: 600000 }
";

fn shop() -> (PageServer, TestWorkspace) {
    let pages = PageServer::start(&[("/", "<label>Item <input></label>")]);
    let workspace = TestWorkspace::against(&pages.url("/"));
    workspace.write("data/buying.yaml", PROFILE).blueprint("order_a_desk", ORDER).blueprint("torn", "steps: 1");
    (pages, workspace)
}

#[test]
fn a_person_does_the_whole_job_in_the_page() {
    let (_pages, workspace) = shop();
    Gui::start(&workspace).person_does(
        r#"
  - { action: verify, text_contains: "blueprints/torn.yaml:2", whole_words: false }
  - { action: fill, label: Filter, value: desk }
  - { action: verify, text_absent: torn }
  - { action: check, label: order_a_desk }
  - { action: verify, text_contains: "What to <b>order</b>" }
  - { action: verify, text_contains: fill this in }
  - { action: fill, label: item, value: Oak desk }
  - { action: press_key, label: Run, key: Enter }
  - { action: verify, text_contains: 'Enter "Oak desk" in "Item"' }
  - { action: refresh }
  - { action: verify, text_contains: 'Enter "Oak desk" in "Item"' }
  - { action: verify, text_contains: 1 running }
  - { action: click, label: Stop, expect_error: stopped by a person }
  - { action: verify, text_contains: 1 failed }
  - { action: click, label: Summary }
  - { action: switch_window, to: new, expect_error: stopped by a person }
  - { action: verify, text_contains: 0 of 1 }
"#,
    );
    assert_eq!(workspace.read("data/buying.yaml"), PROFILE.replace("FILL in", "Oak desk"));
    assert_eq!(workspace.events("scenario_finished")[0]["failure_kind"], "stopped");
}

#[test]
fn a_person_asks_what_changed_since_the_run_before() {
    let pages =
        PageServer::start(&[("/old", "<label>Item <input></label>"), ("/new", "<label>Item <input required></label>")]);
    let workspace = TestWorkspace::against(&pages.url("/old"));
    workspace.blueprint("looks", "steps: [{ action: verify, text_contains: Item }]").run(&["run"]).exits(0);
    workspace.set("ORACLE_BASE_URL", &pages.url("/new")).run(&["run"]).exits(0);
    Gui::start(&workspace).person_does(
        r#"
  - { action: click, label: Find what changed, hints: { index: 0 } }
  - { action: click, label: Changes }
  - { action: switch_window, to: new }
  - { action: verify, text_contains: 'The field "Item" is now required.' }
"#,
    );
}

#[test]
fn a_person_chooses_an_environment_and_runs_the_rows_there() {
    let [usual, uat] = ["Usual", "Acceptance"].map(|name| PageServer::start(&[("/", &format!("<h1>{name} pod</h1>"))]));
    let workspace = TestWorkspace::against(&usual.url("/"));
    workspace.write(".env.uat", format!("ORACLE_BASE_URL={}\n", uat.url("/")));
    workspace.write("data/words.csv", "Word\nAcceptance\npod\n");
    workspace.blueprint("reads", "rows: words.csv\nsteps: [{ action: verify, text_contains: '{{Word}}' }]");
    Gui::start(&workspace).person_does(&format!(
        r#"
  - {{ action: select, label: Environment, value: uat }}
  - {{ action: verify, text_contains: "{}" }}
  - {{ action: check, label: "reads[1]" }}
  - {{ action: check, label: "reads[2]" }}
  - {{ action: click, label: Run }}
  - {{ action: verify, text_contains: 2 passed }}
"#,
        Url::parse(&uat.url("/")).unwrap().authority()
    ));
    assert!(usual.requests().is_empty() && !uat.requests().is_empty());
}

#[test]
fn a_newcomer_creates_a_workspace_and_gives_its_address() {
    let folder = TestWorkspace::new();
    std::fs::remove_dir(folder.path("blueprints")).unwrap();
    let gui = Gui::start(&folder);
    assert_eq!(gui.get("").0, 200);
    assert!(!folder.path("clockwork-workspace").exists());
    gui.person_does(
        r#"
  - { action: click, label: Create a workspace }
  - { action: verify, text_contains: "Where do you test?" }
  - { action: verify, text_absent: ORACLE_BASE_URL }
  - { action: fill, label: Address of your test environment, value: acme-prod.localhost }
  - { action: click, label: Save the address, expect_error: marks it as production }
  - { action: fill, label: Address of your test environment, value: acme-test.localhost/home }
  - { action: click, label: Save the address }
  - { action: wait_for, text: "Where do you test?", state: hidden }
  - { action: verify, text_contains: acme-test.localhost }
"#,
    );
    assert!(folder.read("clockwork-workspace/.env").contains("\nORACLE_BASE_URL=https://acme-test.localhost/home\n"));
    assert!(folder.read("clockwork-workspace/Clockwork.cmd").contains(" gui"));
}

#[test]
fn a_foreign_host_or_origin_or_a_wrong_token_gets_nothing() {
    let (_pages, workspace) = shop();
    let gui = Gui::start(workspace.write("reports/summary-1.html", "results"));
    let (ours, port) = (format!("Host: {}", gui.host()), gui.address.port().unwrap());
    let save = r#"{"changes": [{"profile": "buying", "name": "item", "value": "Pine"}]}"#;
    let asks = [
        ("GET", "", ""),
        ("GET", "assets/main.js", ""),
        ("GET", "reports/summary-1.html", ""),
        ("POST", "api/save", save),
    ];
    let strangers = [
        (gui.path(""), format!("Host: elsewhere.test:{port}")),
        (gui.path(""), "Host: 127.0.0.1".to_owned()),
        (gui.path(""), format!("{ours}\r\nOrigin: http://elsewhere.test")),
        (gui.path(""), format!("{ours}\r\nOrigin: http://127.0.0.1:1")),
        (gui.path(""), format!("{ours}\r\nOrigin: null")),
        ("/".to_owned(), ours.clone()),
        (format!("/{}/", "0".repeat(32)), ours.clone()),
    ];
    for (home, headers) in &strangers {
        for (method, path, body) in asks.into_iter().chain([("GET", "api/news", "")]) {
            let (status, answer) = gui.request(&format!("{method} {home}{path}"), headers, body);
            assert!(status == 403 && !answer.contains(gui.address.path()), "{home}{path} with {headers}: {answer}");
        }
    }
    assert_eq!(workspace.read("data/buying.yaml"), PROFILE);

    let own_page = format!("{ours}\r\nOrigin: http://{}", gui.host());
    for (method, path, body) in asks {
        assert_eq!(gui.request(&format!("{method} {}", gui.path(path)), &own_page, body).0, 200, "{path}");
    }
    assert_ne!(Gui::start(&workspace).address.path(), gui.address.path());
}

#[test]
fn no_file_outside_the_reports_folder_is_served() {
    let (_pages, workspace) = shop();
    workspace.write("private.txt", "not a report").write("reports/downloads/page.html", "<script></script>");
    #[cfg(unix)]
    std::os::unix::fs::symlink(workspace.path("private.txt"), workspace.path("reports/link.txt")).unwrap();
    let gui = Gui::start(&workspace);
    let absolute: String =
        url::form_urlencoded::byte_serialize(workspace.path("private.txt").to_str().unwrap().as_bytes()).collect();
    let absolute = absolute.replace('+', "%20");
    for path in [
        "../private.txt",
        "%2e%2e%2fprivate.txt",
        "downloads/../../private.txt",
        "..%5cprivate.txt",
        &absolute,
        "link.txt",
        "downloads",
    ] {
        for folder in ["reports", "assets"] {
            assert_eq!(gui.get(&format!("{folder}/{path}")).0, 404, "{folder}/{path}");
        }
    }
    let (status, download) = gui.get("reports/downloads/page.html");
    assert!(status == 200 && download.contains("application/octet-stream"), "{download}");
}

#[test]
fn a_password_in_a_profile_is_neither_shown_nor_changed() {
    let (_pages, workspace) = shop();
    let gui = Gui::start(workspace.blueprint("order_a_desk", &ORDER.replace("{{item}}", "{{item}} {{api_password}}")));
    let (_, shown) = gui.post("data", r#"{"scenarios": ["order_a_desk"]}"#);
    assert!(shown.contains("FILL in") && !shown.contains("hunter2") && !shown.contains("007"), "{shown}");
    assert_eq!(
        gui.post("save", r#"{"changes": [{"profile": "buying", "name": "api_password", "value": "x"}]}"#).0,
        409
    );
    assert_eq!(workspace.read("data/buying.yaml"), PROFILE);
}

#[test]
fn a_stub_starts_nothing_and_hiding_needs_a_saved_session() {
    let (_pages, workspace) = shop();
    let gui = Gui::start(workspace.set("HEADLESS", "false"));
    assert!(gui.post("run", r#"{"scenarios": ["order_a_desk"]}"#).1.contains("order_a_desk cannot run yet"));
    assert!(gui.post("switches", r#"{"assist": true, "slow": false, "hidden": true}"#).1.contains("Save a sign-in"));
    assert!(workspace.journals().is_empty());
}

#[test]
fn a_taken_port_names_the_setting() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    finish(shop().1.command(&["gui"]).env("GUI_PORT", &port))
        .exits(2)
        .says(&format!("port {port} is taken"))
        .says("GUI_PORT");
}
