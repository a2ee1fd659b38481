//! A tour as text. The playground shows it as it opens, so the lean core has it.

use wasm_bindgen::prelude::*;

use crate::puzzles::tour::export::{self, Format};
use crate::walk::grid::Size;

#[wasm_bindgen(js_name = exportTour)]
pub fn export_tour(
    rows: u32,
    cols: u32,
    path: &[u32],
    #[wasm_bindgen(unchecked_param_type = "'matrix' | 'moves' | 'chess'")] layout: &str,
    #[wasm_bindgen(unchecked_param_type = "'txt' | 'csv' | 'json'")] format: &str,
) -> Vec<u8> {
    let format = match format {
        "csv" => Format::Csv,
        "json" => Format::Json,
        _ => Format::Text,
    };
    let write = match layout {
        "moves" => export::rows_and_columns,
        "chess" => export::moves,
        _ => export::matrix,
    };
    let mut text = Vec::new();
    // Writing to a vector cannot fail.
    write(Size { rows, cols }, path, format, &mut text).unwrap_throw();
    text
}
