//! The command's decoder, for the playground. Its tables are large, so it is loaded on demand.

// Depending on the whole crate would bring all of the core's exports along.
#[path = "../src/text/decoding.rs"]
pub mod decoding;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    decoding::decode(bytes).text.into_owned()
}
