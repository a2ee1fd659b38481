//! Builds what the benchmarks measure, and hands over to them.

use std::path::Path;

use anyhow::Result;

use crate::shell::{command, finish};
use crate::{browser, build};

pub fn run(filter: Option<&str>, against: Option<&Path>) -> Result<()> {
    build::run()?;
    let mut node = command("node benches/run.mjs");
    if let Some(folder) = against {
        node.arg("--against").arg(folder);
    }
    finish(node.args(filter).env(browser::SETTING, browser::find()?))
}
