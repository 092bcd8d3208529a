// Books, as Poppler reads them. $PDFTOTEXT is the path of one of its tools; the others lie beside it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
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

test("the contents name the page on which each chapter starts, and text keeps out of the gutter", () => {
  quadrille(`print -o ${book} --title T --author Ana --chapters --paper 8x10in --margin 10mm --gutter 12mm`, puzzles);
  const pages = poppler("pdftotext", "-layout", book, "-").split("\f");
  const entries = [...pages[2].matchAll(/^ *(\d) +(\w+ · \S+).* (\d+)$/gm)];
  assert.equal(entries.length, 5);
  for (const [, number, name, page] of entries) {
    assert.match(pages[page - 1], new RegExp(`Chapter ${number}\\s+${name}`));
    assert.equal(page % 2, 1);
  }
  assert.match(poppler("pdfinfo", book), /Author: +Ana/);
  const points = (millimetres) => (millimetres * 72) / 25.4;
  for (const [index, page] of poppler("pdftotext", "-bbox", "-f", "3", book, "-").split("<page ").slice(1).entries()) {
    const [left, right] = index % 2 === 0 ? [22, 10] : [10, 22];
    for (const [word, ...edges] of page.matchAll(/xMin="(.+?)" yMin=".+?" xMax="(.+?)" yMax="(.+?)".*/g)) {
      const [start, end, bottom] = edges.map(Number);
      assert.ok(start >= points(left) && end <= 576 - points(right) && bottom <= 720 - points(10), word);
    }
  }
});

test("a title in the author's own fonts can be read back, also from right to left", () => {
  const fonts = ["japanese.otf", "arabic.ttf"].map((name) => `--font fonts/samples/${name}`).join(" ");
  quadrille(`print -o ${book} --title 毎日のパズル --author لغز ${fonts}`, puzzles);
  const text = poppler("pdftotext", "-l", "1", book, "-");
  assert.ok(text.includes("毎日のパズル") && text.includes("لغز"), text);
});

test("a book for a press has no line under 0.75 points and no grey under 10%, and its cover fits it", () => {
  const [front, cover] = ["front.md", "cover.pdf"].map((name) => join(folder, name));
  writeFileSync(front, "# Preface\n\nFor *long* trips, à Liège.");
  quadrille(`print -o ${book} --title Sums --gutter 10mm --nudges --front ${front} --cover ${cover}`, puzzles);
  assert.match(poppler("pdftotext", book, "-"), /For long trips, à Liège\./);
  const pages = Number(poppler("pdfinfo", book).match(/Pages: +(\d+)/)[1]);
  const draw = (_, index) => poppler("pdftocairo", "-svg", "-f", `${index + 1}`, "-l", `${index + 1}`, book, "-");
  const svg = Array.from({ length: pages }, draw).join("");
  const strokes = [...svg.matchAll(/stroke-width[:="]+([\d.]+)[^>]*matrix\(([\d.]+)/g)];
  assert.equal(Math.min(...strokes.map(([, width, scale]) => width * scale)).toFixed(2), "0.75");
  const greys = [...svg.matchAll(/rgb\(([\d.]+)%/g)].map(([, level]) => Math.round(Number(level)));
  assert.equal(Math.max(...greys.filter((level) => level < 100)), 90);
  const width = Number(poppler("pdfinfo", cover).match(/Page size: +([\d.]+)/)[1]);
  assert.ok(pages % 2 === 0 && Math.abs(width / 72 - (420 / 25.4 + 0.25 + 0.002252 * pages)) < 0.001);
});
