// The phone's journal in IndexedDB, with a copy in memory.
//
// What must stay true: a change reads, decides and writes in one transaction, which is also the lock between tabs,
// and memory changes only once that transaction is complete. `revision` tells whether another tab has written.
//
// A page that is left aborts what it has open, because WebKit would freeze it with the lock held. After WebKit has
// lost its storage process, the journal opens through a fresh frame; that was tried by killing it in WebKitGTK.

/** @import { Entry } from "../snapshots.js" */
/** @import { Local } from "../types.js" */
/** @typedef {{entries?: Entry[], local?: Partial<Local>}} Change */

/** The network check that this page belongs to, if any. It has a journal of its own, so the phone's post is not touched. */
export const CHECK = new URLSearchParams(location.search).get("check") ?? "";
const NAME = CHECK ? `tenochtitlan-check-${CHECK}` : "tenochtitlan";
const VERSION = 1;
const PATIENCE_MS = 5000;
export const BUILD = location.pathname.split("/")[1];

/** @param {number} bytes */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (b) => b.toString(16).padStart(2, "0")).join("");
}

/** Drops the check's journal, and opens the station that the phone had before. */
export function leaveCheck() {
  indexedDB.deleteDatabase(NAME);
  location.replace("app");
}

/** @returns {Local} */
function blank() {
  return {
    token: "",
    device: "",
    seat: "",
    invitations: {},
    master: "",
    rescue: "",
    language: "",
    known: {},
    arrived: {},
    dropped: [],
    drafts: {},
    answered: "",
    turned_away: {},
    gold_handed: {},
    reached: null,
    kept: [],
  };
}

/** A frame's exceptions are no `DOMException` of this page, by which callers know a fault of storage. @param {unknown} cause */
function ours(cause) {
  return cause instanceof Error ? cause : new DOMException("", Object(cause).name);
}

export class Store {
  constructor() {
    /** @type {Entry[]} */
    this.entries = [];
    this.local = blank();
    this.revision = -1;
    /** Counts the changes of memory. */
    this.version = 0;
    /** What the master has said, and the disk would not take. The next change carries it along. @type {Partial<Local>} */
    this.unwritten = {};
    this.failing = false;
    /** The site's data was deleted under this page. Memory stays, so what waits can still be sent. */
    this.wiped = false;
    /** @type {Promise<IDBDatabase> | null} */
    this.opening = null;
    /** @type {Set<IDBTransaction>} */
    this.running = new Set();
    /** @type {HTMLIFrameElement | null} */
    this.frame = null;
    this.left = false;
    window.addEventListener("pagehide", () => this.leave());
    window.addEventListener("pageshow", () => {
      this.left = false;
    });
  }

  /** Safari freezes a page that is left. A transaction that is still open in it would lock out every later page. */
  leave() {
    this.left = true;
    for (const transaction of this.running) {
      try {
        transaction.abort();
      } catch {
        // It is being committed, which ends without the page.
      }
    }
    this.close();
  }

  /** iOS cuts connections in the background, so the next use opens a new one. */
  close() {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = null;
  }

  /** Once WebKit has lost its storage process, a document's `indexedDB` never opens again. That of a new one does. */
  renew() {
    this.close();
    const spent = this.frame;
    // A frame takes its open transactions with it, so it stays for as long as they may last.
    if (spent) setTimeout(() => spent.remove(), PATIENCE_MS);
    this.frame = document.createElement("iframe");
    this.frame.hidden = true;
    document.body.appendChild(this.frame);
  }

  /** Takes in what other tabs have written. */
  refresh() {
    return this.change(() => ({}), "relaxed");
  }

  /** For news from the master. If the disk fails, memory holds it until that works again. @param {() => Partial<Local>} decide */
  async note(decide) {
    try {
      await this.change(() => ({ local: decide() }), "relaxed");
      this.failing = false;
    } catch {
      const local = decide();
      this.unwritten = { ...this.unwritten, ...local };
      this.local = { ...this.local, ...local };
      this.version += 1;
      this.failing = true;
    }
  }

  /**
   * `decide` sees the store as it is on the disk. If it throws, or the disk fails, the promise is rejected.
   * @param {() => Change} decide
   * @param {IDBTransactionDurability} [durability]
   * @returns {Promise<void>}
   */
  async change(decide, durability = "strict") {
    const { frame } = this;
    const transaction = await this.begin(durability)
      .catch(() => {
        if (this.frame === frame && !this.left) this.renew();
        return this.begin(durability);
      })
      .catch((cause) => Promise.reject(ours(cause)));
    const entries = transaction.objectStore("entries");
    const local = transaction.objectStore("local");
    return new Promise((resolve, reject) => {
      /** @type {Change | null} */
      let change = null;
      /** @param {unknown} cause */
      const fail = (cause) => {
        clearTimeout(watch);
        reject(ours(cause));
      };
      const watch = setTimeout(() => {
        this.close();
        fail(new DOMException("", "TimeoutError"));
        transaction.abort();
      }, PATIENCE_MS);
      const write = () => {
        try {
          const decided = decide();
          decided.local = { ...this.unwritten, ...decided.local };
          if (!decided.entries?.length && !Object.keys(decided.local).length) return;
          for (const entry of decided.entries ?? []) entries.add(entry);
          for (const [name, value] of Object.entries(decided.local)) local.put(value, name);
          local.put(this.revision + 1, "revision");
          change = decided;
        } catch (cause) {
          fail(cause);
          transaction.abort();
        }
      };
      const revision = local.get("revision");
      revision.onsuccess = () => {
        if (!revision.result && this.revision > 0) {
          this.wiped = true;
          return transaction.abort();
        }
        if ((revision.result ?? 0) === this.revision && !this.wiped) return write();
        const [stored, names, values] = [entries.getAll(), local.getAllKeys(), local.getAll()];
        values.onsuccess = () => {
          this.entries = stored.result;
          this.local = { ...blank(), ...Object.fromEntries(names.result.map((n, i) => [n, values.result[i]])) };
          // The master's answers are a cache, and only the pages that stored them can read them.
          this.local.known = Object.fromEntries(
            Object.entries(this.local.known).filter(([, one]) => one.page === BUILD),
          );
          Object.assign(this, {
            revision: revision.result ?? 0,
            version: this.version + 1,
            unwritten: {},
            wiped: false,
          });
          write();
        };
      };
      transaction.onabort = () => fail(transaction.error ?? new DOMException("", "AbortError"));
      transaction.oncomplete = () => {
        clearTimeout(watch);
        if (change && (revision.result ?? 0) === this.revision) {
          if (change.entries) this.entries = this.entries.concat(change.entries);
          this.local = { ...this.local, ...change.local };
          this.unwritten = {};
          this.revision += 1;
          this.version += 1;
        }
        resolve();
      };
    });
  }

  /** @param {IDBTransactionDurability} durability */
  async begin(durability) {
    this.opening ??= new Promise((resolve, reject) => {
      const request = (this.frame?.contentWindow?.indexedDB ?? indexedDB).open(NAME, VERSION);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("entries", { autoIncrement: true });
        request.result.createObjectStore("local");
      };
      request.onsuccess = () => {
        request.result.onversionchange = () => this.close();
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
      setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MS);
    });
    const database = await this.opening;
    if (this.left) throw new DOMException("", "AbortError");
    const transaction = database.transaction(["entries", "local"], "readwrite", { durability });
    this.running.add(transaction);
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => this.running.delete(transaction));
    return transaction;
  }
}
