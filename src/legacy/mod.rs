//! Turns a legacy platform's export into blueprints.
