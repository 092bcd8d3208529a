// Runs the binary that $QUADRILLE names.

import { execFileSync } from "node:child_process";

/**
 * @param {string} command its words, separated by spaces
 * @param {string} [input]
 */
export function quadrille(command, input = "") {
  const binary = process.env.QUADRILLE;
  if (!binary) throw new Error("Set QUADRILLE to the path of the binary.");
  return execFileSync(binary, command.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** @param {string} text */
export const lines = (text) => text.trim().split("\n");

/**
 * @param {string} command
 * @param {string} [input]
 * @returns {any[]}
 */
export const json = (command, input) => lines(quadrille(`${command} --format json`, input)).map((l) => JSON.parse(l));
