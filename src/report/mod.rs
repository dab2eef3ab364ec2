//! Turns journals into documents.
