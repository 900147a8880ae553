// Answers test_prices.py with the page's own sums. `asked` is a list of ladders, each with its cases.

import { affordable, caution, quote } from "./../../ui/web/stand/prices.js";

function price(ladder, [side, stock, stones, gold]) {
  try {
    const offer = quote(ladder, side, stock, stones);
    return [offer, affordable(ladder, stock, gold), caution(ladder, offer, gold)];
  } catch (refusal) {
    if (!refusal.code) throw refusal;
    return refusal.code;
  }
}

console.log(JSON.stringify(globalThis.asked.map(([ladder, cases]) => cases.map((one) => price(ladder, one)))));
