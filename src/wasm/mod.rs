//! The only Rust that knows JavaScript. Plain data and typed arrays cross here.
//!
//! `www/api` has already checked that numbers are whole and in range.

mod answers;
#[cfg(feature = "playground")]
mod clinic;
mod play;
mod puzzles;
mod reading;
mod timeline;
#[cfg(feature = "playground")]
mod tools;
mod tours;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::budget::clock::{now, timed};
use crate::error::{Error, ErrorKind, Fault, Place};

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

/// What is thrown for bad input.
#[derive(Serialize, Tsify)]
struct Refusal {
    kind: ErrorKind,
    message: String,
    fault: Fault,
    case: Option<u32>,
    place: Option<Place>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (kind, message) = (error.kind(), error.to_string());
        to_js(&Refusal { kind, message, fault: error.fault, case: error.case, place: error.place })
    }
}
