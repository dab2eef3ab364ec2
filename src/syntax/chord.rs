//! Keys and chords in Playwright's spelling, on a US keyboard.

use chromiumoxide::keys::{KeyDefinition, USKEYBOARD_LAYOUT};

const ALT: i64 = 1;
const CONTROL: i64 = 2;
const META: i64 = 4;
const SHIFT: i64 = 8;

/// The characters of a key without Shift and with it.
const UNSHIFTED: &str = "`1234567890-=[]\\;',./";
const SHIFTED: &str = "~!@#$%^&*()_+{}|:\"<>?";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Key {
    pub name: String,
    pub code: String,
    pub number: i64,
}

impl Key {
    fn defined(definition: &KeyDefinition) -> Self {
        Self { name: definition.key.to_owned(), code: definition.code.to_owned(), number: definition.key_code }
    }

    fn typing(character: char) -> Self {
        let name = character.to_string();
        let unshifted = SHIFTED.find(character).map_or(name.as_str(), |at| &UNSHIFTED[at..=at]);
        let on_main_block = |key: &&KeyDefinition| key.key == unshifted && !key.code.starts_with("Numpad");
        let found = USKEYBOARD_LAYOUT.iter().find(on_main_block);
        let (code, number) = found.map_or(("", 0), |key| (key.code, key.key_code));
        Self { name, code: code.to_owned(), number }
    }

    fn named(name: &str) -> Option<Self> {
        if let [character] = name.chars().collect::<Vec<_>>()[..] {
            return Some(Self::typing(character));
        }
        let name = match name.to_lowercase().as_str() {
            "controlormeta" if cfg!(target_os = "macos") => "Meta",
            "controlormeta" | "ctrl" => "Control",
            "cmd" | "command" => "Meta",
            "esc" => "Escape",
            "return" => "Enter",
            "del" => "Delete",
            _ => name,
        };
        let find = |is_it: &dyn Fn(&KeyDefinition) -> bool| USKEYBOARD_LAYOUT.iter().find(|key| is_it(key));
        find(&|key| key.code.eq_ignore_ascii_case(name) && key.key != "\r" && key.key != "\n")
            .or_else(|| find(&|key| key.key.eq_ignore_ascii_case(name)))
            .map(Self::defined)
    }

    pub(crate) fn modifier_bit(&self) -> i64 {
        match self.name.as_str() {
            "Alt" => ALT,
            "Control" => CONTROL,
            "Meta" => META,
            "Shift" => SHIFT,
            _ => 0,
        }
    }
}

/// A key, pressed while others are held.
#[derive(Clone, Debug, PartialEq)]
pub struct Chord {
    pub(crate) held: Vec<Key>,
    pub(crate) key: Key,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no key \"{0}\". Keys are spelt like Enter, Tab, ArrowDown, F5 or Control+A")]
pub struct UnknownKey(String);

impl Chord {
    pub fn parse(spelling: &str) -> Result<Self, UnknownKey> {
        let (held, last) = match spelling.strip_suffix('+') {
            Some(rest) if rest.is_empty() || rest.ends_with('+') => (rest, "+"),
            _ => spelling.rsplit_once('+').unwrap_or(("", spelling)),
        };
        let key = |name: &str| {
            let name = if name == " " { name } else { name.trim() };
            Key::named(name).ok_or_else(|| UnknownKey(name.to_owned()))
        };
        let held = held.split('+').filter(|name| !name.is_empty()).map(key).collect::<Result<Vec<_>, _>>()?;
        let mut key = key(last)?;
        // The A of Control+A names a key, not a capital.
        if key.code.starts_with("Key") && !held.is_empty() {
            let shifted = held.iter().any(|held| held.modifier_bit() == SHIFT);
            key.name = if shifted { key.name.to_uppercase() } else { key.name.to_lowercase() };
        }
        Ok(Self { held, key })
    }

    pub(crate) fn typing(character: char) -> Self {
        Self { held: Vec::new(), key: Key::typing(character) }
    }

    fn modifiers(&self) -> i64 {
        self.held.iter().fold(0, |all, key| all | key.modifier_bit())
    }

    /// Masks that go by key numbers need to be told of the Shift in a capital or a symbol.
    pub(crate) fn implied_modifiers(&self) -> i64 {
        let shifted = |character: char| character.is_ascii_uppercase() || SHIFTED.contains(character);
        if self.key.name.len() == 1 && self.key.name.starts_with(shifted) { SHIFT } else { 0 }
    }

    /// What it types.
    pub(crate) fn text(&self) -> Option<String> {
        match self.key.name.as_str() {
            _ if self.modifiers() & !SHIFT != 0 => None,
            "Enter" => Some("\r".into()),
            name => (name.chars().count() == 1).then(|| name.to_owned()),
        }
    }

    /// On macOS these belong to the menu bar, which the protocol's keys do not reach.
    pub(crate) fn editing_command(&self) -> Option<&'static str> {
        let by_menu = cfg!(target_os = "macos") && matches!(self.modifiers(), CONTROL | META);
        let commands = [("a", "selectAll"), ("c", "copy"), ("x", "cut"), ("v", "paste"), ("z", "undo")];
        commands.iter().find(|(key, _)| by_menu && *key == self.key.name).map(|(_, command)| *command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(spelling: &str) -> (Vec<String>, String, i64, Option<String>) {
        let chord = Chord::parse(spelling).unwrap();
        (
            chord.held.iter().map(|key| key.name.clone()).collect(),
            chord.key.name.clone(),
            chord.key.number,
            chord.text(),
        )
    }

    #[test]
    fn chords_are_read_in_playwrights_spelling() {
        assert_eq!(parsed("Control+A"), (vec!["Control".into()], "a".into(), 65, None));
        assert_eq!(parsed("shift+tab"), (vec!["Shift".into()], "Tab".into(), 9, None));
        assert_eq!(parsed("Control++"), (vec!["Control".into()], "+".into(), 187, None));
        assert_eq!(parsed("Enter"), (vec![], "Enter".into(), 13, Some("\r".into())));
        assert_eq!(parsed("Space"), (vec![], " ".into(), 32, Some(" ".into())));
        assert_eq!(parsed("ArrowDown"), (vec![], "ArrowDown".into(), 40, None));
        assert_eq!(parsed("7"), (vec![], "7".into(), 55, Some("7".into())));
        assert_eq!(parsed("é"), (vec![], "é".into(), 0, Some("é".into())));
    }

    #[test]
    fn an_unknown_key_is_named() {
        assert!(Chord::parse("Control+Banana").unwrap_err().to_string().contains("no key \"Banana\""));
    }
}
