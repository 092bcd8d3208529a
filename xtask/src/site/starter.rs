//! Cuts the core down to what a first visit needs to play.
//!
//! What is cut traps when it is called, and `web/host/wasm.js` then carries on in the whole core. So no cut can be
//! wrong, only slow; a browser test holds that a level is won without the whole core.

use walrus::{FunctionKind, Module};

/// The Fluent files that it has. A message from another traps too.
pub const WORDING: &[&str] = &["app.ftl", "common.ftl", "play.ftl"];

/// Functions that have any of these in their path, and serde's functions for such types.
const CUT: &[&str] = &[
    "quadrille::app::import::",
    "quadrille::app::pages::combinations::",
    "quadrille::app::pages::free_play::",
    "quadrille::app::pages::learn::",
    "quadrille::app::pages::recipe_form::",
    "quadrille::app::pages::settings::",
    "quadrille::app::pages::walkthrough::",
    "quadrille::app::printing::",
    "quadrille::app::race::",
    "quadrille::app::save::backup::",
    "quadrille::basics::step::",
    "quadrille::race::",
    "quadrille::formats::json::",
    "quadrille::formats::reader::",
    "quadrille::formats::typed::",
    "quadrille::puzzle::reason::",
    "quadrille::reasoning::",
    "::techniques::",
    "qrcode::",
];

/// In instructions.
const SMALLEST_CUT: u64 = 80;

pub fn cut_down(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && code.size() >= SMALLEST_CUT
            && function.name.as_deref().is_some_and(is_cut)
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}

/// The compiler gives identical functions one name, which may be of any module. So those that are often alike (small
/// ones, copies of a generic function, serde's matching of names) go only if nothing calls them any more.
fn is_cut(name: &str) -> bool {
    let is_hash = |part: &&str| part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let name: String = name.split(['[', ']']).filter(|part| !is_hash(part)).collect();
    let path = if name.contains("serde") { &name } else { name.split("::<").next().unwrap_or_default() };
    CUT.iter().any(|cut| path.contains(cut)) && !path.contains("__FieldVisitor")
}

#[test]
fn functions_are_cut_by_their_own_path() {
    assert!(is_cut("<quadrille[56c1]::race::Game>::act"));
    assert!(is_cut("serde_json[2c5a]::from_str::<quadrille[56c1]::race::Game>"));
    assert!(!is_cut("core[2c5a]::slice::sort::<quadrille[56c1]::race::Card>"));
    assert!(!is_cut("<quadrille[56c1]::app::play::Play>::page"));
}
