// As much of a document as the pages touch. It has no layout: real browsers test that.

export class Target {
  listeners = {};

  addEventListener(type, listener) {
    this.listeners[type] = [...(this.listeners[type] ?? []), listener];
  }

  removeEventListener(type, listener) {
    this.listeners[type] = this.listeners[type]?.filter((other) => other !== listener);
  }

  fire(type, facts = {}) {
    const event = { type, target: this, preventDefault() {}, stopPropagation() {}, ...facts };
    this[`on${type}`]?.(event);
    for (const listener of this.listeners[type] ?? []) listener(event);
  }
}

export class Element extends Target {
  childNodes = [];
  parentElement = null;
  className = "";
  dataset = {};
  style = { setProperty() {} };

  constructor(name, value = null) {
    super();
    this.nodeName = name;
    this.nodeValue = value;
  }

  get lastChild() {
    return this.childNodes.at(-1);
  }

  get textContent() {
    return this.nodeValue ?? this.childNodes.map((child) => child.textContent).join(" ");
  }

  appendChild(child) {
    child.parentElement = this;
    this.childNodes.push(child);
  }

  replaceChild(made, old) {
    made.parentElement = this;
    this.childNodes[this.childNodes.indexOf(old)] = made;
  }

  remove() {
    const siblings = this.parentElement.childNodes;
    siblings.splice(siblings.indexOf(this), 1);
  }

  toggleAttribute(name, on) {
    this[name] = on;
  }

  setAttribute() {}

  querySelectorAll() {
    return [];
  }

  /** Everything in it that has a `data-testid`, in the order in which it is painted. */
  named(found = []) {
    if (this.dataset.testid) found.push(this);
    for (const child of this.childNodes) if (child.nodeValue === null) child.named(found);
    return found;
  }
}

/** Counts how often it is drawn on, so that a screen need not be read again in between. */
class Root extends Element {
  static draws = 0;
  layers = [];

  constructor() {
    super("DIV");
    const get = () => {
      this.drawn = ++Root.draws;
      return this.layers;
    };
    Object.defineProperty(this, "childNodes", { get });
  }
}

export class Document extends Target {
  hidden = false;
  documentElement = new Element("HTML");
  body = new Element("BODY");
  page = new Root();

  constructor(given) {
    super();
    this.given = new Element("SCRIPT", given);
  }

  getElementById(id) {
    return this[id];
  }

  createElement(tag) {
    const element = new Element(tag.toUpperCase());
    return tag === "video" ? Object.assign(element, { play: async () => {}, pause() {} }) : element;
  }

  createTextNode(text) {
    return new Element("#text", text);
  }
}
