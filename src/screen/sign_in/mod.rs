//! Tells a sign-in form by what it looks like: what it asks for, what its buttons say, and what else can be reached.

mod words;

use self::words::*;
use super::Screen;
use super::label::{as_label, is_among};
use super::node::Node;
use super::snapshot::{ElementId, Kind, Marking, Role};

/// A user's name, a password, and a database or a company.
const MOST_SIGN_IN_FIELDS: usize = 3;
/// With a list and some boxes.
const MOST_FIELDS_OF_ANY_KIND: usize = 6;
/// With more to type in than this, the page is at work. A code may have a box for each of eight digits.
const MOST_FIELDS_IN_REACH: usize = 8;
/// A sign-in page has its form, and a few links for help and for legal notices.
const MOST_CONTROLS_WHEN_BARE: usize = 14;
const MOST_CONTROLS_AT_A_GATE: usize = 6;
const LONGEST_OFFER: usize = 80;

/// What makes a document look like a sign-in, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SignInSign {
    /// It asks for a new password and nothing else, as a sign-in may at its end.
    NewPassword,
    /// There is nothing to do but press "Sign in".
    Gate,
    /// A short form asks for a password or a code.
    Field,
    /// Such a form, or one for a user's name, is all that the page has.
    Alone,
    /// Such a form speaks of a forgotten password, or of a session that has ended.
    Reminder,
    /// A short form's button or title says "Sign in" or the like.
    Offer,
}

/// A form that is short enough to be a sign-in's.
#[derive(Clone, Debug, PartialEq)]
pub struct FormUsed {
    /// Its document, and its piece there.
    pub id: (String, ElementId),
    /// The control is a field for a user's name, with little else in reach.
    pub asks_who: bool,
}

#[derive(PartialEq)]
enum Purpose {
    SignIn,
    GoOn,
    OwnWork,
    Unknown,
}

/// A screen, with the workspace's words for signing in and out in lower case.
pub(crate) struct SignInReader<'a> {
    screen: &'a Screen,
    sign_in_words: Vec<String>,
    sign_out_words: Vec<String>,
    /// The boxes of one line that are in reach, up to one too many.
    fields: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    fn words_on_it(self) -> String {
        Some(as_label(&self.shown_text()))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| self.name_of_field())
            .to_lowercase()
    }

    fn is_secret(self) -> bool {
        self.takes_text() && self.value().is_none()
    }

    fn is_named_by(self, words: &super::pattern::Words) -> bool {
        let given = self.state().into_iter().flat_map(|it| it.input_name.iter().chain(&it.autocomplete));
        given.chain([&self.name_of_field()]).any(|name| words.are_in(name))
    }

    /// Its form or its dialog, or else the least that holds it with a button.
    fn form(self) -> Self {
        let is_worded = |it: Self| {
            it.is_a(Kind::Button)
                && it.worded_phrases().next().map_or(it.value().is_some(), |words| !EYE.are_in(words.text()))
        };
        let marked =
            [Marking::Dialog, Marking::Form].into_iter().find_map(|mark| self.upwards().find(|it| it.has(mark)));
        marked.or_else(|| self.upwards().find(|it| it.descendants().any(is_worded))).unwrap_or(self.screen.root())
    }
}

impl<'a> SignInReader<'a> {
    pub(crate) fn new(screen: &'a Screen, (sign_in_words, sign_out_words): (Vec<String>, Vec<String>)) -> Self {
        let is_box = |node: &Node| !node.is_behind && node.state().is_some_and(|it| it.is_input && it.takes_text);
        Self {
            screen,
            sign_in_words,
            sign_out_words,
            fields: screen.root().all().filter(is_box).take(MOST_FIELDS_IN_REACH + 1).collect(),
        }
    }

    fn controls(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.screen.root().all().filter(|node| node.is_declared_control())
    }

    fn has(&self, mark: Marking) -> bool {
        self.screen.root().all().any(|node| node.has(mark))
    }

    fn is_bare_page(&self) -> bool {
        self.controls().nth(MOST_CONTROLS_WHEN_BARE).is_none() && !self.has(Marking::Navigation)
    }

