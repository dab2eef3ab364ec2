//! The front door of plain lines.
