//! Turns Rust values into JavaScript's.

use js_sys::Uint8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

pub fn to_bytes(flags: &[bool]) -> Uint8Array {
    let bytes: Vec<u8> = flags.iter().map(|&flag| flag.into()).collect();
    bytes[..].into()
}
