//! Rust to wasm, wasm to bindings, and everything to `dist/`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{command, finish, output, target_dir};

const GENERATED: &str = "www/generated";

/// A WebAssembly module.
pub struct Module {
    name: &'static str,
    package: &'static str,
    features: &'static str,
    has_types: bool,
}

/// `core` is the playground's. It is `lean` with more exports, so its types serve for both.
pub const MODULES: [Module; 3] = [
    Module { name: "core", package: "gridwalk", features: "playground", has_types: true },
    Module { name: "lean", package: "gridwalk", features: "", has_types: false },
    Module { name: "decoder", package: "decoder", features: "", has_types: false },
];

pub fn run() -> Result<()> {
    bindings()?;
    setup::npm_packages("toolchains")?;
    finish(&mut bundler())
}

/// All that the npm package needs. The toolchains are large, and only the playground uses them.
pub fn without_toolchains() -> Result<()> {
    bindings()?;
    finish(bundler().arg("--no-toolchains"))
}

fn bundler() -> Command {
    let mut bundler = command("node xtask/bundle.mjs");
    bundler.arg(target_dir().join("packed"));
    bundler
}

/// Writes `www/generated`. No TypeScript is read, so this works while the page is broken.
pub fn bindings() -> Result<()> {
    setup::for_building()?;
    let remapping = path_remapping();
    for module in MODULES {
        module.bind(&module.compile(&remapping)?)?;
    }
    Ok(())
}

impl Module {
    /// The arguments that make Cargo choose this module.
    pub fn selection(&self) -> String {
        let Self { package, features, .. } = self;
        format!("-p {package} --lib --no-default-features --features={features} --target {WASM}")
    }

    fn compile(&self, config: &str) -> Result<PathBuf> {
        // In one folder, the two cores would overwrite each other and never be up to date.
        let folder = target_dir().join(self.name);
        let line = format!("cargo rustc {} --crate-type cdylib --profile wasm", self.selection());
        finish(command(&line).args(["--config", config, "--target-dir"]).arg(&folder))?;
        Ok(folder.join(format!("{WASM}/wasm/{}.wasm", self.package)))
    }

    /// Runs wasm-bindgen, unless it has already been run on these bytes with these settings.
    fn bind(&self, wasm: &Path) -> Result<()> {
        let mut hasher = DefaultHasher::new();
        (fs::read(wasm)?, include_str!("build.rs")).hash(&mut hasher);
        let hash = hasher.finish().to_string();
        let stamp = format!("{GENERATED}/{}.hash", self.name);
        if fs::read_to_string(&stamp).is_ok_and(|bound| bound == hash) {
            return Ok(());
        }
        Bindgen::new()
            .input_path(wasm)
            .out_name(self.name)
            .web(true)?
            .typescript(self.has_types)
            .generate(GENERATED)?;
        Ok(fs::write(stamp, hash)?)
    }
}

/// A Cargo setting that keeps this machine's folders out of the file names in panic messages.
/// The workspace's own files have relative names already.
fn path_remapping() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let registries = registries.into_iter().flatten().flatten().map(|entry| entry.path());
    let toolchain = output(&mut command("rustc --print sysroot")).map(PathBuf::from);
    let flag = |folder: PathBuf| format!("--remap-path-prefix={}=", folder.display());
    let mut flags: Vec<_> = registries.chain(toolchain).map(flag).collect();
    flags.sort();
    format!("target.{WASM}.rustflags={flags:?}")
}
