// What the shell has to say when there may be no core to word it. `too-old.js` needs this, so it keeps to ES2017.

import descriptions from "./languages.js";

export const LANGUAGES = Object.keys(descriptions);

/**
 * @param {string} language
 * @param {"alsoFor" | "tooOld" | "cannotStart" | "downloading" | "downloadFailed"} key In its `language.txt`.
 */
export function phrase(language, key) {
  const line = descriptions[language].split("\n").find((line) => line.startsWith(`${key} =`)) || "";
  return line.slice(line.indexOf("=") + 1).trim();
}

/**
 * The language that the core is expected to choose, by the rules of `Language::from_tag`.
 * @param {string | null} [chosen] In Settings.
 */
export function likelyLanguage(chosen) {
  for (const tag of [chosen, ...navigator.languages].filter(Boolean).map((tag) => `${tag}`.toLowerCase())) {
    const [code] = tag.split("-");
    const isCyrillic = /-cyrl/.test(tag) || (code === "sr" && !/-(latn|me)\b/.test(tag));
    const serves = (/** @type {string} */ own) => !isCyrillic && phrase(own, "alsoFor").split(" ").includes(code);
    const language = LANGUAGES.includes(code) ? code : LANGUAGES.find(serves);
    if (language) return language;
  }
  return "en";
}
