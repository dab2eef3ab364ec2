//! The workspace's folders, its settings and the production guard.
