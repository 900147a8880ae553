// The IndexedDB of one site on one phone, with the ways in which it fails. Transactions run one after the other.

import { Target } from "./dom.js";

export class Disk {
  stores = null;
  /** "full" refuses to grow, "broken" to write, "lying" writes and reports failure, and "lost" does not open. */
  fault = "";
  connections = new Set();
  queue = [];

  /** `later` runs its argument as a task of its own. */
  constructor(later) {
    this.later = later;
  }

  open() {
    const request = new Target();
    this.later(() => {
      if (this.fault === "lost") {
        request.error = new DOMException("", "UnknownError");
        return request.fire("error");
      }
      request.result = new Connection(this);
      if (!this.stores) {
        this.stores = {};
        request.fire("upgradeneeded");
      }
      request.fire("success");
    });
    return request;
  }

  deleteDatabase() {
    this.clear();
  }

  /** As when a person deletes the site's data. */
  clear() {
    for (const connection of this.connections) connection.close();
    this.stores = null;
  }

  get content() {
    const parsed = (store) => [...(this.stores?.[store] ?? [])].map(([key, value]) => [key, JSON.parse(value)]);
    return { entries: parsed("entries").map(([, entry]) => entry), local: Object.fromEntries(parsed("local")) };
  }

  set content({ entries, local }) {
    const stored = (values) => new Map(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
    this.stores = { entries: stored(entries), local: stored(local) };
  }
}

class Connection {
  constructor(disk) {
    this.disk = disk;
    disk.connections.add(this);
  }

  createObjectStore(name) {
    this.disk.stores[name] = new Map();
  }

  close() {
    this.disk.connections.delete(this);
  }

  transaction() {
    const { disk } = this;
    if (!disk.connections.has(this) || disk.fault === "lost") throw new DOMException("", "InvalidStateError");
    return new Transaction(disk);
  }
}

class Transaction extends Target {
  requests = [];
  writes = [];
  error = null;

  constructor(disk) {
    super();
    this.disk = disk;
    if (disk.queue.push(this) === 1) disk.later(() => this.run());
  }

  objectStore(name) {
    const read = (reader) => {
      const request = new Target();
      this.requests.push(() => {
        request.result = reader(this.disk.stores[name]);
        request.fire("success");
      });
      return request;
    };
    const put = (value, key) => this.writes.push([name, key, JSON.stringify(value)]);
    return {
      get: (key) => read((store) => (store.has(key) ? JSON.parse(store.get(key)) : undefined)),
      getAll: () => read((store) => [...store.values()].map((value) => JSON.parse(value))),
      getAllKeys: () => read((store) => [...store.keys()]),
      add: put,
      put,
    };
  }

  abort() {
    this.aborted = true;
  }

  run() {
    const { disk } = this;
    this.aborted ||= !disk.stores;
    while (this.requests.length && !this.aborted) this.requests.shift()();
    if (!this.aborted && this.writes.length) this.commit();
    disk.queue.shift();
    if (disk.queue.length) disk.later(() => disk.queue[0].run());
    this.fire(this.aborted || this.error ? "abort" : "complete");
  }

  commit() {
    const { stores, fault } = this.disk;
    const growth = this.writes.reduce(
      (sum, [name, key, value]) => sum + value.length - (stores[name].get(key)?.length ?? 0),
      0,
    );
    if (fault === "full" && growth > 0) this.error = new DOMException("", "QuotaExceededError");
    else if (fault === "broken") this.error = new DOMException("", "UnknownError");
    else for (const [name, key, value] of this.writes) stores[name].set(key ?? String(stores[name].size), value);
    if (fault === "lying") this.error = new DOMException("", "UnknownError");
  }
}
