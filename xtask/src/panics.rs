//! Makes each panic in the wasm a bare trap.
//!
//! It traps in the end anyway, and nothing shows its message, but the code that formats those
//! messages is 4 KB of the download.

use anyhow::Result;
use walrus::{FunctionId, Module};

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
    module.emit_wasm_file(file)
}
