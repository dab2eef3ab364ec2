//! Finds where a scenario signs in and out, and which of its lines run only under a condition.

use super::feature::Line;
use super::labels::Label;
use super::names::folded;
use super::secrets::types_secret;
use super::verbs::{self, Order, Verb};

const USER_FIELDS: [&str; 5] = ["user", "login", "logon", "email", "signin"];
const SIGN_INS: [&str; 7] = ["signin", "signon", "login", "logon", "next", "continue", "verify"];
const SIGN_OUTS: [&str; 4] = ["signout", "signoff", "logout", "logoff"];
const MENUS: [&str; 9] = ["setting", "action", "menu", "user", "profile", "account", "avatar", "img", "icon"];
const CONFIRMATIONS: [&str; 2] = ["confirm", "yes"];
/// A sign-in is a handful of lines, so the search for its start need not go far.
const LONGEST_SIGN_IN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Step,
    Conditional,
    /// Types the user's name, and so starts a part.
    SignsIn,
    /// Any other line of signing in or out.
    Dropped,
}

/// A line with all that is known of it.
pub struct Reading<'a> {
    pub line: &'a Line,
    pub order: Order<'a>,
    pub locator: &'a str,
    pub role: Role,
}

impl Reading<'_> {
    pub fn label(&self) -> Label {
        match self.order.object {
            "" => Label { text: self.order.value.to_owned(), is_partial: false, is_inferred: false },
            object => Label::of(object, self.locator),
        }
    }

    pub fn types_secret(&self) -> bool {
        types_secret(&self.order, self.locator)
    }

    pub fn presses(&self, key: &str) -> bool {
        self.order.key().is_some_and(|own| own == key)
    }

    fn is(&self, verb: Verb, words: &[&str]) -> bool {
        let has_one = |name: &str| words.iter().any(|word| folded(name).contains(word));
        self.order.verb == verb && (has_one(self.order.object) || has_one(&self.label().text))
    }
}

pub fn read<'a>(lines: &'a [Line], locator: impl Fn(&str) -> &'a str) -> Vec<Reading<'a>> {
    let mut depth = 0_usize;
    let read_line = |line: &'a Line| {
        let order = verbs::read(&line.text);
        depth += usize::from(order.verb == Verb::If);
        let role = if depth > 0 { Role::Conditional } else { Role::Step };
        depth = depth.saturating_sub(usize::from(order.verb == Verb::EndIf));
        Reading { line, order, locator: locator(order.object), role }
    };
    let mut readings: Vec<_> = lines.iter().map(read_line).collect();
    let mut active: Vec<_> = readings.iter_mut().filter(|it| it.role == Role::Step && !it.order.is_idle()).collect();
    for at in 0..active.len() {
        if active[at].role == Role::Step && active[at].types_secret() {
            mark_sign_in(&mut active, at);
        } else if active[at].role == Role::Step && active[at].is(Verb::Click, &SIGN_OUTS) {
            mark_sign_out(&mut active, at);
        }
    }
    readings
}

/// A form that creates a user also has a name and a password, so a sign-in must either come first in its session or
/// end as one does.
fn mark_sign_in(lines: &mut [&mut Reading], password: usize) -> Option<()> {
    let is_fiddling = |line: &Reading| {
        line.order.verb == Verb::Clear
            || line.presses("Tab")
            || (line.order.verb == Verb::Click && line.order.object == lines[password].order.object)
    };
    let leads_on = |line: &Reading| line.presses("Enter") || line.is(Verb::Click, &SIGN_INS);
    let mut before = (0..password).rev().take(LONGEST_SIGN_IN);
    let user = before.find(|&at| !is_fiddling(lines[at]) && !leads_on(lines[at]))?;
    let end = (password + 1..lines.len()).take(LONGEST_SIGN_IN).find(|&at| !is_fiddling(lines[at]))?;
    let prepares = |&at: &usize| lines[at].role == Role::Step && lines[at].order.object == lines[user].order.object;
    let start = (0..user).rev().take(LONGEST_SIGN_IN).take_while(prepares).last().unwrap_or(user);
    let previous = start.checked_sub(1).map(|at| &lines[at]);
    let is_opened = previous.is_some_and(|line| line.order.verb == Verb::Open);
    let comes_first = is_opened || previous.is_none_or(|line| line.order.verb == Verb::CloseBrowser);
    let is_sign_in = if comes_first {
        lines[user].order.verb == Verb::Enter && (leads_on(lines[end]) || lines[end].order.verb == Verb::Click)
    } else {
        lines[user].is(Verb::Enter, &USER_FIELDS) && leads_on(lines[end])
    };
    if is_sign_in && !lines[user].types_secret() {
        lines[start - usize::from(is_opened)..=end].iter_mut().for_each(|line| line.role = Role::Dropped);
        lines[user].role = Role::SignsIn;
    }
    Some(())
}

/// The click before it goes only if it looks like a menu: it may as well be the scenario's last `Save`.
fn mark_sign_out(lines: &mut [&mut Reading], at: usize) {
    lines[at].role = Role::Dropped;
    let confirms = |line: &Reading| line.is(Verb::Click, &CONFIRMATIONS) || line.is(Verb::Click, &SIGN_OUTS);
    if let Some(next) = lines.get_mut(at + 1).filter(|line| confirms(line)) {
        next.role = Role::Dropped;
    }
    if let Some(menu) = lines[..at].last_mut().filter(|line| line.is(Verb::Click, &MENUS)) {
        menu.role = Role::Dropped;
    }
}
