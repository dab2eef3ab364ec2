//! Which of an action's requests were refused, and which only failed at something on the side.

use std::collections::HashSet;

use url::{Host, Url};

use crate::browser::{Ending, Exchange};

/// Words in the address of a request that reports on the page, or listens for news. Nobody's work is in it.
const SIDE_ERRANDS: &str = "analytics telemetry metrics beacon track tracking collect rum sentry envelope csp log logs \
    logging logger heartbeat keepalive alive ping presence poll polling longpoll longpolling bus sockjs socket cometd \
    signalr negotiate";

#[derive(Debug, Default, PartialEq)]
pub(super) struct Summary {
    pub has_written: bool,
    /// A form was sent, and answered with a document.
    pub has_posted: bool,
    pub has_written_well: bool,
    pub has_failed_reading: bool,
    /// A sentence about the first write that ended badly.
    pub refused: Option<String>,
    /// The same, of a write that may not have mattered.
    pub doubtful: Option<String>,
}

/// `is_press` is false if the action only filled a field, when a form may check itself and be told that it is not ready.
pub(super) fn summarise(
    exchanges: &[Exchange],
    page: &str,
    is_press: bool,
    failing_anyway: &HashSet<String>,
) -> Summary {
    let mut summary = Summary::default();
    for (position, exchange) in exchanges.iter().enumerate().filter(|(_, exchange)| !is_side_errand(exchange)) {
        let is_ours = exchange.is_document || is_same_site(&exchange.url, page);
        summary.has_written |= exchange.writes() && is_ours;
        summary.has_posted |= exchange.writes() && exchange.is_document;
        let Some(failure) = failure_of(exchange) else {
            summary.has_written_well |= exchange.writes() && is_ours;
            continue;
        };
        if failing_anyway.contains(&failure) || was_tried_again(exchange, &exchanges[position + 1..]) {
            continue;
        }
        let status = match exchange.ending {
            Ending::Status(status) => Some(status),
            _ => None,
        };
        let is_grave = status.is_none_or(|status| status >= 500);
        if !exchange.writes() {
            summary.has_failed_reading |= is_ours && is_grave;
        } else if is_ours && (is_press || is_grave || exchange.method != "POST" || status == Some(403)) {
            summary.refused.get_or_insert(failure);
        } else if status.is_some() {
            summary.doubtful.get_or_insert(failure);
        }
    }
    summary
}

pub(super) fn failure_of(Exchange { method, url, ending, .. }: &Exchange) -> Option<String> {
    match ending {
        Ending::Status(status @ 400..) => Some(format!("The server answered {method} {url} with status {status}.")),
        Ending::Broken(problem) => Some(format!("{method} {url} got no answer: {problem}.")),
        Ending::Status(_) | Ending::Open => None,
    }
}

/// A client that is told to renew its token, or to wait, sends the same request again.
fn was_tried_again(failed: &Exchange, later: &[Exchange]) -> bool {
    let is_same = |other: &Exchange| (&other.method, &other.url) == (&failed.method, &failed.url);
    matches!(failed.ending, Ending::Broken(_) | Ending::Status(401 | 403 | 407 | 419 | 429 | 502..=504))
        && later.iter().any(|other| is_same(other) && failure_of(other).is_none())
}

/// Only the end of the address counts, so that `/logs/7/approve` is somebody's work.
fn is_side_errand(exchange: &Exchange) -> bool {
    let last = exchange.url.trim_end_matches('/').rsplit('/').next().unwrap_or_default().to_lowercase();
    let stem = last.split('.').next().unwrap_or_default().replace(['-', '_'], "");
    let is_under =
        ["/analytics/", "/telemetry/", "/socket.io/", "/sockjs/"].iter().any(|part| exchange.url.contains(part));
    !exchange.is_document && (is_under || SIDE_ERRANDS.split_whitespace().any(|word| word == stem))
}

/// An application's own services are often on another host of its domain.
fn is_same_site(one: &str, other: &str) -> bool {
    let site = |address: &str| match Url::parse(address).ok()?.host()? {
        Host::Domain(name) => Some(name.rsplit('.').take(2).collect::<Vec<_>>().join(".")),
        numeric => Some(numeric.to_string()),
    };
    site(one) == site(other)
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    fn summary_of(is_press: bool, exchanges: &[(&str, &str, u64)]) -> Summary {
        let exchange = |&(method, url, status): &(&str, &str, u64)| Exchange {
            method: method.to_owned(),
            url: url.to_owned(),
            started: Instant::now(),
            is_document: false,
            ending: Ending::Status(status),
        };
        summarise(
            &exchanges.iter().map(exchange).collect::<Vec<_>>(),
            "http://erp.firm.test/",
            is_press,
            &HashSet::new(),
        )
    }

    #[test]
    fn a_failed_write_is_a_refusal_unless_it_was_on_the_side_or_was_made_good() {
        let save = "http://api.firm.test/orders";
        for (exchanges, is_refused) in [
            (&[("POST", save, 422)][..], true),
            (&[("POST", save, 500), ("POST", save, 200)], true),
            (&[("POST", "http://erp.firm.test/logs/7/approve", 500)], true),
            (&[("POST", save, 401), ("POST", save, 200)], false),
            (&[("GET", save, 404)], false),
            (&[("POST", "http://erp.firm.test/api/keep-alive", 500)], false),
            (&[("POST", "http://counter.other.test/hit", 500)], false),
        ] {
            assert_eq!(summary_of(true, exchanges).refused.is_some(), is_refused, "{exchanges:?}");
        }
    }

    #[test]
    fn a_form_that_checks_itself_while_it_is_filled_is_only_flagged() {
        let checked = summary_of(false, &[("POST", "http://erp.firm.test/check", 422)]);
        assert!(checked.refused.is_none() && checked.doubtful.is_some());
        assert!(summary_of(false, &[("PATCH", "http://erp.firm.test/orders/7", 422)]).refused.is_some());
    }
}
