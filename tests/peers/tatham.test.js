// Game IDs, against Simon Tatham's puzzles. $SGT_UNEQUAL is the path of one; the others lie beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { json, lines, quadrille } from "./quadrille.js";

/**
 * @param {"unequal" | "rect"} game
 * @param {string[]} args
 * @param {string} [input]
 */
function peer(game, args, input = "") {
  const program = (process.env.SGT_UNEQUAL ?? "sgt-unequal").replace(/unequal$/, game);
  return execFileSync(program, args, { input, encoding: "latin1" });
}

/** The numbers that the peer prints for a puzzle and then for its own solution, in the order drawn. */
function printedNumbers(game, id) {
  const postscript = peer(game, ["--print", "1x1", "--with-solutions"], id);
  return [...postscript.matchAll(/^\((\d+)\) dup/gm)].map((match) => Number(match[1]));
}

for (const [game, parameters] of [
  ["unequal", "4de"],
  ["unequal", "7dk"],
  ["rect", "7x12"],
  ["rect", "19x19"],
]) {
  test(`the peer's ${game} ${parameters} has one solution here, and is written back letter for letter`, () => {
    const ids = peer(game, ["--generate", "5", `${parameters}#1`]);
    assert.deepEqual(
      json("solve", ids).map(({ status }) => status),
      Array(5).fill("unique"),
    );
    assert.equal(quadrille("convert --format tatham", ids), ids);
  });
}

test("Unequal solves our Futoshiki as we do", () => {
  for (const size of [3, 6, 9]) {
    for (const id of lines(quadrille(`generate futoshiki --size ${size} --count 3 --seed 1 --format tatham`))) {
      assert.deepEqual(printedNumbers("unequal", id).slice(-size * size), json("solve", id)[0].solution.flat());
    }
  }
});

test("Rectangles takes our Shikaku, with the same numbers", () => {
  for (const puzzle of json("generate shikaku --size 14x9 --count 5 --seed 1")) {
    const id = quadrille("convert --format tatham", JSON.stringify(puzzle));
    const areas = puzzle.anchors.map(({ area }) => area);
    assert.deepEqual(printedNumbers("rect", id), [...areas, ...areas]);
  }
});

test("an Adjacent puzzle is refused by name", () => {
  assert.throws(() => quadrille("solve", peer("unequal", ["--generate", "1", "5a#1"])), /Adjacent/);
});
