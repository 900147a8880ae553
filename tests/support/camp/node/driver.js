// Runs phones for phones.py. A line of JSON in is a command, and a line out its answer or a request to the master.

import { readSync, writeSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import vm from "node:vm";
import { Phone } from "./phone.js";
import { controls, load } from "./qml.js";

const buffer = Buffer.alloc(1 << 20);
const phones = new Map();
const tasks = [];
const errors = [];

function hear() {
  const chunks = [];
  do {
    const length = readSync(0, buffer);
    if (!length) process.exit();
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  } while (chunks.at(-1).at(-1) !== 10);
  return JSON.parse(Buffer.concat(chunks));
}

function say(message) {
  const line = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let at = 0; at < line.length; ) at += writeSync(1, line, at);
}

const world = {
  now: 0,
  pages: new Map(),
  later: (task) => tasks.push(task),
  post(phone, url, origin, body) {
    say({ post: [phone, world.now, url.origin, url.pathname, origin, body] });
    return hear();
  },
};

async function settle() {
  await nextTurn();
  while (tasks.length) {
    tasks.shift()();
    await nextTurn();
  }
}

function nextTimer(until) {
  let next = null;
  for (const phone of phones.values()) {
    for (const tab of phone.asleepSince === null ? phone.tabs.values() : []) {
      for (const [id, timer] of tab.timers) {
        const at = Math.max(timer.due + phone.sleptMs, timer.every ? until : 0);
        if (!next || at < next.at) next = { at, id, timer, tab };
      }
    }
  }
  return next;
}

const commands = {
  serve(path, given, script) {
    // A context of its own for each page would be compiled anew, and is ten times as slow.
    let compiled = null;
    const run = (window) => {
      compiled ??= vm.compileFunction(script, Object.keys(window), { filename: path });
      compiled(...Object.values(window));
    };
    world.pages.set(path, { given, run });
  },
  begin() {
    phones.clear();
    world.now = 0;
  },
  /** Timers that were due before `from` fire once, then. One that repeats fires once, at the end. */
  async run(from, until) {
    world.now = from;
    for (let next = nextTimer(until); next && next.at <= until; next = nextTimer(until)) {
      const { at, id, timer, tab } = next;
      world.now = Math.max(at, world.now);
      if (timer.every) timer.due = tab.phone.steady + timer.every;
      else tab.timers.delete(id);
      timer.run();
      await settle();
    }
    world.now = until;
  },
  qml: load,
  controls,
  buy: (name, seed, wallMs) => void phones.set(name, new Phone(world, name, seed, wallMs)),
  smash: (name) => void phones.delete(name),
  show: (name, tab, url) => phones.get(name).show(tab, url),
  reload: (name) => phones.get(name).show(phones.get(name).front, phones.get(name).tab.url.href),
  closeTab(name) {
    const { tab, tabs } = phones.get(name);
    tab.close();
    tabs.delete(tab.name);
  },
  sleep: (name, asleep) => phones.get(name).sleep(asleep),
  tap: (name, key) => phones.get(name).tab.tap(key),
  screen: (name) => phones.get(name).tab.screen(),
  horns: (name) => phones.get(name).horns,
  jump(name, millis) {
    phones.get(name).wallMs += millis;
  },
  fault(name, origin, fault) {
    phones.get(name).disk(origin).fault = fault;
  },
  clear: (name, origin) => phones.get(name).disk(origin).clear(),
  stored: (name, origin) => phones.get(name).disk(origin).content,
  restore(name, origin, content) {
    phones.get(name).disk(origin).content = content;
  },
};

process.on("unhandledRejection", (error) => errors.push(error?.stack ?? String(error)));
for (;;) {
  const [command, ...details] = hear();
  let done = null;
  try {
    done = (await commands[command](...details)) ?? null;
    await settle();
  } catch (error) {
    errors.push(error.stack);
  }
  const drawn = Object.fromEntries([...phones].map(([name, phone]) => [name, phone.tab?.document.page.drawn]));
  say({ done, drawn, errors: errors.splice(0) });
}
