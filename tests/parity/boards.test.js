// The static site's WebAssembly makes the very boards that the binary makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DAYS, LEVELS } from "../browser/harness/boards.js";
import { boardMaker } from "../browser/harness/core.js";
import { QUADRILLE, SITE } from "../browser/harness/servers.js";

const folder = join(SITE, "v", readdirSync(join(SITE, "v"))[0], "host");
const script = readFileSync(join(folder, "wasm/core.js"), "base64");

async function generator(name) {
  const core = await import(`data:text/javascript;base64,${script}#${name}`);
  core.initSync({ module: readFileSync(join(folder, `wasm/${name}.wasm`)) });
  core.supplyLanguage("en", readFileSync(join(folder, `wording/${name}/en.txt`), "utf8"));
  return boardMaker(core);
}

function natively(...args) {
  const links = execFileSync(QUADRILLE, [...args, "--format", "link", "--app-url", "http://localhost/"]);
  return [...`${links}`.matchAll(/#\/p\/(\S+)/g)].map(([, code]) => code);
}

const builds = [await generator("starter"), await generator("core")];

for (const kind of ["futoshiki", "kakuro", "shikaku"]) {
  test(`the 100 levels of ${kind}`, () => {
    const boards = natively("level", kind, ...LEVELS);
    assert.equal(new Set(boards).size, 100);
    for (const open of builds) {
      assert.deepEqual(
        LEVELS.map((level) => open(`${kind}/level/${level}`)),
        boards,
      );
    }
  });

  test(`a year of ${kind} dailies`, () => {
    const boards = natively("daily", kind, "--date", `${DAYS[0]}..${DAYS.at(-1)}`);
    for (const [index, day] of DAYS.entries()) {
      for (const open of builds) assert.equal(open(`${kind}/daily/${day}`), boards[index], day);
    }
  });
}
