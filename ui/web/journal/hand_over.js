// The last resort: the leader has typed the list in, so what stands on it must not count again if it arrives after all.

import { decoded, lastAnswer, unsent, waitingLines, written } from "./outbox.js";

/** @import { Bodies } from "../snapshots.js" */
/** @import { Written } from "../types.js" */
/** @import { Add, Desk } from "./desk.js" */
/** @import { Store } from "./store.js" */

const UNDONE = [
  ...["TillToppedUp", "SlipIssued", "RowPaid", "CityCounted"],
  ...["BuildingFounded", "FloorBegun", "FloorFinished", "RoofSet"],
];

/**
 * The lines from the number `first` on are taken back, by entries that travel behind them. Earlier ones had arrived.
 * What can never arrive in this game is dropped.
 * @param {Desk} desk
 * @param {number} first
 */
export async function handOver(desk, first) {
  const { store } = desk;
  desk.streams.clear();
  await desk.commit((add) => {
    const { games = [], rejected = [] } = lastAnswer(store) ?? {};
    const foreign = unsent(store).filter(([game]) => !games.includes(game));
    const lost = [...rejected.map((one) => one.stream), ...foreign.map(([, stream]) => stream)];
    const typed = typedIn(store, first).filter(({ id }) => !lost.includes(id.split(":")[0]));
    const before = desk.counter;
    let last = before;
    /** @type {Add} */
    const counting = (kind, event) => {
      last += 1;
      return add(kind, event);
    };
    const trades = typed.flatMap((entry) => (entry.kind === "TradeBooked" ? [entry] : []));
    for (const { id, event } of trades) {
      counting("TradeVoided", { colour: event.colour, shift: event.shift, trade: id, after_sheet: event.after_sheet });
    }
    for (const { id, kind } of typed.reverse()) if (UNDONE.includes(kind)) counting("StepUndone", { entry: id });
    const hidden = before + trades.length;
    for (const count of recounts(store, trades)) counting("ShiftOpened", count);
    const dropped = [...new Set([...store.local.dropped, ...lost])];
    return { dropped, typed: [...store.local.typed, [before, last, hidden]] };
  });
  desk.streams.clear();
}

/** A district that was named later belongs to its trade, typed or not. @param {Store} store @param {number} first */
function typedIn(store, first) {
  /** @type {Written[]} */
  const typed = [];
  for (const line of waitingLines(store)) {
    const [entry] = line;
    const named = line[1] && entry.kind === "TradeVoided" ? entry.event.trade : "";
    if (named ? typed.some(({ id }) => id === named) : line[line.length - 1].lamport >= first) typed.push(...line);
  }
  const gone = typed.map(({ kind, event }) => (kind === "TradeVoided" ? event.trade : "entry" in event && event.entry));
  return typed.filter(({ id }) => !gone.includes(id));
}

/**
 * Without its trades a shift has the wrong stock, so each gutter goes on in a new one, at the stock that it has now.
 * @param {Store} store
 * @param {Extract<Written, {kind: "TradeBooked"}>[]} trades
 * @returns {Bodies["ShiftOpened"][]}
 */
function recounts(store, trades) {
  const moved = (/** @type {Bodies["TradeBooked"]} */ { side, stones }) => (side === "buy" ? -stones : stones);
  return [...new Map(trades.map((trade) => [trade.event.colour, trade])).values()].flatMap(({ lamport, event }) => {
    let stock = event.stock_before + moved(event);
    for (const later of store.entries.filter((entry) => entry[3] > lamport).map(decoded)) {
      if (later.kind === "ShiftOpened" && later.event.colour === event.colour) return [];
      const voided = later.kind === "TradeVoided" && written(store, later.event.trade);
      if (later.kind === "TradeBooked" && later.event.shift === event.shift) stock += moved(later.event);
      if (voided && voided.kind === "TradeBooked" && voided.event.shift === event.shift) stock -= moved(voided.event);
    }
    return [{ colour: event.colour, stock: Math.max(stock, 0), replaces: [event.shift], computed: true }];
  });
}
