// A phone's browser: tabs that run the pages as the master serves them, on clocks that the test moves.

import { Disk } from "./disk.js";
import { Document, Target } from "./dom.js";

const COVERS = ["dialog", "pauseStop"];

/** Whatever is asked of it does nothing, as a phone's sound may. */
const silent = new Proxy(class {}, {
  get: (_, name) => (name === "then" ? undefined : name === Symbol.toPrimitive ? () => 0 : silent),
  set: () => true,
  apply: () => silent,
  construct: () => silent,
});

export class Phone {
  tabs = new Map();
  disks = new Map();
  sleptMs = 0;
  asleepSince = null;
  horns = 0;

  /** `world` has the time, the served pages, `later` and `post`. `wallMs` is the phone's date at time 0. */
  constructor(world, name, seed, wallMs) {
    Object.assign(this, { world, name, seed, wallMs });
  }

  /** It stands still while the phone sleeps. */
  get steady() {
    return (this.asleepSince ?? this.world.now) - this.sleptMs;
  }

  disk(origin) {
    if (!this.disks.has(origin)) this.disks.set(origin, new Disk(this.world.later));
    return this.disks.get(origin);
  }

  random() {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return this.seed >>> 24;
  }

  /** Brings a tab to the front, with `url` loaded anew if there is one. */
  show(name, url) {
    this.front = name;
    if (url) {
      this.tabs.get(name)?.close();
      this.tabs.set(name, new Tab(this, name, new URL(url)));
    }
    this.hideOthers();
  }

  sleep(asleep) {
    if (!asleep && this.asleepSince !== null) this.sleptMs += this.world.now - this.asleepSince;
    this.asleepSince = asleep ? (this.asleepSince ?? this.world.now) : null;
    this.hideOthers();
  }

  hideOthers() {
    for (const [name, { document }] of this.tabs) {
      const hidden = name !== this.front || this.asleepSince !== null;
      if (document.hidden !== hidden) Object.assign(document, { hidden }).fire("visibilitychange");
    }
  }

  get tab() {
    return this.tabs.get(this.front);
  }
}

class Tab {
  timers = new Map();
  lastTimer = 0;
  events = new Target();

  constructor(phone, name, url) {
    const page = phone.world.pages.get(url.pathname);
    Object.assign(this, { phone, name, url, loaded: phone.steady, document: new Document(page.given) });
    const window = this.globals();
    page.run(Object.assign(window, { window }));
    this.events.fire("pageshow");
  }

  close() {
    this.events.fire("pagehide");
    this.closed = true;
  }

  globals() {
    const { phone, url, events } = this;
    const timer =
      (repeats) =>
      (run, delay = 0) => {
        this.timers.set(++this.lastTimer, { run, due: phone.steady + delay, every: repeats && delay });
        return this.lastTimer;
      };
    const forget = (id) => this.timers.delete(id);
    const go = (to) => phone.world.later(() => phone.show(this.name, new URL(to, url).href));
    const { hash, pathname, origin, href, search, host } = url;
    return {
      ...{ AudioContext: silent, OscillatorNode: silent, history: silent, innerWidth: 390, innerHeight: 664 },
      document: this.document,
      addEventListener: events.addEventListener.bind(events),
      matchMedia: () => new Target(),
      location: { hash, pathname, origin, href, search, host, assign: go, replace: go, reload: () => go(href) },
      navigator: { userAgent: "iPhone", vibrate: () => phone.horns++ },
      crypto: { getRandomValues: (bytes) => bytes.map(() => phone.random()) },
      performance: { now: () => phone.steady - this.loaded + 1 },
      Date: class extends Date {
        static now = () => phone.wallMs + phone.world.now;
      },
      setTimeout: timer(false),
      setInterval: timer(true),
      clearTimeout: forget,
      clearInterval: forget,
      indexedDB: phone.disk(origin + search),
      fetch: (to, request) => this.fetch(new URL(to, url), request, timer(false)),
    };
  }

  fetch(url, { body, signal } = {}, after) {
    if (!body) return Promise.resolve({ ok: true, text: async () => "page" });
    return new Promise((resolve, reject) => {
      if (this.closed) return;
      const { status, answer, takes_ms } = this.phone.world.post(this.phone.name, url, this.url.origin, body);
      signal?.addEventListener("abort", () => reject(signal.reason));
      const done = () => {
        if (status) resolve({ ok: status === 200, status, json: async () => JSON.parse(answer) });
        else reject(new TypeError("Failed to fetch"));
      };
      if (takes_ms) after(done, takes_ms);
      else done();
    });
  }

  /** By name: the text, whether it is switched off, the classes, and whether something lies over it. */
  screen() {
    const layers = this.document.page.layers.map((layer) => layer.named());
    const top = layers.findLastIndex((layer) => layer.some((one) => COVERS.includes(one.dataset.testid)));
    const rows = layers.flatMap((layer, depth) =>
      layer.map((one) => [one.dataset.testid, [one.textContent, Boolean(one.disabled), one.className, depth < top]]),
    );
    return Object.fromEntries(rows);
  }

  tap(name) {
    const target = this.document.page.named().findLast((one) => one.dataset.testid === name);
    this.document.page.fire("click", { target, detail: 0, clientX: 0, clientY: 0, timeStamp: this.phone.steady });
  }
}
