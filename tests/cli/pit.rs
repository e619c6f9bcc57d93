//! `playaid pit`.
