// Builds elements and updates them in place. Text only ever enters the page as text nodes.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit", "onkeydown"]);

/**
 * `h("button.primary", {onclick}, "Play")`. Keys that start with `--` set CSS variables.
 * @param {string} selector a tag and its classes
 * @param {Record<string, unknown> | null} [props]
 * @param {...Child} children
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  if (tag === "button") element.setAttribute("type", "button");
  for (const [key, value] of Object.entries(props ?? {})) {
    if (value === undefined || value === null) continue;
    if (key.startsWith("on")) Object.assign(element, { [key]: value });
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else if (key.startsWith("aria-")) element.setAttribute(key, String(value));
    else if (key === "class")
      element.classList.add(
        ...String(value || "")
          .split(" ")
          .filter(Boolean),
      );
    else if (value !== false) element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children
    .flat(3)
    .flatMap((child) => (child || child === 0 ? [child] : []))
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * Gives `parent` these children, keeping the elements that are already there, so that an update
 * from the server never costs the focus, a half-typed word or a tap in progress.
 * @param {Element} parent @param {...Child} children
 */
export function patch(parent, ...children) {
  const wanted = nodes(children);
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...parent.childNodes]) if (!keys.has(keyOf(old))) old.remove();
  wanted.forEach((node, index) => {
    const rest = [...parent.childNodes].slice(index);
    const old = rest.find((each) => keyOf(each) === keyOf(node));
    if (!old || old !== rest[0]) parent.insertBefore(old ?? node, rest[0] ?? null);
    if (old && old !== node) morph(old, node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element
    ? `${node.tagName} ${node.getAttribute("data-key") ?? node.classList[0]}`
    : "";
}

/** @param {ChildNode} old @param {Node} fresh */
function morph(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
    return;
  }
  const isValueNew = old.getAttribute("value") !== fresh.getAttribute("value");
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name === "style") old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  patch(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (isValueNew && old.value !== fresh.value) old.value = fresh.value;
  }
}

const DRAWINGS_KEPT = 400;
/** Copying a drawing is much quicker than parsing it. @type {Map<string, SVGSVGElement>} */
const parsed = new Map();

/**
 * A decorative picture. `markup` must be the page's own drawing, never anyone's text.
 * @param {string} className @param {string} viewBox @param {string} markup
 */
export function drawing(className, viewBox, markup) {
  if (parsed.size > DRAWINGS_KEPT) parsed.clear();
  let original = parsed.get(markup);
  if (!original) {
    parsed.set(markup, (original = document.createElementNS("http://www.w3.org/2000/svg", "svg")));
    original.innerHTML = markup;
  }
  const svg = /** @type {SVGSVGElement} */ (original.cloneNode(true));
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** The field that an input or change event came from. @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {number} low @param {number} value @param {number} high */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
