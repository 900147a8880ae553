// What is wrong with the layout on the screen, in words. `layout.py` calls this function in the page.

// biome-ignore lint/correctness/noUnusedVariables: see above
function flawsOf({ smallestKey, names, mayScroll }) {
  const page = document.getElementById("page");
  const flaws = new Set();
  const nameOf = (element) => {
    const known = element.closest("[data-testid], #page [class]") ?? page;
    return known.dataset.testid ?? known.closest("button")?.dataset.testid ?? (known.className || "the page");
  };
  const around = (element) => (element === page ? [] : [element, ...around(element.parentElement)]);
  const scrolls = (element) => getComputedStyle(element).overflowY === "auto";
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const isName = (text) => names.some((name) => text.includes(name));

  /** The part of a box that can be seen now. Complains if scrolling would not bring all of it into view. */
  function inView(box, element, what, mayShorten) {
    let [seen, reachable] = [box, false];
    for (const holder of [...around(element), page]) {
      const style = getComputedStyle(holder);
      const clips = style.overflowX !== "visible" || /strict|paint/.test(style.contain);
      if (!clips && !holder.matches(".card, .header, .dialog, .alert, .chip")) continue;
      const edge = holder.getBoundingClientRect();
      reachable ||= holder !== page && scrolls(holder);
      if (!reachable && !within(seen, edge) && !(mayShorten && style.textOverflow === "ellipsis"))
        flaws.add(`${what} is cut off by ${nameOf(holder)}`);
      const [left, top] = [Math.max(seen.left, edge.left), Math.max(seen.top, edge.top)];
      seen = { left, top, right: Math.min(seen.right, edge.right), bottom: Math.min(seen.bottom, edge.bottom) };
    }
    return seen;
  }

  function luminance(colour) {
    const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = colour.match(/[\d.]+/g).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }

  /** A brick's colour is the leader's choice, so text on it is held to less. */
  function checkContrast(element, what) {
    if (element.closest(":disabled, .scene")) return;
    const fill = (one) => getComputedStyle(one).backgroundColor;
    const ground = around(element).find((one) => fill(one).startsWith("rgb(")) ?? document.body;
    const ratio = luminance(getComputedStyle(element).color) / luminance(fill(ground));
    const least = getComputedStyle(ground).getPropertyValue("--shade") ? 4.5 : 7;
    if (Math.max(ratio, 1 / ratio) < least) flaws.add(`${what} has too little contrast`);
  }

  function linesOf(node) {
    const [element, range] = [node.parentElement, new Range()];
    const what = `"${node.data.slice(0, 30)}"`;
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 1);
    if (lines.length) checkContrast(element, what);
    for (const word of lines.length > 1 ? node.data.matchAll(/\p{L}+/gu) : []) {
      range.setStart(node, word.index + 1);
      range.setEnd(node, word.index + word[0].length);
      const tops = new Set([...range.getClientRects()].filter((piece) => piece.width > 1).map((piece) => piece.top));
      if (tops.size > 1 && !names.some((name) => name.includes(word[0]))) flaws.add(`"${word[0]}" is broken in two`);
    }
    // A line's box is taller than its letters.
    return lines.map(({ left, right, top, bottom, height }) => {
      const letters = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      return { element, node, what, box: inView(letters, element, what, isName(node.data)) };
    });
  }

  function keyOf(element) {
    const [box, what] = [element.getBoundingClientRect(), nameOf(element)];
    if (!box.width) return [];
    if (Math.min(box.width, box.height) < smallestKey - 0.5) flaws.add(`${what} is too small`);
    return [{ element, what, box: inView(box, element.parentElement, what, false) }];
  }

  function checkLayer(roots) {
    const elements = roots.flatMap((root) => [root, ...root.querySelectorAll("*")]);
    const texts = elements.flatMap((one) => [...one.childNodes]).filter((node) => node.data?.trim());
    const things = [...elements.filter((one) => one.matches("button")).flatMap(keyOf), ...texts.flatMap(linesOf)];
    things.forEach((one, index) => {
      for (const other of things.slice(index + 1)) {
        const belongs = one.node ? one.node === other.node : one.element.contains(other.element);
        if (!belongs && overlap(one.box, other.box)) flaws.add(`${one.what} overlaps ${other.what}`);
      }
    });
    for (const one of elements.filter(scrolls)) {
      if (one.scrollHeight > one.clientHeight + 1 && !one.matches(mayScroll)) flaws.add(`${nameOf(one)} scrolls`);
      if (one.scrollWidth > one.clientWidth + 1 && !one.matches(".plots")) flaws.add(`${nameOf(one)} scrolls sideways`);
    }
  }

  // The header and the view lie side by side, and each later child over them.
  const [header, view, ...over] = page.children;
  for (const layer of [[header, view].filter(Boolean), ...over.map((one) => [one])]) checkLayer(layer);
  // A stand trades on while a message waits to be read.
  const alert = page.querySelector(".stand ~ div .alert")?.getBoundingClientRect();
  for (const key of alert ? view.querySelectorAll(".stand button") : []) {
    const { left, right, top, bottom } = key.getBoundingClientRect();
    if (key.textContent && !key.closest(".ladder") && overlap(alert, { left, right, top: top + 4, bottom }))
      flaws.add(`a message covers ${nameOf(key)}`);
  }
  if (page.scrollHeight > page.clientHeight + 1) flaws.add("the page scrolls");
  const ids = [...page.querySelectorAll("[data-testid]")].map((one) => one.dataset.testid);
  for (const id of ids.filter((one, index) => ids.indexOf(one) !== index)) flaws.add(`${id} is there twice`);
  return [...flaws];
}
