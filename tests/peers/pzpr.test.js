// Links and pzprv3 files, against the library behind puzz.link.

import assert from "node:assert/strict";
import { test } from "node:test";
import pzpr from "pzpr";
import { json, quadrille } from "./quadrille.js";

const generated = [
  ...json("generate kakuro --size 8x6 --count 4 --seed 1"),
  ...json("generate kakuro --size 13x17 --count 2 --seed 1"),
  ...json("generate shikaku --size 7x5 --count 4 --seed 1"),
  ...json("generate shikaku --size 21x30 --count 2 --seed 1"),
];

// What generators never make: missing sums, a run of one, "?", and areas of two and three hex digits.
const unusual = [
  ...json("convert", "# # 9\\ #\n# . . #\n\\7 . . #\n# # # #\n\\4 . # #"),
  {
    kind: "shikaku",
    rows: 20,
    cols: 30,
    anchors: [
      { row: 0, col: 0, area: 15 },
      { row: 0, col: 1, area: 16 },
      { row: 1, col: 12 },
      { row: 9, col: 9, area: 255 },
      { row: 19, col: 29, area: 256 },
    ],
    blocks: [],
  },
];

const puzzles = [...generated, ...unusual].map(({ id, grade, ...puzzle }) => puzzle);

/** @param {string} text a link or a file */
const open = (text) => new Promise((resolve) => new pzpr.Puzzle().open(text, resolve));

/**
 * The board as pzpr holds it, in our JSON.
 * @param {any} opened
 */
function asJson({ pid, board }) {
  const at = (row, col) => board.getobj(2 * col + 1, 2 * row + 1);
  const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
  if (pid === "kakuro") {
    const sum = (value) => (value > 0 ? value : "");
    const text = (row, col) => {
      const { ques, qnum: across, qnum2: down } = at(row, col);
      if (row >= 0 && col >= 0 && ques !== 51) return ".";
      return across > 0 || down > 0 ? `${sum(down)}\\${sum(across)}` : "#";
    };
    return { kind: pid, cells: range(-1, board.rows).map((row) => range(-1, board.cols).map((col) => text(row, col))) };
  }
  const anchors = range(0, board.rows).flatMap((row) =>
    range(0, board.cols).flatMap((col) => {
      const area = at(row, col).qnum;
      return area === -1 ? [] : [area === -2 ? { row, col } : { row, col, area }];
    }),
  );
  return { kind: pid, rows: board.rows, cols: board.cols, anchors, blocks: [] };
}

const write = (puzzle, format) => quadrille(`convert --format ${format}`, JSON.stringify(puzzle));

for (const [format, save] of [
  ["url", (opened) => opened.getURL()],
  ["pzprv3", (opened) => opened.getFileData()],
]) {
  test(`pzpr reads our ${format}, and we read its`, async () => {
    for (const puzzle of puzzles) {
      const ours = write(puzzle, format).trim();
      const opened = await open(ours);
      assert.deepEqual(asJson(opened), puzzle);
      assert.deepEqual(json("convert", save(opened)), [puzzle]);
      const body = (text) => text.split("?").at(-1).trim();
      assert.equal(body(ours), body(save(opened)));
    }
  });
}

test("what was played in pzpr arrives as progress", async () => {
  const [kakuro, shikaku] = await Promise.all(
    ["kakuro/2/2/n4c5b", "shikaku/3/2/2j4"].map((query) => open(`https://puzz.link/p?${query}`)),
  );
  kakuro.opemgr.newOperation();
  kakuro.board.getc(3, 1).setAnum(4);
  shikaku.opemgr.newOperation();
  for (const y of [1, 3]) shikaku.board.getb(2, y).setQans(1);
  const files = [kakuro, shikaku].map((opened) => opened.getFileData(pzpr.parser.FILE_PZPR, { history: true }));
  assert.deepEqual(
    json("convert", files.join("\n")).map(({ progress }) => JSON.stringify(progress)),
    ["[[0,0,0],[0,0,4],[0,0,0]]", "[[0,0,2,1],[0,1,2,2]]"],
  );
});
