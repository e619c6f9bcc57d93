//! `playaid joust`.
