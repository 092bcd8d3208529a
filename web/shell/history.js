// Addresses and Back. Each entry of the history knows how deep into the app it is.

/** @import { Send } from "./protocol.js" */

let depth = history.state?.depth ?? 0;

export function currentRoute() {
  return location.hash.replace(/^#\/?/, "");
}

/**
 * @param {string} route
 * @param {boolean} replace
 */
export function showRoute(route, replace) {
  if (!replace) depth += 1;
  history[replace ? "replaceState" : "pushState"]({ depth }, "", `#/${route}`);
}

/** @param {Send} send */
export function watchHistory(send) {
  history.replaceState({ depth }, "");
  history.scrollRestoration = "manual";

  addEventListener("popstate", () => {
    // An address that was typed makes an entry that is not ours yet.
    depth = history.state?.depth ?? depth + 1;
    history.replaceState({ depth }, "");
    send({ route: currentRoute() });
  });

  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#/"]') : null;
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.hasAttribute("data-back") && depth > 0) return history.back();
    showRoute(link.getAttribute("href")?.slice(2) ?? "", link.matches("[data-replace], [data-back]"));
    send({ route: currentRoute() });
  });
}
