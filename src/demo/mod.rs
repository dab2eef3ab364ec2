//! The practice application: a small business suite, served on loopback, and the example workspace that tests it.

mod actions;
mod books;
mod examples;
mod orders;
mod pages;
mod processes;
mod sign_in;
mod suppliers;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::sync::oneshot;

use books::Books;
pub use examples::{Labels, STALE_LABEL, unpack_examples};
pub use sign_in::{PASSCODE, PASSWORD};

/// How the practice application is served.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Sends visitors to another origin first, for any user name, [`PASSWORD`] and then [`PASSCODE`].
    pub sign_in: bool,
    /// 0 takes any free port.
    pub port: u16,
}

/// The running application. It has its own thread, so it needs no runtime, and it stops when dropped.
pub struct PracticeApp {
    site: Arc<Site>,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl PracticeApp {
    /// Starts serving. The address answers as soon as this returns.
    pub fn start(options: Options) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listen = |port| {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.set_nonblocking(true)?;
            let _context = runtime.enter();
            io::Result::Ok((listener.local_addr()?.port(), tokio::net::TcpListener::from_std(listener)?))
        };
        let (port, listener) = listen(options.port)?;
        let provider = options.sign_in.then(|| listen(0)).transpose()?;
        let site = Arc::new(Site {
            url: format!("http://127.0.0.1:{port}/"),
            // Another host name as well as another port, because cookies ignore ports.
            sign_in_url: provider.as_ref().map(|(port, _)| format!("http://localhost:{port}/")),
            books: Mutex::default(),
        });

        let assets = Router::new().route("/assets/{name}", get(pages::asset));
        let application = pages::routes()
            .merge(actions::routes())
            .merge(orders::routes())
            .layer(middleware::from_fn_with_state(site.clone(), sign_in::require_session))
            .route("/session", get(sign_in::open_session))
            .merge(assets.clone());
        runtime.spawn(axum::serve(listener, application.with_state(site.clone())).into_future());
        if let Some((_, listener)) = provider {
            runtime
                .spawn(axum::serve(listener, sign_in::routes().merge(assets).with_state(site.clone())).into_future());
        }

        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("practice-app".into()).spawn(move || {
            let _ = runtime.block_on(stopped);
        })?;
        Ok(Self { site, server: Some((stop, thread)) })
    }

    /// The value for `ORACLE_BASE_URL`, such as `http://127.0.0.1:40123/`.
    pub fn url(&self) -> &str {
        &self.site.url
    }

    /// Ends every session. The next page or action of each leads to the sign-in, and from there back to that page.
    pub fn expire_sessions(&self) {
        self.site.books().sessions.clear();
    }

    /// From now on the page for a new requisition has one change of each kind that `changes` tells.
    pub fn install_next_release(&self) {
        self.site.books().is_next_release = true;
    }

    /// What the application has done, oldest first: `signed in NAME`, `submitted PR-10421`, `approved EXP-7301`.
    pub fn audit_trail(&self) -> Vec<String> {
        self.site.books().audit_trail.clone()
    }
}

impl Drop for PracticeApp {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.server.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// What every handler shares.
struct Site {
    url: String,
    sign_in_url: Option<String>,
    books: Mutex<Books>,
}

impl Site {
    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
