//! A Selenium Grid on loopback: a hub, and two nodes with room for one browser each.

use std::fs::File;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};

use crate::support::wait_until;

pub struct Grid {
    pub port: u16,
    /// The hub, then the nodes.
    servers: Vec<Server>,
    folder: tempfile::TempDir,
}

/// A process that is ended with all that it has started.
pub struct Server(Child);

impl Server {
    pub fn start(command: &mut Command) -> Self {
        Self(command.process_group(0).spawn().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

impl Grid {
    pub fn start() -> Self {
        Self::with(false)
    }

    /// As a service has it: its nodes hand downloads over, and know the hub by an address that leads nowhere.
    pub fn hosted() -> Self {
        Self::with(true)
    }

    fn with(is_hosted: bool) -> Self {
        let listeners = [(); 6].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [port, publish, subscribe, closed, nodes @ ..] =
            listeners.map(|listener| listener.local_addr().unwrap().port());
        let mut grid = Self { port, servers: Vec::new(), folder: tempfile::tempdir().unwrap() };
        let common = format!(
            "--host 127.0.0.1 --publish-events tcp://127.0.0.1:{publish} --subscribe-events tcp://127.0.0.1:{subscribe}"
        );
        // Short limits, so that a wait for a full Grid outlasts the queue's, and a session must be kept alive.
        let queue = "--session-request-timeout 5 --session-request-timeout-period 1 --healthcheck-interval 10";
        grid.spawn("hub", &format!("hub {common} --port {port} {queue}"));
        wait_until("the hub answers", || grid.status().is_object());

        let program = |name| which::which(name).expect("selftest/install/grid installs it");
        let mut options = json!({ "binary": program("chromium"), "args": ["--disable-background-networking"] });
        if rustix::process::geteuid().is_root() {
            options["args"].as_array_mut().unwrap().push(json!("--no-sandbox"));
        }
        let stereotype = json!({ "browserName": "chrome", "goog:chromeOptions": options });
        let settings = format!(
            "[node]\ndetect-drivers = false\nselenium-manager = false\nsession-timeout = 20\ngrid-url = '{}'\n\
             enable-managed-downloads = {is_hosted}\n\
             [[node.driver-configuration]]\ndisplay-name = 'Chromium'\nmax-sessions = 1\n\
             webdriver-executable = '{}'\nstereotype = '{stereotype}'\n",
            if is_hosted { format!("http://127.0.0.1:{closed}") } else { grid.url() },
            program("chromedriver").display()
        );
        std::fs::write(grid.folder.path().join("node.toml"), settings).unwrap();
        for node in nodes {
            grid.spawn(&format!("node-{node}"), &format!("node {common} --port {node} --config node.toml"));
        }
        wait_until("both nodes have joined", || grid.slots().len() == 2);
        grid
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// On the nodes that the hub can still reach.
    pub fn sessions(&self) -> usize {
        self.slots().iter().filter(|slot| slot["session"].is_object()).count()
    }

    pub fn lose_a_node(&mut self) {
        self.servers.pop();
    }

    pub fn slots(&self) -> Vec<Value> {
        let nodes = self.status()["nodes"].as_array().cloned().unwrap_or_default();
        let living = nodes.iter().filter(|node| node["availability"] == "UP");
        living.flat_map(|node| node["slots"].as_array().unwrap().clone()).collect()
    }

    pub fn hub_log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("hub.log")).unwrap()
    }

    /// Null until the hub answers.
    fn status(&self) -> Value {
        let ask = || {
            let mut stream = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
            stream.write_all(b"GET /status HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n").ok()?;
            let mut answer = String::new();
            stream.read_to_string(&mut answer).ok()?;
            serde_json::from_str::<Value>(answer.split_once("\r\n\r\n")?.1).ok()
        };
        ask().unwrap_or_default()["value"].take()
    }

    fn spawn(&mut self, name: &str, arguments: &str) {
        let cache = std::env::var_os("XDG_CACHE_HOME")
            .map_or_else(|| std::env::home_dir().unwrap().join(".cache"), PathBuf::from);
        let jar = cache.join("clockwork-selftest/grid/selenium-server.jar");
        assert!(jar.exists(), "selftest/install/grid installs {}", jar.display());
        let log = File::create(self.folder.path().join(name).with_extension("log")).unwrap();
        let mut command = Command::new("java");
        command.args(["-XX:TieredStopAtLevel=1", "-Xmx512m", "-jar"]).arg(jar).args(arguments.split_whitespace());
        command.current_dir(self.folder.path()).env("TMPDIR", self.folder.path());
        self.servers.push(Server::start(command.stdout(log.try_clone().unwrap()).stderr(log)));
    }
}

impl Drop for Grid {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let files = std::fs::read_dir(self.folder.path()).unwrap().flatten().map(|entry| entry.path());
            for log in files.filter(|path| path.extension().is_some_and(|end| end == "log")) {
                let text = std::fs::read_to_string(&log).unwrap_or_default();
                let latest: Vec<_> = text.lines().filter(|line| !line.starts_with('\t')).rev().take(15).collect();
                eprintln!("{}, latest first: {latest:#?}", log.display());
            }
        }
    }
}
