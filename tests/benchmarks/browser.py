"""The stand in Chromium with a quarter of the processor, beside a bare page. Needs root and network namespaces."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from time import sleep
from urllib.parse import urlsplit

from tests.benchmarks.floors import Result
from tests.support.browsers.camp import MASTER, BrowserCamp, cut
from tests.support.browsers.chromium import Chromium
from tests.support.phones import inside, request

BARE_PORT = 14399
# One strict commit when it opens, and one for each tap.
BARE_PAGE = b"""<!doctype html><meta name=viewport content="width=device-width"><body><script>
const request = indexedDB.open("bare");
request.onupgradeneeded = () => request.result.createObjectStore("rows", {autoIncrement: true});
const commit = (then) => {
  const writing = request.result.transaction("rows", "readwrite", {durability: "strict"});
  writing.objectStore("rows").add("x".repeat(300));
  writing.oncomplete = then;
};
request.onsuccess = () => commit(() => {
  document.body.innerHTML = '<p data-testid=stock>0</p><button data-testid=confirm>book</button>';
  const [stock, key] = document.body.children;
  key.onclick = () => commit(() => { stock.textContent -= -1; });
});
</script>"""
# `painted` gives the milliseconds from the last tap, or from the navigation, to the frame with a new stock.
STOPWATCH = """{
  let began = 0, shown, stop;
  const arm = () => { window.painted = new Promise(done => { stop = done; }); };
  arm();
  addEventListener("pointerup", event => { began = event.timeStamp; arm(); }, true);
  new MutationObserver(() => {
    const stock = document.querySelector("[data-testid=stock]")?.textContent;
    if (stock === shown) return;
    shown = stock;
    requestAnimationFrame(() => scheduler.postTask(() => stop(performance.now() - began), {priority: "user-blocking"}));
  }).observe(document, {subtree: true, childList: true, characterData: true});
}"""


class _Bare(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Cache-Control", "max-age=31536000, immutable")
        self.end_headers()
        self.wfile.write(BARE_PAGE)

    def log_message(self, *_):
        pass


def _open_ms(phone, url):
    phone.engine.open("about:blank")
    sleep(0.2)
    phone.engine.open(url)
    sleep(0.6)
    phone.wait_for("stock")
    return phone.engine.run("window.painted")


def _tap_ms(phone):
    phone.touch("confirm")
    sleep(0.4)
    return phone.engine.run("window.painted")


def _trade_ms(phone, turn):
    phone.tap("sell4" if turn % 2 else "buy4")
    sleep(0.2)
    return _tap_ms(phone)


def run(folder, taps=60, openings=15):
    if reason := Chromium.why_not():
        yield f"The browser was not measured: {reason}"
        return
    with closing(BrowserCamp(folder, "chromium")) as camp:
        invitation = camp.master().invitation("stand", "blue")
        entrance = urlsplit(invitation)
        with inside(camp.laptop):
            server = ThreadingHTTPServer((MASTER, BARE_PORT), _Bare)
            sent = [
                request((MASTER, entrance.port), "GET", path, headers={"Accept-Encoding": "gzip"})[2]
                for path in (entrance.path, f"{entrance.path}app")
            ]
        yield Result("Both pages as sent", sum(map(len, sent)) / 1000, "kB", 150)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        ours, bare = phones = camp.phone(invitation), camp.phone()
        ours.tap("confirm")
        urls = {ours: ours.ask("location.href"), bare: f"http://{MASTER}:{BARE_PORT}/"}
        for phone in phones:
            phone.engine.send("Page.enable")
            phone.engine.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
            phone.engine.send("Emulation.setCPUThrottlingRate", rate=4)
            _open_ms(phone, urls[phone])
        tapped = [(_trade_ms(ours, turn), _tap_ms(bare)) for turn in range(taps)]
        took, floor = map(median, zip(*tapped, strict=True))
        yield Result("Browser: tap, commit, frame / a bare page", took, "ms", 3, floor)
        for phone in phones:
            cut(phone)
        opened = [[_open_ms(phone, urls[phone]) for phone in phones] for _ in range(openings)]
        took, floor = map(median, zip(*opened, strict=True))
        yield Result("Browser: opening from the cache / a bare page", took, "ms", 3, floor)
        server.shutdown()
        server.server_close()
