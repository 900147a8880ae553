// The browser's Back closes a dialog or list. With nothing open it leaves the station for the cached entrance.
//
// The history gets a step for each thing that is open, right after the tap that opened it, as browsers skip steps
// that were added without one. When a key closes the thing its step stays, and serves the next.
//
// Tried by script in Chromium and WebKit. That a real Back button skips none of these steps rests on Chromium's
// documentation.

let steps = 0;
let address = "";

/** @param {number} open How many dialogs and lists lie over the station. */
export function keepBackSteps(open) {
  while (steps < open) history.pushState(++steps, "");
}

/** @param {() => boolean} close Closes what lies on top, and says whether there was anything. */
export function hearBack(close) {
  const look = () => {
    steps = Number(history.state ?? 0);
    address = location.href;
  };
  look();
  window.addEventListener("pageshow", look);
  window.addEventListener("popstate", () => {
    const before = { steps, address };
    look();
    if (address === before.address && steps < before.steps && !close()) history.go(-steps - 1);
  });
}
