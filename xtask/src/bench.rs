//! Builds what the benchmarks measure, and hands over to them.

use anyhow::Result;

use crate::shell::{command, finish};
use crate::{browser, build};

pub fn run(filter: Option<&str>) -> Result<()> {
    build::run()?;
    finish(command("node benches/run.mjs").args(filter).env(browser::SETTING, browser::find()?))
}