    /// Whether nothing but that form is there to be used.
    fn is_in_front(&self, form: Node) -> bool {
        self.is_bare_page()
            || form.has(Marking::Dialog)
            || self.controls().take(MOST_CONTROLS_WHEN_BARE + 1).any(|it| it.is_behind)
    }

    /// "Sign in to Acme" and "Member login" offer it. "Login history" and "Add login" do not.
    fn offers_sign_in(&self, text: &str) -> bool {
        let is_offer = |words: &String| {
            is_among(words, text) && text.split_once(words.as_str()).is_some_and(|(_, rest)| AFTER_OFFER.are_in(rest))
        };
        text.len() < LONGEST_OFFER && self.sign_in_words.iter().any(is_offer) && !OWN_WORK.are_in(text)
    }

    /// A form's own "Sign out", as on a lock screen, does not count. "Sign off" is as often an approval.
    fn can_sign_out(&self, form: Option<Node>) -> bool {
        let says_so = |words: String| words != "sign off" && self.sign_out_words.contains(&words);
        let mut controls = self.controls().filter(|it| it.is_pressable() && !it.is_behind && !it.is_large());
        controls.any(|it| !form.is_some_and(|form| form.holds(it)) && says_so(it.words_on_it()))
    }

    /// What a form's buttons and titles say that it is for.
    fn purpose_of(&self, form: Node) -> Purpose {
        let said = |part: Node, is_one: fn(Node) -> bool| -> Vec<_> {
            part.descendants()
                .filter(|it| is_one(*it) && !it.is_behind && !it.is_in_header())
                .take(20)
                .map(Node::words_on_it)
                .collect()
        };
        let buttons = said(form, |it| it.is_a(Kind::Button));
        // Some forms are sent by a link.
        let links = if buttons.is_empty() { said(form, |it| it.is_a(Kind::Link)) } else { Vec::new() };
        let titles = said(if self.is_bare_page() { self.screen.root() } else { form }, |it| {
            it.is(Role::Heading) || it.is(Role::Caption)
        });
        let goes_on = buttons.iter().any(|text| GO_ON.are_in(text));
        match () {
            () if buttons.iter().chain(&links).any(|text| self.offers_sign_in(text)) => Purpose::SignIn,
            () if !goes_on && buttons.iter().any(|text| OWN_WORK.are_in(text)) => Purpose::OwnWork,
            () if titles.iter().any(|text| self.offers_sign_in(text)) => Purpose::SignIn,
            () if titles.iter().any(|text| OWN_WORK.are_in(text)) => Purpose::OwnWork,
            () if goes_on => Purpose::GoOn,
            () => Purpose::Unknown,
        }
    }

    fn sign_of_form(&self, form: Node) -> Option<SignInSign> {
        let fields: Vec<_> = self.fields.iter().copied().filter(|field| form.holds(*field)).collect();
        let passwords: Vec<_> = fields.iter().filter(|field| field.is_secret()).collect();
        let is_code = match fields[..] {
            [only] => only.is_named_by(&ONE_TIME_CODE),
            _ => fields.len() > 3 && fields.iter().all(|field| field.has(Marking::TakesOneLetter)),
        };
        let (purpose, is_in_front) = (self.purpose_of(form), self.is_in_front(form));
        let is_long =
            fields.len() > MOST_SIGN_IN_FIELDS && !is_code && !(passwords.len() == 1 && purpose == Purpose::SignIn);
        let asks = is_code
            || !passwords.is_empty()
            || (is_in_front && purpose == Purpose::SignIn)
            || fields.iter().any(|it| it.is_named_by(&USER_NAME));
        let is_alone =
            self.fields.len() == fields.len() && !self.has(Marking::Navigation) && !self.has(Marking::Dialog);
        let is_new = passwords.iter().any(|it| NEW_PASSWORD.are_in(&it.name_of_field()))
            || (passwords.len() > 1 && purpose != Purpose::SignIn);
        match purpose {
            _ if is_long || !asks || self.can_sign_out(Some(form)) => None,
            _ if is_new && !is_code => is_in_front.then_some(SignInSign::NewPassword),
            Purpose::SignIn => Some(SignInSign::Offer),
            Purpose::OwnWork => None,
            _ if passwords.is_empty() && !is_code => {
                (fields.len() == 1 && purpose == Purpose::GoOn && is_alone && self.is_bare_page())
                    .then_some(SignInSign::Alone)
            }
            _ if is_in_front && REMINDER.are_in(&form.shown_text().chars().take(1000).collect::<String>()) => {
                Some(SignInSign::Reminder)
            }
            _ if is_alone && if is_code { self.is_bare_page() } else { fields.len() < MOST_SIGN_IN_FIELDS } => {
                Some(SignInSign::Alone)
            }
            _ => (!passwords.is_empty() || is_in_front).then_some(SignInSign::Field),
        }
    }

