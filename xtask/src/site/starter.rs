//! Cuts the core down to what a first visit needs to play.
//!
//! What is cut traps when it is called, and `web/host/wasm.js` then carries on in the whole core. So no cut can be
//! wrong, only slow; a browser test holds that a level is won without the whole core.

use walrus::{FunctionKind, Module};

/// Functions whose paths have any of these in them.
const CUT: &[&str] = &[
    "quadrille::app::bring::",
    "quadrille::app::pages::combinations::",
    "quadrille::app::pages::free_play::",
    "quadrille::app::pages::learn::",
    "quadrille::app::pages::recipe_form::",
    "quadrille::app::pages::settings::",
    "quadrille::app::pages::walkthrough::",
    "quadrille::app::race::",
    "quadrille::app::save::backup::",
    "quadrille::basics::step::",
    "quadrille::table::",
    "quadrille::formats::json::",
    "quadrille::formats::reader::",
    "quadrille::formats::typed::",
    "quadrille::puzzle::reason::",
    "quadrille::reasoning::",
    "::techniques::",
    "qrcode::",
];

/// The compiler gives identical functions one name, which may be of any module. So what is small, or written by the
/// compiler or by serde and often alike, goes only if nothing calls it.
const SMALLEST_CUT: u64 = 80;
const OFTEN_ALIKE: &[&str] = &["drop_in_place", "__FieldVisitor"];

pub fn cut_down(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(code) = &mut function.kind
            && CUT.iter().any(|path| name.contains(path))
            && !OFTEN_ALIKE.iter().any(|part| name.contains(part))
            && code.size() >= SMALLEST_CUT
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}
