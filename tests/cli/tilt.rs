//! `playaid tilt`.
