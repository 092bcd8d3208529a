// Holds `web/` to the oldest browsers that we support. TypeScript checks the scripts' syntax and APIs (see
// `web/baseline.d.ts`), and Biome the style sheets' properties and selectors. This checks the rest.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Features, transform } from "lightningcss";

const version = (major) => major << 16;
const OLDEST = { ios_saf: version(16), safari: version(16), chrome: version(111), firefox: version(121) };

/** What the comparison below cannot see: colours mixed from variables, and a media query with `<` or `>`. */
const UNSEEN = /\bcolor-mix\(|\(from |@media[^{]*[<>]/;
/** Safari before 16.4 refuses the whole script, and TypeScript does not mind. */
const LOOKBEHIND = /\(\?<[=!]/;

/** A style sheet suits the oldest browsers if a compiler for them finds nothing to rewrite. */
function assertSuits(css) {
  // Beside each `color-scheme` it would add variables, needed or not.
  const code = Buffer.from(css.replaceAll(/^ *color-scheme:.*/gm, ""));
  const exclude = Features.VendorPrefixes | Features.MediaQueries;
  const compiled = (targets) => transform({ code, targets, exclude }).code.toString();
  assert.equal(compiled(undefined), compiled(OLDEST));
  assert.doesNotMatch(css, UNSEEN);
}

const read = (file) => readFileSync(`web/${file}`, "utf8");
for (const file of readdirSync("web", { recursive: true })) {
  if (file.endsWith(".css")) test(file, () => assertSuits(read(file)));
  if (file.endsWith(".js")) test(file, () => assert.doesNotMatch(read(file), LOOKBEHIND));
}

test("what iOS 16.0 lacks is caught", () => {
  for (const css of [
    "a { color: light-dark(red, blue) }",
    "a { --ink: light-dark(red, blue) }",
    "a { b { color: red } }",
    "@media (width > 1px) { a { color: red } }",
    "a { color: color-mix(in srgb, var(--ink), red) }",
  ]) {
    assert.throws(() => assertSuits(css), assert.AssertionError, css);
  }
});

test("the shell's own phrases are there in every language", () => {
  const keys = (code) => readFileSync(`locales/${code}/language.txt`, "utf8").match(/^\w+(?= =)/gm);
  for (const code of readdirSync("locales")) assert.deepEqual(keys(code), keys("en"), code);
});
