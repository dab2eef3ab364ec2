//! What lies over the page: a menu that the last action opened, or a dialog that shuts the rest off.

use super::Screen;
use super::node::Node;
use super::snapshot::Marking;

/// A layer that covers more of the window than this is the page.
const LARGEST_SHARE: f32 = 0.5;
const LONGEST_TITLE: usize = 60;

impl Node<'_> {
    pub(super) fn share_of_window(self) -> f32 {
        let window = self.screen.root().rect;
        self.rect.overlap_across(window) * self.rect.overlap_down(window) / window.width() / window.height()
    }

    /// Whether all that it shows has come since the action began.
    pub(super) fn is_all_new(self) -> bool {
        self.all().all(|node| node.is_new || !node.is_content())
    }

    pub(super) fn is_in_opened_layer(self) -> bool {
        let path: Vec<_> = self.upwards().take_while(|node| node.is_all_new()).collect();
        // A list may lay its own input over its box.
        let is_layer = |node: &&Node| node.has(Marking::Floats) && !node.state().is_some_and(|it| it.is_input);
        let Some(layer) = path.iter().rfind(is_layer) else { return false };

        let is_raised = |node: &Node| {
            [Marking::Shadow, Marking::LineBeside, Marking::Dialog, Marking::Menu].into_iter().any(|it| node.has(it))
        };
        let is_notice = |node: Node| {
            node.has(Marking::Notice) || (node.has(Marking::Tooltip) && !node.all().any(Node::is_declared_control))
        };
        layer.share_of_window() < LARGEST_SHARE
            && layer.all().any(|it| it.is_content() || it.has(Marking::Picture))
            && path.iter().any(is_raised)
            && !path.iter().any(|node| node.has(Marking::Toast))
            && !self.upwards().any(is_notice)
    }
}

impl Screen {
    /// What shuts the page off, in words.
    pub(super) fn barrier(&self) -> String {
        let is_dialog = |node: &Node| node.has(Marking::Dialog) && !node.is_behind;
        let dialog = self.root().all().filter(is_dialog).last().unwrap_or(self.root());
        let title = dialog.worded_phrases().find(|it| !it.first().is_behind && it.first().is_in(Marking::Floats));
        title.map_or("an overlay".to_owned(), |title| {
            format!("the dialog \"{}\"", title.text().chars().take(LONGEST_TITLE).collect::<String>())
        })
    }
}
