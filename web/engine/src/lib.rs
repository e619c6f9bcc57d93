//! playaid's door, for a browser's worker.

use playaid::engine::{self, Request};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Layout is millions of small allocations, which this allocator makes faster than the usual one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const PLAIN: Serializer =
    Serializer::new().serialize_maps_as_objects(true).serialize_missing_as_null(true);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// After a panic, which throws, it must be replaced with a new instance of the module.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(engine::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
        Self::default()
    }

    /// Takes a `Request` and gives a `Response`, as plain objects. One that is no request is refused.
    pub fn answer(&mut self, request: JsValue) -> Result<JsValue, JsValue> {
        let response = match serde_wasm_bindgen::from_value::<Request>(request) {
            Ok(request) => self.0.answer(&request),
            Err(error) => {
                engine::Response::unreadable(error.to_string().trim_start_matches("Error: "))
            }
        };
        Ok(response.serialize(&PLAIN)?)
    }
}
