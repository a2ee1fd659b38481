//! Makes each panic in the wasm a bare trap.
//!
//! It traps in the end anyway, and nothing shows its message, but those messages, their source
//! locations and the code that formats them are 6 KB of the download.

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, Data, DataKind, FunctionId, Module};

const PANICKING: [&str; 8] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_error_fail",
    "::slice_index_fail",
    "::assert_failed",
    "::len_mismatch_fail",
    "::raw_vec::handle_error",
];

pub fn strip(file: &str) -> Result<()> {
    let mut module = Module::from_file(file)?;
    let panics = |&id: &FunctionId| {
        let name = module.funcs.get(id).name.as_deref().unwrap_or_default();
        PANICKING.iter().any(|part| name.contains(part))
    };
    let found: Vec<_> = module.funcs.iter_local().map(|(id, _)| id).filter(panics).collect();
    for id in found {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    let segments: Vec<_> = module.data.iter().map(Data::id).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_locations(&mut data.value, base as usize);
        }
    }
    module.emit_wasm_file(file)
}

/// A location is four words: the address and length of a file's name, a line and a column.
fn blank_locations(bytes: &mut [u8], base: usize) {
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| bytes[at + byte])) as usize;
    let name_at = |record: usize| {
        let start = word(record).checked_sub(base)?;
        let name = start..start + word(record + 4);
        let text = bytes.get(name.clone())?;
        (text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic))
            .then_some([record..record + 16, name])
    };
    let records = (0..bytes.len().saturating_sub(15)).filter(|at| (base + at).is_multiple_of(4));
    for range in records.filter_map(name_at).flatten().collect::<Vec<_>>() {
        bytes[range].fill(0);
    }
}
