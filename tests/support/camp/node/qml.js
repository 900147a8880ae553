// Enough of QML to tell which texts and keys a screen shows. qml.py parses the files and says what this is for.

let files = {};
let calls = [];

/** Stands for Theme, Qt and Taps: every size is 1, and the window lies on its side. */
const anything = new Proxy(() => {}, {
  get: (_, name) => (name === "upright" ? false : name === Symbol.toPrimitive ? () => 1 : anything),
  apply: () => anything,
});
const USUAL = { visible: true, enabled: true, active: true, objectName: "", text: "", width: 1280, height: 800 };
const EMPTY = { string: "", bool: false, int: 0, real: 0 };
const MAKERS = new Set(["Repeater", "ListView", "GridView", "Loader"]);
const scripts = new Map();

function compiled(script) {
  if (!scripts.has(script)) scripts.set(script, new Function("scope", `with (scope) return (${script});`));
  return scripts.get(script);
}

const asObject = { get: (item, name) => item.get(name), set: (item, name, value) => item.values.set(name, value) };

/** A name is an id, or a property of the object or of its file's root. */
const asScope = {
  has: (_, name) => !(name in globalThis),
  get({ owner, ids }, name) {
    if (name === Symbol.unscopables) return undefined;
    if (ids[name] instanceof Item) return ids[name].object;
    if (owner.has(name)) return owner.get(name);
    return ids.$root.has(name) ? ids.$root.get(name) : anything;
  },
  set: () => true,
};

class Item {
  /** The object where it is used, then the components that it derives from. */
  layers = [];
  children = [];
  object = new Proxy(this, asObject);

  constructor(node, ids, parent, given = {}) {
    this.parent = parent;
    this.values = new Map(Object.entries(given));
    this.derive(node, ids);
  }

  derive(node, ids) {
    const outer = [...this.layers];
    ids.$root ??= this;
    this.layers.push({ node, ids, owner: this });
    Object.assign(ids, node.inline);
    if (node.id) ids[node.id] = this;
    if (ids[node.type]) this.derive(ids[node.type], Object.assign(Object.create(ids), { $root: this }));
    else if (node.file) this.derive(files[node.file], Object.create(null));
    else this.type = node.type;
    if (this.type !== "Repeater") this.children.push(...node.children.map((child) => new Item(child, ids, this)));
    for (const layer of outer) this.passOnAliases(node, ids, layer);
  }

  /** What the user of a component binds to an alias is bound on the object inside. */
  passOnAliases(node, ids, layer) {
    for (const [name, value] of Object.entries(layer.node.bindings)) {
      const [alias, ...rest] = name.split(".");
      if (node.declared[alias] !== "alias") continue;
      const [id, property] = [...node.bindings[alias].split("."), ...rest];
      ids[id].layers.unshift({ ...layer, node: { bindings: { [property]: value }, declared: {} } });
    }
  }

  binder(name) {
    return this.layers.find(({ node }) => name in node.bindings);
  }

  handlers(signal) {
    const name = `on${signal[0].toUpperCase()}${signal.slice(1)}`;
    return this.layers.filter(({ node }) => name in node.bindings).map((layer) => evaluate(layer, name));
  }

  has(name) {
    const own = this.layers.some(({ node }) => name in node.bindings || name in node.declared);
    return own || this.values.has(name) || name in USUAL || name === "parent" || this.handlers(name).length > 0;
  }

  get(name) {
    if (typeof name !== "string") return undefined;
    if (!this.values.has(name)) this.values.set(name, this.compute(name));
    return this.values.get(name);
  }

  compute(name) {
    const layer = this.binder(name);
    const own = layer ? evaluate(layer, name) : USUAL[name];
    if (name === "visible" || name === "enabled") return Boolean(own) && (this.parent?.get(name) ?? true);
    if (layer || name in USUAL) return own;
    if (name === "parent") return this.parent?.object;
    const declarer = this.layers.find(({ node }) => name in node.declared);
    if (declarer) return EMPTY[declarer.node.declared[name]];
    const handlers = this.handlers(name);
    return handlers.length ? (...values) => handlers.map((handle) => handle(...values)) : undefined;
  }

  /** With the delegates of a Repeater or a ListView, and what a Loader has loaded. */
  shown() {
    if (!MAKERS.has(this.type)) return this.children;
    const source = this.binder("delegate") ?? this.binder("sourceComponent");
    const { node, ids } = source ?? this.layers[0];
    const delegate = node.bindings.delegate ?? node.bindings.sourceComponent ?? node.children[0];
    const make = (given) => new Item(delegate, Object.create(ids), this, given);
    if (this.type === "Loader") return delegate && this.get("active") ? [make({})] : [];
    const model = this.get("model") ?? [];
    const rows = typeof model === "number" ? [...Array(model).keys()] : model;
    return rows.map((row, index) => make({ index, modelData: row, json: JSON.stringify(row) }));
  }
}

/** A binding that is an object is a `Rows`. */
function evaluate({ node, ids, owner }, name) {
  const bound = node.bindings[name];
  if (typeof bound !== "string") return new Item(bound, ids, owner).get("of");
  return compiled(bound)(new Proxy({ owner, ids }, asScope));
}

function textOf(item) {
  return [item.get("text"), item.get("detail")].filter((part) => part || part === 0).join(" ");
}

function textsInside(item) {
  const shown = item.children.filter((child) => child.get("visible"));
  return shown.map((child) => textOf(child) || textsInside(child)).join(" ");
}

function collect(item, found) {
  if (!item.get("visible")) return;
  const face = item.type === "TapHandler" ? item.parent : item;
  const off = !item.get("enabled");
  calls = [];
  for (const handle of off ? [] : item.handlers("tapped")) handle(anything, anything);
  const [call = []] = calls;
  let name = face.get("objectName") || (call.length ? call.join("_") : "");
  if (name) {
    if (call.length && found.get(name)?.[4].length && face === item) name += `#${found.size}`;
    const text = textOf(face) || (call.length ? textsInside(face) : "");
    found.set(name, [name, text, off, face.get("tone") ?? "", call]);
  }
  for (const child of item.shown()) collect(child, found);
}

export function load(trees) {
  files = trees;
}

/** For each control its name, its text, whether it is off, its tone, and the action with its arguments. */
export function controls(file, json) {
  const action =
    (name) =>
    (...values) =>
      calls.push([name, ...values]);
  const vm = new Proxy({}, { get: (_, name) => (name === "json" ? json : action(name)) });
  const found = new Map();
  collect(new Item(files[file], Object.create(null), null, { vm }), found);
  return [...found.values()];
}