    /// A page with nothing to do but press "Sign in".
    fn is_gate(&self) -> bool {
        self.controls().nth(MOST_CONTROLS_AT_A_GATE).is_none()
            && !self.has(Marking::Navigation)
            && !self.controls().any(Node::is_field)
            && self.controls().any(|it| self.offers_sign_in(&it.words_on_it()) && !it.is_in(Marking::Margin))
            && !self.can_sign_out(None)
    }

    /// The strongest that the document shows.
    pub(crate) fn sign(&self) -> Option<SignInSign> {
        let mut forms: Vec<_> = self
            .fields
            .iter()
            .filter(|_| self.fields.len() <= MOST_FIELDS_IN_REACH)
            .map(|field| field.form())
            .collect();
        forms.dedup();
        let is_declared = self.screen.root().all().any(|it| it.has(Marking::SignInField) && !it.is_behind);
        let is_offer = || forms.iter().any(|form| self.purpose_of(*form) == Purpose::SignIn);
        let declared = is_declared.then(|| if is_offer() { SignInSign::Offer } else { SignInSign::Field });
        let gate = self.is_gate().then_some(SignInSign::Gate);
        forms.iter().filter_map(|form| self.sign_of_form(*form)).chain(declared).chain(gate).max()
    }

    /// Whether the document is little but a shell for its frames.
    pub(crate) fn is_shell(&self) -> bool {
        self.fields.is_empty() && self.is_bare_page()
    }

    /// Whether a page that shows no sign-in form could still be, or lead to, one.
    pub(crate) fn might_ask(&self) -> bool {
        let fields: Vec<_> =
            self.fields.iter().filter(|it| !it.has(Marking::Search) && !it.is_named_by(&SEARCH)).collect();
        let has_short_form =
            fields.len() <= MOST_SIGN_IN_FIELDS && fields.first().is_some_and(|it| self.is_in_front(it.form()));
        let has_offer =
            || self.controls().any(|it| !it.is_behind && !it.is_large() && self.offers_sign_in(&it.words_on_it()));
        !self.can_sign_out(None)
            && (has_short_form || (self.is_bare_page() && self.controls().next().is_some()) || has_offer())
    }

    /// The form that a person has used a control in, if it may prove to be the first page of a sign-in.
    pub(crate) fn form_used(&self, control: ElementId) -> Option<FormUsed> {
        let control = self.screen.with_id(control)?;
        let form =
            Some(control.form()).filter(|form| (1..=MOST_FIELDS_OF_ANY_KIND).contains(&form.fields().count()))?;
        let asks_who = control.is_field()
            && (control.is_named_by(&USER_NAME) || control.is_named_by(&EMAIL))
            && self.fields.len() <= MOST_SIGN_IN_FIELDS
            && self.is_in_front(form)
            && self.purpose_of(form) != Purpose::OwnWork;
        Some(FormUsed { id: (self.screen.document.clone(), form.id), asks_who })
    }
}

impl Screen {
    pub(crate) fn has_in_reach(&self, FormUsed { id: (document, id), .. }: &FormUsed) -> bool {
        *document == self.document && self.with_id(*id).is_some_and(|form| !form.is_behind)
    }
}
