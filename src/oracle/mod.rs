//! All that is particular to Oracle Fusion, as data that a workspace can extend.
