//! Compiles the crate to WebAssembly.

use std::env;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::Files;
use crate::{
    shell::{self, Run},
    tools::{self, WASM_TARGET},
};

/// The starter, the whole core, the picture reader, the PDF renderer, and the JavaScript that calls them.
///
/// A quick build has the real starter, and one lightly optimised module that stands for the other three.
pub fn build(quick: bool) -> Result<Files> {
    let mut starter = compile("core", "starter", "wasm-starter")?;
    let mut files = Files::new();
    let mut add = |name: &str, module: &mut Output| {
        files.insert(format!("host/wasm/{name}.js"), module.js().into());
        files.insert(format!("host/wasm/{name}.wasm"), module.wasm_mut().emit_wasm());
    };
    let mut core = if quick {
        let mut all = compile("core", "app,pdf,pdf-reader", "wasm-quick")?;
        add("reader", &mut all);
        add("pages", &mut all);
        all
    } else {
        add("reader", &mut compile("reader", "scan", "wasm-reader")?);
        add("pages", &mut compile("pages", "pdf-reader", "wasm")?);
        compile("core", "app,pdf", "wasm")?
    };
    add("core", &mut core);
    for import in starter.wasm().imports.iter() {
        ensure!(core.js().contains(&import.name), "the core's script runs the starter too, and lacks {}", import.name);
    }
    files.insert("host/wasm/starter.wasm".into(), starter.wasm_mut().emit_wasm());
    Ok(files)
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
    // No vector instructions: Safari has them only from 16.4.
    cargo.arg("--target-dir").arg(&target).run()?;

    Bindgen::new()
        .input_path(target.join(WASM_TARGET).join(profile).join("quadrille.wasm"))
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()
}
