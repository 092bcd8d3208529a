// Books, as Poppler reads them. $PDFTOTEXT is the path of one of its tools; the others lie beside it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { json, lines, quadrille } from "./quadrille.js";

const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
const book = join(folder, "book.pdf");
after(() => rmSync(folder, { recursive: true }));

const puzzles = ["futoshiki 30", "kakuro 1 40", "shikaku 1 95"].map((which) => quadrille(`level ${which}`)).join("");

/**
 * @param {string} tool
 * @param {string[]} args
 */
function poppler(tool, ...args) {
  const program = (process.env.PDFTOTEXT ?? "pdftotext").replace(/pdftotext$/, tool);
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

test("the text of a book can be extracted, in every language", () => {
  const title = "Križaljke(đačke)<b>&ação\\Œuf–Задачи";
  const solutions = { en: "Solutions", pt: "Soluções", fr: "Solutions", nl: "Oplossingen", bs: "Rješenja" };
  for (const [language, heading] of Object.entries(solutions)) {
    quadrille(`print -o ${book} --title ${title} --lang ${language} --app-url http://a.test/`, puzzles);
    const text = poppler("pdftotext", book, "-");
    assert.ok(text.includes(title) && text.includes(heading), text);
  }
});

test("a book is vector art with embedded fonts, and no word leaves its page", () => {
  for (const flags of ["--per-page 6", "--per-page 6 --large-print --lang bs", "--per-page 1 --paper letter"]) {
    quadrille(`print -o ${book} --title ${"W".repeat(150)} --app-url http://a.test/ ${flags}`, puzzles);
    assert.equal(lines(poppler("pdfimages", "-list", book)).length, 2);
    assert.equal(poppler("pdffonts", book).match(/Identity-H +yes/g).length, 2);
    const boxes = poppler("pdftotext", "-bbox", book, "-");
    const [width, height] = boxes.match(/<page width="(.+?)" height="(.+?)"/).slice(1);
    for (const [word, ...edges] of boxes.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)".*/g)) {
      const [left, top, right, bottom] = edges.map(Number);
      assert.ok(left > 30 && top > 25 && right < width - 30 && bottom < height - 25, word);
    }
  }
});

test("each puzzle links to itself in the app", () => {
  quadrille(`print -o ${book} --app-url https://a.test/q/`, puzzles);
  const links = poppler("pdfinfo", "-url", book).match(/https:\/\/a\.test\/q\/#\/p\/\S+/g);
  const expected = json("convert", puzzles).map(({ id, ...puzzle }) => puzzle);
  assert.deepEqual(json("convert", links.join("\n")), expected);
});
