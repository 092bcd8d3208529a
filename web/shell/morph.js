// Makes the page match new HTML while keeping the elements that stay, and with them focus, scrolling and animations.

const parser = document.createElement("template");

/** The core's HTML never has these: the shell, or the player, sets them. */
const OURS = /^(style|open|data-shell-.*)$/;

/** The core puts this before and after an element that is large and seldom changes. */
const PART = "<!--part-->";
let shownParts = new Set();

/**
 * @param {Element} root
 * @param {string} html
 */
export function morph(root, html) {
  // Parsing is the dearest step, so a part that is on show already is only stood in for.
  const pieces = html.split(PART);
  /** @type {Map<string, Element>} */
  const unchanged = new Map();
  const shortened = pieces.map((piece, index) => {
    const [, tag, id] = (index % 2 === 1 && shownParts.has(piece) && piece.match(/^<(\w+) id="([^"]+)"/)) || [];
    const element = id && document.getElementById(id);
    if (!element) return piece;
    unchanged.set(id, element);
    return `<${tag} id="${id}" data-unchanged></${tag}>`;
  });
  shownParts = new Set(pieces);
  parser.innerHTML = shortened.join("");
  morphChildren(root, parser.content);
  // A stand-in gets into the page only if its parent is new.
  for (const [id, element] of unchanged) if (!root.contains(element)) document.getElementById(id)?.replaceWith(element);
}

/**
 * @param {Element} parent
 * @param {ParentNode} model
 */
function morphChildren(parent, model) {
  const wantedIds = new Set([...model.children].map((child) => child.id));
  /** @type {Map<string, Element>} */
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (child.id && wantedIds.has(child.id)) kept.set(child.id, child);
    else if (child.id) child.remove();
  }

  let next = parent.firstChild;
  for (const wanted of [...model.childNodes]) {
    const id = idOf(wanted);
    const isAlike = next && !idOf(next) && next.nodeName === wanted.nodeName;
    const match = id ? kept.get(id) : isAlike ? next : null;
    if (!match || match.nodeName !== wanted.nodeName) {
      parent.insertBefore(wanted, next);
      continue;
    }
    // Dropping what stands before an element keeps its focus; moving the element would not.
    while (next && next !== match && !idOf(next)) next = removeAndStep(next);
    if (next === match) next = next.nextSibling;
    else parent.insertBefore(match, next);
    morphNode(match, wanted);
  }
  while (next) next = removeAndStep(next);
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function morphNode(node, model) {
  if ((model instanceof Element && model.hasAttribute("data-unchanged")) || node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element)) {
    node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name) && !OURS.test(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-shell")) morphChildren(node, model);
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/** @param {ChildNode} node */
function removeAndStep(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}
