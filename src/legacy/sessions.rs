//! Finds where a scenario signs in and out, and which of its lines run only under a condition.

use super::feature::Line;
use super::labels::{KINDS, Label};
use super::names::words;
use super::secrets::types_secret;
use super::verbs::{self, Order, Verb};

const USER_FIELDS: [&str; 8] = ["user", "username", "userid", "login", "logon", "email", "signin", "loginid"];
const SIGN_INS: [&str; 4] = ["signin", "signon", "login", "logon"];
/// Other secrets, such as a PIN, are asked for by many forms.
const PASSWORDS: [&str; 6] = ["password", "pass", "passwd", "pwd", "pswd", "pw"];
/// What leads from one page of a sign-in to the next, and from one page of any other form as well.
const ONWARDS: [&str; 6] = ["next", "continue", "verify", "submit", "ok", "go"];
/// What ends a form that is no sign-in, though it has a name and a password.
const KEEPS: [&str; 8] = ["save", "create", "add", "update", "change", "reset", "apply", "register"];
/// "Sign off" is not among them, because that is how work is approved.
const SIGN_OUTS: [&str; 3] = ["signout", "logout", "logoff"];
const MENUS: [&str; 10] =
    ["setting", "settings", "action", "actions", "menu", "user", "profile", "account", "avatar", "usermenu"];
const CONFIRMATIONS: [&str; 4] = ["confirm", "confirmation", "yes", "ok"];
/// Words that say only where a control is.
const PLACES: [&str; 11] =
    ["and", "my", "the", "app", "application", "global", "header", "top", "home", "oracle", "fusion"];
/// A sign-in is a handful of lines, so the search for its start need not go far.
const LONGEST_SIGN_IN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Step,
    Conditional,
    /// Types the user's name, and so starts a part.
    NamesUser,
    /// Any other line of signing in.
    SignsIn,
    SignsOut,
}

/// A line with all that is known of it.
pub(crate) struct Reading<'a> {
    pub line: &'a Line,
    pub order: Order<'a>,
    pub locator: &'a str,
    pub role: Role,
}

impl Reading<'_> {
    pub(crate) fn label(&self) -> Label {
        match self.order.object {
            "" => Label { text: self.order.value.to_owned(), is_partial: false, is_inferred: false },
            object => Label::of(object, self.locator),
        }
    }

    pub(crate) fn types_secret(&self) -> bool {
        types_secret(&self.order, self.locator)
    }

    pub(crate) fn presses(&self, key: &str) -> bool {
        self.order.key().is_some_and(|own| own == key)
    }

    /// Whether a click that stays a step has the words of a sign-out in its name.
    pub(crate) fn may_sign_out(&self) -> bool {
        self.mentions(Verb::Click, &SIGN_OUTS) || self.is_only(&[&["signoff"]])
    }

    /// The words of the object's name and of its label, without those that only say what or where it is.
    fn names(&self) -> [Vec<String>; 2] {
        [self.order.object, &self.label().text].map(|name| {
            let mut words = words(&name.replace(char::is_numeric, " "));
            words.retain(|word| !KINDS.contains(&word.as_str()) && !PLACES.contains(&word.as_str()));
            words
        })
    }

    /// Whether a name has one of the terms as a word, or as two. `Catalog Outline` has no `logout`.
    fn mentions(&self, verb: Verb, terms: &[&str]) -> bool {
        let has_term = |words: &[String]| (0..words.len()).any(|at| term_length(&words[at..], &[terms]).is_some());
        self.order.verb == verb && self.names().iter().any(|words| has_term(words))
    }

    /// Whether it is a click, with a name that is made of these terms alone.
    fn is_only(&self, terms: &[&[&str]]) -> bool {
        self.order.verb == Verb::Click && self.names().iter().any(|words| is_made_of(words, terms))
    }

    fn signs_out(&self) -> bool {
        // A label that was read from the page outweighs the object's name: `Sign Out Equipment` may be `SignOut`.
        let says_more = |words: &[String]| term_length(words, &[&SIGN_OUTS]).is_some() && !is_sign_out(words);
        let names = self.names();
        self.order.verb == Verb::Click && names.iter().any(|words| is_sign_out(words)) && !says_more(&names[1])
    }
}

