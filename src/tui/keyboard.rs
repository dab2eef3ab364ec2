//! Reads the keyboard. The Windows console sends a paste as keys, and an Alt code as the release of a key.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tokio::sync::mpsc;

/// No hand presses two keys this close together, and a held key repeats more slowly.
const PASTED_WITHIN: Duration = Duration::from_millis(8);
/// A long paste comes in pieces.
const BETWEEN_PIECES: Duration = Duration::from_millis(100);

/// On a thread of its own, because crossterm's read never returns from a terminal that has been closed.
pub(crate) fn read(keyboard: &mpsc::UnboundedSender<Event>) -> io::Result<()> {
    let mut held = HeldKeys::default();
    let mut next = |wait| loop {
        if !event::poll(wait)? {
            return Ok(None);
        } else if let Some(event) = held.without_release(event::read()?) {
            return Ok(Some(event));
        }
    };
    while !keyboard.is_closed() {
        let Some(first) = next(Duration::from_millis(500))? else { continue };
        let events = if cfg!(windows) { with_paste(first, &mut next)? } else { vec![first] };
        events.into_iter().for_each(|event| drop(keyboard.send(event)));
    }
    Ok(())
}

/// Two or more characters that arrive together become one paste, whose letters are never commands.
fn with_paste(first: Event, mut next: impl FnMut(Duration) -> io::Result<Option<Event>>) -> io::Result<Vec<Event>> {
    let Some(letter) = typed(&first) else { return Ok(vec![first]) };
    let (mut text, mut others, mut is_paste) = (String::from(letter), Vec::new(), false);
    while let Some(event) = next(if is_paste { BETWEEN_PIECES } else { PASTED_WITHIN })? {
        match typed(&event) {
            Some(letter) => {
                text.push(letter);
                is_paste = true;
            }
            None => others.push(event),
        }
    }
    others.insert(0, if is_paste { Event::Paste(text) } else { first });
    Ok(others)
}

/// AltGr comes as Ctrl with Alt, and a pasted line feed as Ctrl with Enter.
fn typed(event: &Event) -> Option<char> {
    let Event::Key(KeyEvent { code, modifiers, .. }) = event else { return None };
    match code {
        KeyCode::Char(letter) if modifiers.contains(KeyModifiers::CONTROL) == modifiers.contains(KeyModifiers::ALT) => {
            Some(*letter)
        }
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[derive(Default)]
struct HeldKeys(Vec<char>);

impl HeldKeys {
    /// A character that is released without having been pressed is an Alt code, and counts as pressed.
    fn without_release(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        match (key.code, key.kind) {
            (KeyCode::Char(letter), KeyEventKind::Release) => {
                // Shift may have been let go first, so that the release has another character than the press.
                let pressed = self.0.iter().position(|held| *held == letter).or(self.0.len().checked_sub(1));
                let is_alt_code = pressed.map(|at| self.0.remove(at)).is_none() && !letter.is_ascii();
                is_alt_code.then(|| Event::Key(KeyCode::Char(letter).into()))
            }
            (_, KeyEventKind::Release) => None,
            (KeyCode::Char(letter), _) if !self.0.contains(&letter) => {
                self.0.push(letter);
                Some(event)
            }
            _ => Some(event),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(letter: char, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind))
    }

    /// The first letter, and each later one with the milliseconds before it.
    fn heard(first: char, later: &[(u64, char)]) -> Vec<Event> {
        let mut later = later.iter();
        let next = |wait| {
            let in_time = later.next().filter(|(gap, _)| Duration::from_millis(*gap) <= wait);
            Ok(in_time.map(|(_, letter)| key(*letter, KeyEventKind::Press)))
        };
        with_paste(key(first, KeyEventKind::Press), next).unwrap()
    }

    #[test]
    fn letters_that_arrive_together_are_a_paste_and_typed_ones_are_keys() {
        assert_eq!(heard('a', &[(0, 'b'), (60, 'a')]), [Event::Paste("aba".into())]);
        assert_eq!(heard('j', &[(30, 'j')]), [key('j', KeyEventKind::Press)]);
    }

    #[test]
    fn an_alt_code_is_typed_once_and_so_is_an_ordinary_key() {
        use KeyEventKind::{Press, Release};
        let mut held = HeldKeys::default();
        let events = [('a', Release), ('2', Press), ('é', Release), ('ñ', Press), ('ñ', Release), ('€', Release)];
        let kept: Vec<_> =
            events.into_iter().filter_map(|(letter, kind)| held.without_release(key(letter, kind))).collect();
        assert_eq!(kept, ['2', 'ñ', '€'].map(|letter| key(letter, Press)));
    }
}
