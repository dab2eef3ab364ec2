//! A loopback web server for pages that a test writes itself.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::Request;
use axum::response::Html;
use axum::routing::any;

/// Serves until it is dropped; then its port and its open connections close.
pub struct PageServer {
    port: u16,
    requests: Arc<Mutex<Vec<String>>>,
    runtime: Option<tokio::runtime::Runtime>,
}

impl PageServer {
    /// Serves each `(path, html)`.
    pub fn start(pages: &[(&str, &str)]) -> Self {
        Self::serve(pages.iter().fold(Router::new(), |router, (path, html)| {
            let page = Html(html.to_string());
            router.route(path, any(|| async { page }))
        }))
    }

    pub fn serve(router: Router) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let port = listener.local_addr().unwrap().port();
        let requests = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&requests);
        let router = router.layer(axum::middleware::map_request(move |request: Request| {
            log.lock().unwrap().push(request.uri().to_string());
            async { request }
        }));
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        runtime.spawn(async { axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), router).await });
        Self { port, requests, runtime: Some(runtime) }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// The path and query of every request so far, in order, whether or not a page answered it.
    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

impl Drop for PageServer {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
