// Says so if the browser is older than we support. It has a script tag of its own and keeps to ES2017, since such a
// browser may be unable to read the other scripts.

import { likelyLanguage, phrase } from "./phrases.js";

/** Between them, these came with the oldest supported version of each browser. */
const NEEDED = ["(container-type: size)", "(color: oklch(0 0 0))", "selector(:has(a))"];

if (!NEEDED.every((feature) => CSS.supports(feature))) {
  const lang = likelyLanguage();
  const notice = Object.assign(document.createElement("p"), {
    id: "too-old",
    lang,
    textContent: phrase(lang, "tooOld"),
  });
  notice.setAttribute("role", "alert");
  document.body.prepend(notice);
}
