//! The transport over a DevTools socket. It begins as an ordinary request, so it has the same TLS and credentials.

use std::sync::{Arc, Weak};
use std::time::Duration;

use async_tungstenite::WebSocketStream;
use async_tungstenite::tokio::TokioAdapter;
use async_tungstenite::tungstenite::Message;
use async_tungstenite::tungstenite::handshake::client::generate_key;
use async_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use futures::StreamExt;
use reqwest::header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::{StatusCode, Upgraded};
use tokio::sync::mpsc;
use url::Url;

use super::http::{self, Problem};
use super::link::{Call, Link};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<TokioAdapter<Upgraded>>;

pub(super) async fn connect(address: &Url) -> Result<Arc<Link>, Problem> {
    let silent = |_| Problem::Other(format!("no answer in {} s", CONNECT_TIMEOUT.as_secs()));
    let socket = tokio::time::timeout(CONNECT_TIMEOUT, open(address)).await.map_err(silent)??;
    let (link, calls) = Link::new();
    tokio::spawn(relay(socket, calls, Arc::downgrade(&link)));
    Ok(link)
}

/// The named path at the server's own address. Through a tunnel, the host that a server knows itself by leads nowhere.
fn by_way_of(server: &Url, named: &Url) -> Url {
    let prefix = server.path().trim_end_matches('/').trim_end_matches("/wd/hub");
    let mut address = server.clone();
    let rest = named.path().strip_prefix(prefix).filter(|rest| rest.starts_with('/')).unwrap_or(named.path());
    address.set_path(&format!("{prefix}{rest}"));
    address.set_query(named.query().or(server.query()));
    address
}

/// Tries the server's own address, and then the one that it named, which gets none of our credentials.
pub(super) async fn connect_as_told(server: &Url, named: &str) -> Result<Arc<Link>, Problem> {
    let named = Url::parse(named).map_err(|_| Problem::Other("it names no DevTools socket".into()))?;
    match connect(&by_way_of(server, &named)).await {
        Err(problem) => connect(&named).await.map_err(|_| problem),
        link => link,
    }
}

async fn open(address: &Url) -> Result<Socket, Problem> {
    let mut address = address.clone();
    let scheme = address.scheme().replace("ws", "http");
    address.set_scheme(&scheme).map_err(|()| Problem::Stranger)?;
    let request = http::client(&address)?.get(address).header(CONNECTION, "Upgrade").header(UPGRADE, "websocket");
    let response =
        http::send(request.header(SEC_WEBSOCKET_VERSION, "13").header(SEC_WEBSOCKET_KEY, generate_key())).await?;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        return Err(Problem::Other(format!("it answered {}, and opened no DevTools socket", response.status())));
    }
    let unlimited = WebSocketConfig::default().max_message_size(None).max_frame_size(None);
    Ok(Socket::from_raw_socket(TokioAdapter::new(response.upgrade().await?), Role::Client, Some(unlimited)).await)
}

/// Holds the link weakly, so that the socket closes with its last user.
async fn relay(socket: Socket, mut calls: mpsc::UnboundedReceiver<Call>, link: Weak<Link>) {
    let (mut output, mut input) = socket.split();
    let writing = async {
        while let Some(Ok(call)) = calls.recv().await.map(|call| serde_json::to_string(&call)) {
            if output.send(Message::text(call)).await.is_err() {
                break;
            }
        }
    };
    let reading = async {
        while let (Some(Ok(message)), Some(link)) = (input.next().await, link.upgrade()) {
            if let Message::Text(text) = message {
                link.received(text.as_bytes());
            }
        }
    };
    tokio::select! {
        () = writing => {}
        () = reading => {}
    }
    if let Some(link) = link.upgrade() {
        link.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_is_reached_the_way_that_its_server_was() {
        let named = Url::parse("ws://10.0.0.7:4444/session/1/se/cdp").unwrap();
        for (server, socket) in [
            ("https://me:key@grid.test/wd/hub", "https://me:key@grid.test/session/1/se/cdp"),
            ("http://localhost:9000/selenium/", "http://localhost:9000/selenium/session/1/se/cdp"),
            ("http://localhost:9000/se", "http://localhost:9000/se/session/1/se/cdp"),
        ] {
            assert_eq!(by_way_of(&Url::parse(server).unwrap(), &named).as_str(), socket);
        }
    }
}
