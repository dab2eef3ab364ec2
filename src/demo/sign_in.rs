//! Sessions, and the identity provider on its own origin: a password first, then a passcode.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use serde::Deserialize;

use super::Site;
use super::books::{Ticket, Visitor};
use super::pages::render;

/// The practice sign-in's password, for any user name. It guards nothing.
pub const PASSWORD: &str = "wind-me-up";
/// The practice sign-in's second factor.
pub const PASSCODE: &str = "246810";

const COOKIE: &str = "practice_session=";
const SIGN_IN: &str = "/ui/v1/signin";

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route(SIGN_IN, get(ask_password).post(check_password))
        .route("/mfa", get(ask_passcode).post(check_passcode))
}

/// Tells the handlers who is asking. With the sign-in off, a newcomer is given a session at once.
pub(crate) async fn require_session(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Response {
    let cookies = request.headers().get(header::COOKIE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let known = cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(COOKIE)).and_then(|session| {
        Some(Visitor { name: site.books().sessions.get(session)?.clone(), session: session.into() })
    });
    let is_newcomer = known.is_none();
    let visitor = match (known, &site.sign_in_url) {
        (Some(visitor), _) => visitor,
        (None, None) => admit(&site, "Practice User".into()),
        (None, Some(_)) if request.uri().path().starts_with("/api/") => {
            return StatusCode::UNAUTHORIZED.into_response();
        }
        (None, Some(provider)) => {
            let page: String = url::form_urlencoded::byte_serialize(request.uri().to_string().as_bytes()).collect();
            let provider = provider.trim_end_matches('/');
            return Redirect::to(&format!("{provider}{SIGN_IN}?return_to={page}")).into_response();
        }
    };
    request.extensions_mut().insert(visitor.clone());
    let response = next.run(request).await;
    if is_newcomer { with_cookie(response, &visitor) } else { response }
}

/// Back on the application's origin: trades a ticket that has passed both factors for a session.
pub(crate) async fn open_session(State(site): State<Arc<Site>>, Query(given): Query<Given>) -> Response {
    let ticket = site.books().tickets.remove(&given.ticket).filter(|ticket| ticket.passcode_given);
    let Some(Ticket { name, return_to, .. }) = ticket else { return Redirect::to("/").into_response() };
    site.books().audit_trail.push(format!("signed in {name}"));
    let page: String = return_to.trim_start_matches('/').chars().filter(char::is_ascii_graphic).collect();
    with_cookie(Redirect::to(&format!("{}{page}", site.url)).into_response(), &admit(&site, name))
}

fn admit(site: &Site, name: String) -> Visitor {
    let session = token();
    site.books().sessions.insert(session.clone(), name.clone());
    Visitor { session, name }
}

fn with_cookie(mut response: Response, visitor: &Visitor) -> Response {
    if let Ok(cookie) = HeaderValue::try_from(format!("{COOKIE}{}; Path=/; HttpOnly; SameSite=Lax", visitor.session)) {
        response.headers_mut().insert(header::SET_COOKIE, cookie);
    }
    response
}

fn token() -> String {
    format!("{:032x}", fastrand::u128(..))
}

/// Whatever the address or the form of a sign-in page carried.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Given {
    username: String,
    password: String,
    passcode: String,
    return_to: String,
    ticket: String,
}

#[derive(Template)]
#[template(config = "src/demo/askama.toml", path = "sign_in.html")]
struct SignInPage<'a> {
    given: &'a Given,
    refusal: Option<&'a str>,
}

async fn ask_password(Query(given): Query<Given>) -> Response {
    render(&SignInPage { given: &given, refusal: None })
}

async fn check_password(State(site): State<Arc<Site>>, Form(given): Form<Given>) -> Response {
    if given.username.trim().is_empty() || given.password != PASSWORD {
        return render(&SignInPage { given: &given, refusal: Some("The user name or the password is not right.") });
    }
    let id = token();
    let ticket = Ticket { name: given.username.trim().into(), return_to: given.return_to, passcode_given: false };
    site.books().tickets.insert(id.clone(), ticket);
    Redirect::to(&format!("/mfa?ticket={id}")).into_response()
}

async fn ask_passcode(Query(given): Query<Given>) -> Response {
    render(&SignInPage { given: &given, refusal: None })
}

async fn check_passcode(State(site): State<Arc<Site>>, Form(given): Form<Given>) -> Response {
    match site.books().tickets.get_mut(&given.ticket) {
        None => Redirect::to(SIGN_IN).into_response(),
        Some(ticket) if given.passcode.trim() == PASSCODE => {
            ticket.passcode_given = true;
            Redirect::to(&format!("{}session?ticket={}", site.url, given.ticket)).into_response()
        }
        Some(_) => render(&SignInPage { given: &given, refusal: Some("That passcode is not right.") }),
    }
}