/// A menu's name may only come first: `Settings Logout` signs out, and `Logout Settings` opens a page.
fn is_sign_out(mut words: &[String]) -> bool {
    while let Some(length) = term_length(words, &[&MENUS, &CONFIRMATIONS]) {
        words = &words[length..];
    }
    is_made_of(words, &[&SIGN_OUTS, &CONFIRMATIONS])
}

/// How many of the first words spell one of the terms.
fn term_length(words: &[String], terms: &[&[&str]]) -> Option<usize> {
    let is_term = |word: String| terms.iter().any(|terms| terms.contains(&word.as_str()));
    [2, 1].into_iter().find(|&length| words.get(..length).is_some_and(|first| is_term(first.concat())))
}

fn is_made_of(mut words: &[String], terms: &[&[&str]]) -> bool {
    while let Some(length) = term_length(words, terms) {
        words = &words[length..];
        if words.is_empty() {
            return true;
        }
    }
    false
}

pub(crate) fn read<'a>(lines: &'a [Line], locator: impl Fn(&str) -> &'a str) -> Vec<Reading<'a>> {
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
        } else if active[at].role == Role::Step && active[at].signs_out() {
            mark_sign_out(&mut active, at);
        }
    }
    readings
}

/// A form that creates a user also has a name and a password, so a sign-in must end with a click that says so. Only
/// if it comes first in its session may it end with Enter or a button such as `Next`.
fn mark_sign_in(lines: &mut [&mut Reading], password: usize) -> Option<()> {
    let is_fiddling = |line: &Reading| {
        line.order.verb == Verb::Clear
            || line.presses("Tab")
            || (line.order.verb == Verb::Click && line.order.object == lines[password].order.object)
    };
    let signs_in = |line: &Reading| line.presses("Enter") || line.mentions(Verb::Click, &SIGN_INS);
    let leads_on = |line: &Reading| signs_in(line) || line.is_only(&[&ONWARDS]);
    let mut before = (0..password).rev().take(LONGEST_SIGN_IN);
    let user = before.find(|&at| !is_fiddling(lines[at]) && !leads_on(lines[at]))?;
    let end = (password + 1..lines.len()).take(LONGEST_SIGN_IN).find(|&at| !is_fiddling(lines[at]))?;
    let prepares = |&at: &usize| lines[at].role == Role::Step && lines[at].order.object == lines[user].order.object;
    let start = (0..user).rev().take(LONGEST_SIGN_IN).take_while(prepares).last().unwrap_or(user);
    let previous = start.checked_sub(1).map(|at| &lines[at]);
    let is_opened = previous.is_some_and(|line| line.order.verb == Verb::Open);
    let ends_session = |line: &Reading| line.order.verb == Verb::CloseBrowser || line.role == Role::SignsOut;
    let comes_first = is_opened || previous.is_none_or(|line| ends_session(line));
    let (names_user, last) = (lines[user].mentions(Verb::Enter, &USER_FIELDS), &lines[end]);
    let has_password = lines[password].mentions(Verb::Enter, &PASSWORDS);
    let says_so = last.is_only(&[&SIGN_INS]) || (has_password && last.mentions(Verb::Click, &SIGN_INS));
    let is_sign_in = match (comes_first, names_user) {
        _ if last.mentions(Verb::Click, &KEEPS) => false,
        (true, true) => says_so || (has_password && leads_on(last)),
        (true, false) => lines[user].order.verb == Verb::Enter && says_so,
        (false, true) => says_so,
        (false, false) => false,
    };
    if is_sign_in && !lines[user].types_secret() {
        lines[start - usize::from(is_opened)..=end].iter_mut().for_each(|line| line.role = Role::SignsIn);
        lines[user].role = Role::NamesUser;
    }
    Some(())
}

/// A neighbour goes with it only if its whole name is a menu's or a confirmation's: it may as well be a last `Save`.
fn mark_sign_out(lines: &mut [&mut Reading], at: usize) {
    lines[at].role = Role::SignsOut;
    if let Some(next) = lines.get_mut(at + 1).filter(|line| line.is_only(&[&CONFIRMATIONS])) {
        next.role = Role::SignsOut;
    }
    if let Some(menu) = lines[..at].last_mut().filter(|line| line.role == Role::Step && line.is_only(&[&MENUS])) {
        menu.role = Role::SignsOut;
    }
}
