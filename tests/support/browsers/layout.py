"""Measures what a browser shows, at one size after another.

LAYOUT=full takes every size. PICTURES=FOLDER keeps a picture of each screen at each size.
"""

import json
import os
from collections import defaultdict
from pathlib import Path

_SMALLEST = [(240, 427), (320, 454), (568, 300), (1024, 698)]
_UPRIGHT = [(277, 493), (300, 511), (360, 560), (360, 640), (375, 553), (390, 664), (412, 780), (600, 880)]
_SIDEWAYS = [(568, 320), (640, 300), (667, 331), (740, 304), (844, 340), (915, 356), (960, 520)]
_TABLETS = [(744, 1060), (768, 954), (1180, 746), (1366, 950)]
SIZES = _SMALLEST + (_UPRIGHT + _SIDEWAYS + _TABLETS if os.environ.get("LAYOUT") == "full" else [])

_PRESS = "(key => key && !key.disabled && !key.click())(document.querySelector('[data-testid=\"%s\"]'))"
# DejaVu Sans is about a sixth wider than the fonts of iOS and Android.
_MEASURE = """(async (size, limits) => {
  document.documentElement.style.fontFamily = "DejaVu Sans";
  for (let tries = 0; innerWidth !== size[0] || innerHeight !== size[1]; tries++) {
    if (tries > 5000) return [`the window is ${innerWidth} x ${innerHeight}`];
    await new Promise(done => setTimeout(done, 2));
  }
  dispatchEvent(new Event("resize"));
  for (const motion of document.getAnimations()) motion.cancel();
  %s
  return flawsOf(limits);
})""" % Path(__file__).with_name("flaws.js").read_text()  # noqa: UP031


class Tour:
    """Leads one phone from screen to screen. `names` are the leader's, which may be shortened or broken."""

    def __init__(self, master, phone, names):
        self.master, self.phone, self._names = master, phone, names
        self._sizes, self._flaws = list(SIZES), defaultdict(list)

    def enter(self, role, *colours):
        self.phone.enter(self.master.invitation(role, *colours))

    def press(self, *keys):
        """As a keyboard does, so that a key which is out of place does not end the tour."""
        for key in keys:
            self.phone.wait(lambda key=key: self.phone.ask(_PRESS % key))
            self.phone.settle()

    def see(self, screen, *keys, once=None, scrolling=".list"):
        """Presses the keys, waits for the control `once`, and measures. Only what matches `scrolling` may."""
        self.press(*keys)
        if once:
            self.phone.wait_for(once)
        self._sizes.reverse()
        for width, height in self._sizes:
            for flaw in self.flaws_at(width, height, scrolling):
                self._flaws[f"{screen}: {flaw}"].append(f"{width}x{height}")
            if folder := os.environ.get("PICTURES"):
                engine = type(self.phone.engine).__name__
                self.phone.engine.picture(Path(folder, f"{engine} {screen} {width}x{height}.png"))

    def flaws_at(self, width, height, scrolling=".list"):
        roomy = (width >= 320 and height >= 454) or (width >= 568 and height >= 300)
        limits = {"smallestKey": 48 if roomy else 32, "names": self._names, "mayScroll": scrolling}
        self.phone.engine.resize(width, height)
        return self.phone.engine.run(f"{_MEASURE}([{width}, {height}], {json.dumps(limits)})")

    def check(self):
        assert not self._flaws, "\n".join(f"{flaw} at {' '.join(at)}" for flaw, at in self._flaws.items())
