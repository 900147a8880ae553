// Screens are described anew after each change and laid over the page, so that a key stays under the finger.
// Text only ever becomes text nodes.

/** @typedef {{class?: string, name?: string, style?: Record<string, string | number>, off?: boolean, once?: boolean, tap?: () => unknown}} Traits */
/** @typedef {{tag: string, traits: Traits, children: (Part | string)[]}} Part */
/** @typedef {Part | string | number | null | undefined | false} Child */

/** @type {WeakMap<Element, Traits>} */
const drawn = new WeakMap();

/**
 * @param {string} tag
 * @param {Traits | string} traits A string is the class.
 * @param {...(Child | Child[])} children
 * @returns {Part}
 */
export function part(tag, traits, ...children) {
  /** @type {(Part | string)[]} */
  const shown = [];
  for (const given of children) {
    if (Array.isArray(given)) for (const child of given) shown.push(drawable(child));
    else shown.push(drawable(given));
  }
  return { tag, traits: typeof traits === "string" ? { class: traits } : traits, children: shown };
}

/** One that is left out keeps its place as empty text, or the keys after it would be rebuilt when it comes. @param {Child} child */
function drawable(child) {
  return typeof child === "number" ? String(child) : child || "";
}

/** @param {Traits | string} traits @param {...(Child | Child[])} children */
export function box(traits, ...children) {
  return part("div", traits, ...children);
}

/** @param {string} name @param {Child | Child[]} text @param {() => unknown} tap @param {Traits} [traits] */
export function key(name, text, tap, traits = {}) {
  return part("button", { ...traits, name, tap }, text);
}

/** The text of a key with a smaller line beneath. @param {Child | Child[]} text @param {Child} detail @param {string} [name] */
export function twoLines(text, detail, name) {
  return [part("span", "", text), detail ? part("small", { name }, detail) : null];
}

/** @param {string} district */
export function emblem(district) {
  return part("i", `emblem ${district}`);
}

/** A style that fills with a brick's colour and keeps the text readable. @param {string} shade */
export function filled(shade) {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(shade.slice(at, at + 2), 16) / 255) ** 2.2);
  const dark = 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.19;
  return { "--shade": shade, "--on-shade": dark ? "#FFFFFF" : "#22141C" };
}

/** @param {number} count */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** @param {Element} parent @param {(Part | string)[]} children */
export function draw(parent, children) {
  children.forEach((child, index) => {
    /** @type {Node | undefined} */
    let node = parent.childNodes[index];
    const wanted = typeof child === "string" ? "#text" : child.tag.toUpperCase();
    if (node?.nodeName !== wanted) {
      const made = typeof child === "string" ? document.createTextNode("") : document.createElement(child.tag);
      if (node) parent.replaceChild(made, node);
      else parent.appendChild(made);
      node = made;
    }
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {HTMLElement} element @param {Part} wanted */
function update(element, { traits, children }) {
  const before = drawn.get(element) ?? {};
  drawn.set(element, traits);
  if (before.class !== traits.class) element.className = traits.class ?? "";
  if (before.off !== traits.off) element.toggleAttribute("disabled", Boolean(traits.off));
  if (before.name !== traits.name) {
    if (traits.name) element.dataset.testid = traits.name;
    else delete element.dataset.testid;
    element.scrollTop = 0;
  }
  for (const name of before.style || traits.style ? Object.keys({ ...before.style, ...traits.style }) : []) {
    const value = traits.style?.[name];
    if (value !== before.style?.[name]) element.style.setProperty(name, String(value ?? ""));
  }
  draw(element, children);
}

/** The key that an event's target is part of. @param {EventTarget | null} target */
export function keyAt(target) {
  for (let element = /** @type {Element | null} */ (target); element; element = element.parentElement) {
    const traits = drawn.get(element);
    if (traits?.tap) return { element, traits };
  }
  return null;
}
