//! `playaid retinue`.
