//! `playaid village`.
