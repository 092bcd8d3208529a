//! Compiles the crate to WebAssembly.

use std::{env, fs};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use super::Files;
use crate::{
    shell::{self, Run},
    tools::{self, WASM_TARGET},
};

/// The module with this feature, and the JavaScript that calls it.
pub fn build(name: &str, feature: &str, quick: bool) -> Result<Files> {
    let profile = if quick { "wasm-quick" } else { "wasm" };
    let target = shell::target().join("wasm");
    let mut cargo = tools::wasm_cargo(&format!(
        "rustc --locked --lib --crate-type cdylib --no-default-features --features wasm,{feature} \
         --target {WASM_TARGET} --profile {profile}"
    ))?;
    // Panic messages name source files, and should not tell every visitor the builder's home folder.
    if let Some(home) = env::home_dir() {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=~", home.display()));
    }
    cargo.arg("--target-dir").arg(&target).run()?;

    let out = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(target.join(WASM_TARGET).join(profile).join("quadrille.wasm"))
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(!quick)
        .remove_producers_section(true)
        .generate(out.path())?;
    Ok(Files::from([
        (format!("host/wasm/{name}.js"), fs::read(out.path().join(format!("{name}.js")))?),
        (format!("host/wasm/{name}.wasm"), fs::read(out.path().join(format!("{name}_bg.wasm")))?),
    ]))
}
