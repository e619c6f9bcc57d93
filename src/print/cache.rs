//! Remembers laid-out parts for as long as a result holds them, and bounds Typst's own cache.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use typst_layout::PagedDocument;

use crate::fault::Result;

/// Typst caches several times as much as its pages hold, and without the cache it only has to redo
/// some layout. After so many pages, it forgets what the last two such stretches did not use.
const PAGES_BETWEEN_EVICTIONS: usize = if cfg!(target_family = "wasm") { 8 } else { 24 };

#[derive(Default)]
pub struct Cache(Mutex<State>);

#[derive(Default)]
struct State {
    runs: HashMap<u128, Weak<PagedDocument>>,
    pages_since_eviction: usize,
}

impl Cache {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find_or(
        &self,
        fingerprint: u128,
        lay_out: impl FnOnce() -> Result<PagedDocument>,
    ) -> Result<Arc<PagedDocument>> {
        if let Some(run) = self.state().runs.get(&fingerprint).and_then(Weak::upgrade) {
            return Ok(run);
        }
        let run = Arc::new(lay_out()?);
        let mut state = self.state();
        state.runs.retain(|_, run| run.strong_count() > 0);
        state.runs.insert(fingerprint, Arc::downgrade(&run));
        state.pages_since_eviction += run.pages().len();
        if state.pages_since_eviction >= PAGES_BETWEEN_EVICTIONS {
            state.pages_since_eviction = 0;
            drop(state);
            typst::comemo::evict(1);
        }
        Ok(run)
    }
}
