//! The text reader.

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::error::Error;
use crate::puzzles::maze::text::{self, Form};
use crate::text::Note;

#[derive(Serialize, Tsify)]
struct PackedCases {
    /// Six numbers a case: rows, columns, steps, start, door, and its offset in `walls`.
    #[serde(with = "preserve")]
    heads: Uint32Array,
    #[serde(with = "preserve")]
    walls: Uint8Array,
    notes: Vec<Note>,
    bare: bool,
}

#[wasm_bindgen(js_name = readMazes, unchecked_return_type = "PackedCases")]
pub fn read_mazes(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "'judge' | 'any' | 'one'")] form: &str,
) -> Result<JsValue, Error> {
    let form = match form {
        "judge" => Form::Judge,
        "any" => Form::Any,
        _ => Form::One,
    };
    let cases = text::read(text, form)?;
    let mut heads = Vec::with_capacity(6 * cases.heads.len());
    let mut offset = 0;
    for head in cases.heads {
        heads.extend([head.size.rows, head.size.cols, head.steps, head.start, head.door, offset]);
        offset += head.size.area() as u32;
    }
    let walls: Vec<u8> = cases.walls.into_iter().map(u8::from).collect();
    let (heads, walls) = (heads[..].into(), walls[..].into());
    Ok(to_js(&PackedCases { heads, walls, notes: cases.notes, bare: cases.bare }))
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Result<String, Error> {
    crate::text::check_length(bytes).map(|()| String::from_utf8_lossy(bytes).into_owned())
}
