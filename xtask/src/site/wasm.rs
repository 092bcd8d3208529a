//! Compiles the crate to WebAssembly.

use std::env;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::Files;
use crate::{
    shell::{self, Run},
    tools::{self, WASM_TARGET},
};

/// The whole core, the starter, the picture reader, and the JavaScript that calls them.
pub fn build(quick: bool) -> Result<Files> {
    let mut whole = compile("core", "app,pdf", if quick { "wasm-quick" } else { "wasm" })?;
    let core = whole.wasm_mut().emit_wasm();
    let starter = if quick {
        core.clone()
    } else {
        let mut small = compile("core", "starter", "wasm-starter")?;
        ensure!(
            small.js() == whole.js(),
            "src/wasm/core.rs must have the same exports and imports with and without `pdf`"
        );
        small.wasm_mut().emit_wasm()
    };
    let mut reader = compile("reader", "scan", if quick { "wasm-quick" } else { "wasm-reader" })?;
    let files = [
        ("core.js", whole.js().into()),
        ("core.wasm", core),
        ("starter.wasm", starter),
        ("reader.js", reader.js().into()),
        ("reader.wasm", reader.wasm_mut().emit_wasm()),
    ];
    Ok(files.map(|(name, bytes)| (format!("host/wasm/{name}"), bytes)).into())
}

fn compile(name: &str, features: &str, profile: &str) -> Result<Output> {
    let target = shell::target().join("wasm");
    let mut cargo = tools::wasm_cargo(&format!(
        "rustc --locked --lib --crate-type cdylib --no-default-features --features wasm,{features} \
         --target {WASM_TARGET} --profile {profile}"
    ))?;
    // Panic messages name source files, and should not tell every visitor the builder's home folder.
    if let Some(home) = env::home_dir() {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=~", home.display()));
    }
    cargo.arg("--target-dir").arg(&target).arg("--");
    // Every browser that our style sheets work in has vector instructions.
    cargo.args((name == "reader").then_some("-Ctarget-feature=+simd128")).run()?;

    Bindgen::new()
        .input_path(target.join(WASM_TARGET).join(profile).join("quadrille.wasm"))
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()
}
