//! Gets a machine with Rust and Node ready. Each step is skipped once it is done.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{command, finish, output, run};

pub const WASM: &str = "wasm32-unknown-unknown";

pub fn for_building() -> Result<()> {
    let libraries = output(command("rustc --print target-libdir --target").arg(WASM));
    if !libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        run(&format!("rustup target add {WASM}"))
            .with_context(|| format!("install Rust's {WASM} target, then try again"))?;
    }

    let node = output(&mut command("node --version")).unwrap_or_default();
    let version: Vec<u32> = node.split(['v', '.']).filter_map(|part| part.parse().ok()).collect();
    ensure!(version[..] >= [20, 18][..], "Node 20.18 or later is needed: see https://nodejs.org");
    Ok(())
}

pub fn npm_packages(folder: &str) -> Result<()> {
    let wanted = fs::read(format!("{folder}/package-lock.json"))?;
    let stamp = format!("{folder}/node_modules/.installed-lock");
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        let mut npm = command("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
        // Standard output is left to `npm pack`, which runs the build.
        finish(npm.current_dir(folder).stdout(std::io::stderr()))?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

pub fn for_linting() -> Result<()> {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(command("cargo").args([tool, "--version"])).is_none() {
            run(&format!("rustup component add {component}"))?;
        }
    }
    Ok(())
}
