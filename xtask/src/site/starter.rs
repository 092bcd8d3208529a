//! Cuts the core down to what a first visit needs to play.
//!
//! What is cut traps when it is called, and `web/host/wasm.js` then carries on in the whole core. So no cut can be
//! wrong, only slow; a browser test holds that a level is won without the whole core.

use anyhow::{Result, ensure};
use walrus::{FunctionKind, Module};

/// The Fluent files that it has. A message from another traps too.
pub const WORDING: &[&str] = &["app.ftl", "common.ftl", "play.ftl"];

/// Functions that have any of these in their path, and serde's functions for such types.
const CUT: &[&str] = &[
    "quadrille::app::board::rectangles::",
    "quadrille::app::game::progress::",
    "quadrille::app::import::",
    "quadrille::app::pages::combinations::",
    "quadrille::app::pages::free_play::",
    "quadrille::app::pages::practice::",
    "quadrille::app::pages::recipe_form::",
    "quadrille::app::pages::settings::",
    "quadrille::app::pages::walkthrough::",
    "quadrille::app::play::hint::",
    "quadrille::app::printing::",
    "quadrille::app::race::",
    "quadrille::basics::step::",
    "quadrille::race::",
    "quadrille::formats::cutter::",
    "quadrille::formats::json::",
    "quadrille::formats::reader::",
    "quadrille::formats::typed::",
    "quadrille::puzzle::reason::",
    "quadrille::reasoning::",
    "::techniques::",
    "::to_order::",
    "qrcode::",
];

/// In instructions.
const SMALLEST_CUT: u64 = 80;

/// Fails if an entry of [`CUT`] matches nothing, as it would after a module is renamed.
pub fn cut_down(module: &mut Module) -> Result<()> {
    let mut unmatched = CUT.to_vec();
    for function in module.funcs.iter_mut() {
        let cuts = cuts_of(function.name.as_deref().unwrap_or_default());
        if let FunctionKind::Local(code) = &mut function.kind
            && code.size() >= SMALLEST_CUT
            && !cuts.is_empty()
        {
            unmatched.retain(|cut| !cuts.contains(cut));
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    ensure!(unmatched.is_empty(), "in {}, these entries of CUT match nothing: {}", file!(), unmatched.join(", "));
    walrus::passes::gc::run(module);
    Ok(())
}

/// The compiler gives identical functions one name, which may be of any module. So those that are often alike (small
/// ones, copies of a generic function, serde's matching of names) go only if nothing calls them any more.
fn cuts_of(name: &str) -> Vec<&'static str> {
    let is_hash = |part: &&str| part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let name: String = name.split(['[', ']']).filter(|part| !is_hash(part)).collect();
    let path = if name.contains("serde") { &name } else { name.split("::<").next().unwrap_or_default() };
    CUT.iter().copied().filter(|cut| path.contains(cut) && !path.contains("__FieldVisitor")).collect()
}

#[test]
fn functions_are_cut_by_their_own_path() {
    let is_cut = |name| !cuts_of(name).is_empty();
    assert!(is_cut("<quadrille[56c1]::race::Game>::act"));
    assert!(is_cut("serde_json[2c5a]::from_str::<quadrille[56c1]::race::Game>"));
    assert!(!is_cut("core[2c5a]::slice::sort::<quadrille[56c1]::race::Card>"));
    assert!(!is_cut("<quadrille[56c1]::app::play::Play>::page"));
}

#[test]
fn an_entry_that_matches_nothing_fails_the_build() {
    assert!(cut_down(&mut Module::default()).unwrap_err().to_string().contains(CUT[0]));
}
