// Addresses and Back. Each entry of the history knows how deep into the app it is, and the route before it.

/** @import { Send } from "./protocol.js" */

let depth = history.state?.depth ?? 0;
let isRevisit = true;

/** Whether this address was reached by Back, Forward or a reload. */
export function isRevisited() {
  return isRevisit;
}

export function currentRoute() {
  return location.hash.replace(/^#\/?/, "");
}

/**
 * @param {string} route
 * @param {boolean} replace
 */
export function showRoute(route, replace) {
  const before = replace ? history.state?.before : currentRoute();
  if (!replace) depth += 1;
  isRevisit = false;
  history[replace ? "replaceState" : "pushState"]({ depth, before }, "", `#/${route}`);
}

/** @param {Send} send */
export function watchHistory(send) {
  history.replaceState({ ...history.state, depth }, "");
  history.scrollRestoration = "manual";

  addEventListener("popstate", () => {
    // An address that was typed makes an entry that is not ours yet.
    isRevisit = history.state !== null;
    depth = history.state?.depth ?? depth + 1;
    history.replaceState({ ...history.state, depth }, "");
    send({ route: currentRoute() });
  });

  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#/"]') : null;
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const [route, replace] = [link.getAttribute("href")?.slice(2) ?? "", link.matches("[data-replace], [data-back]")];
    // Replacing this screen by the one before it would leave two of that behind Back.
    if (depth > 0 && (link.hasAttribute("data-back") || (replace && route === history.state?.before))) {
      return history.back();
    }
    showRoute(route, replace || route === currentRoute());
    send({ route: currentRoute() });
  });
}
