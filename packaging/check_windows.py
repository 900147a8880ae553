"""Tries the Windows packages in dist/ under Wine, as a user would, in a new Windows without Python.

Everything stays on loopback or in a private network, which needs root. Screenshots are left in dist/checks.

What it checks, under Wine 8.0 set to Windows 10:

- From the zip, in a folder with a space and an umlaut, and again after a silent install: `self-check` passes; two
  clicks book a trade, which survives killing the program; both copies use one data folder.
- Sync: The Windows stand pairs by code with a Linux master over loopback, and its trade arrives.
- Phones: Chromium books ten trades against the Windows master in a private network, which needs root.
- Commands: `print`, `export` in four formats, `merge`, `import` of XLSX and CSV, `report`, `pad`; `simulate` gives
  the same figures as on Linux.
- Device check: Saves the log into *Documents*; reads seven sets of firewall rules that are written into Wine's
  registry.
- Installer: Adds the Start menu entry; refuses while the program runs; updating and uninstalling leave every byte
  of the data.
"""

import contextlib
import hashlib
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import debian
import openpyxl
import pypdfium2
import wine
from product import COMMAND, DIST, NAME, WINDOWS_SETUP, WINDOWS_ZIP
from wine_window import opened, wait_for

from tenochtitlan_desk import __version__
from tenochtitlan_desk.desk import games
from tenochtitlan_desk.device.app import App
from tenochtitlan_desk.device.loopback import LOOPBACK
from tenochtitlan_desk.device.phones.phones import FIREWALL_MS
from tenochtitlan_desk.device.roles import become
from tenochtitlan_desk.gui.event_loop import EventLoop
from tenochtitlan_desk.gui.qt_setup import start_qt
from tests.support import firewall
from tests.support.browsers.camp import BrowserCamp
from tests.support.browsers.ledger import Traders

SHOTS = DIST / "checks"
LATEST = SHOTS / "latest.png"
BLUE_STAND = ["--role", "stand", "--colour", "blue", "--listen", "127.0.0.1:0", "--no-discovery"]


def expect(what: str, found: object, wanted: object = True) -> None:
    if found != wanted:
        sys.exit(f"FAILED: {what}: {found!r} instead of {wanted!r}")
    print(f"ok  {what}", flush=True)


def contents_of(folder: Path) -> dict[Path, str]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder): hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


@contextlib.contextmanager
def linux_device(folder: Path) -> Iterator[App]:
    with contextlib.closing(EventLoop(folder, LOOPBACK)) as event_loop:
        event_loop.start()
        yield event_loop.app


class Program:
    """One copy of the Windows program."""

    def __init__(self, label: str, folder: Path, environment: dict[str, str]) -> None:
        self.label, self.folder, self.environment = label, folder, environment

    def run(self, *arguments: str | Path) -> str:
        spelled = [wine.windows_path(word) if isinstance(word, Path) else word for word in arguments]
        command = ["wine", self.folder / f"{COMMAND}.exe", *spelled]
        done = subprocess.run(command, env=self.environment, input="", capture_output=True, encoding="utf-8")
        if done.returncode:
            sys.exit(f"FAILED: {self.label}: {arguments[0]} exits with {done.returncode}\n{done.stderr}")
        return done.stdout

    def open_stand(self, twin: App, *options: str):
        become(twin, "stand", ["blue"])
        return opened(self.environment, [self.folder / f"{NAME}.exe", *BLUE_STAND, *options], twin, LATEST)


def check_trading(program: Program, twin: App, *, till: int, stock: int) -> None:
    shot = SHOTS / f"{program.label}-self-check.png"
    seen = json.loads(program.run("self-check", "--json", "--screenshot", shot))
    expect(f"{program.label}: self-check", seen, {"ok": True, "gold": 97, "stock": 30})
    with program.open_stand(twin) as window:
        window.click("buy3")
        window.settle()
        shutil.copy(LATEST, SHOTS / f"{program.label}-stand.png")
        window.click("confirm")
        window.settle()
    blue = json.loads(program.run("report", "--json"))["gutters"]["blue"]
    expect(f"{program.label}: two clicks book a trade", (blue["till"], blue["stock"]), (till, stock))


def check_pairing(program: Program, scratch: Path) -> None:
    """The twin pairs with a master of its own, so only the Windows stand can have traded with the first."""
    with contextlib.ExitStack() as running:
        names = ("master", "master of twin", "pairing twin")
        master, other, twin = (running.enter_context(linux_device(scratch / name)) for name in names)
        for leader in (master, other):
            games.create_game(leader.desk)
            become(leader, "master")
            leader.sync.open_pairing()
        wait_for("the masters", lambda: master.sync.state.addresses and other.sync.state.addresses)
        twin.sync.dial(other.sync.state.addresses[0])
        options = [
            "--data",
            wine.windows_path(scratch / "stand"),
            "--connect",
            master.sync.state.addresses[0],
        ]
        window = running.enter_context(program.open_stand(twin, *options))
        for name in ("menu", "go_link", "enterCode"):
            window.click(name)
        for digit, twin_digit in zip(master.sync.state.code, other.sync.state.code, strict=True):
            window.click(f"digit{digit}", twin_taps=f"digit{twin_digit}")
        wait_for("the twin's pairing", lambda: twin.desk.game.game == other.desk.game.game)
        for name in ("confirm", "buy3", "confirm"):
            window.click(name)
        wait_for("the trade on the master", lambda: master.desk.game.gutters["blue"].trade_count)
        window.settle()
        shutil.copy(LATEST, SHOTS / "paired.png")
        blue = master.desk.game.gutters["blue"]
        expect(
            "a Windows stand pairs with a Linux master, and its trade arrives",
            (blue.till, blue.stock),
            (28, 35),
        )


def check_paper(program: Program, scratch: Path) -> None:
    def text_of(pdf: Path) -> str:
        return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))

    program.run("print", scratch / "kit")
    kit = [text_of(pdf) for pdf in (scratch / "kit").glob("*.pdf")]
    expect(f"print: {len(kit)} PDFs with text", all(kit) and "Börse" in "".join(kit))
    for ending in ("csv", "xlsx", "pdf", "tdj"):
        program.run("export", scratch / f"Spiel.{ending}")
    expect("export: the CSV has both trades", (scratch / "Spiel.csv").read_bytes().count(b"Kauf"), 2)
    cells = {
        cell
        for sheet in openpyxl.load_workbook(scratch / "Spiel.xlsx")
        for row in sheet.values
        for cell in row
    }
    expect("export: the workbook has both totals", {28, 30} <= cells)
    expect("export: the report is a PDF with text", "Blau" in text_of(scratch / "Spiel.pdf"))
    program.run("merge", scratch / "Spiel.tdj", "--data", scratch / "merged")
    digests = [
        json.loads(program.run("report", "--json", *data))["digest"]
        for data in ([], ["--data", scratch / "merged"])
    ]
    expect("merge: the journal file carries the whole game", *digests)

    sheet = openpyxl.Workbook()
    sheet.active.append(["Börse", "Aktion", "Steine"])
    sheet.active.append(["Grün", "Kauf", 3])
    sheet.save(scratch / "Zettel.xlsx")
    (scratch / "Zettel.csv").write_text("Börse;Aktion;Steine\nWeiß;Kauf;3\n", encoding="cp1252")
    for ending in ("xlsx", "csv"):
        program.run("import", scratch / f"Zettel.{ending}", "--data", scratch / "typed")
    gutters = json.loads(program.run("report", "--json", "--data", scratch / "typed"))["gutters"]
    expect(
        "import: a workbook and Excel's CSV", (gutters["green"]["till"], gutters["white"]["till"]), (28, 28)
    )


def check_phone(program: Program, scratch: Path) -> None:
    """Wine's server makes all sockets, so it is ended before and after its time in the private network."""

    def end_wine() -> None:
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=program.environment, check=False)

    end_wine()
    ledger = Traders(random.Random(1))
    with contextlib.closing(BrowserCamp(scratch / "camp", "chromium")) as camp:
        folder = camp.new_game()
        settings = [f"{name}={value}" for name, value in program.environment.items()]
        command = ["env", "-i", *settings, "wine", program.folder / f"{COMMAND}.exe"]
        # Under Wine, Python does not start if one of its streams is a plain file.
        nowhere = dict.fromkeys(("stdin", "stderr"), subprocess.DEVNULL)
        _, invitations = camp.app(wine.windows_path(folder), command=command, **nowhere)
        phone = camp.phone(invitations["stand", "blue"])
        phone.tap("confirm")
        for _ in range(10):
            ledger.trade(phone, "blue")
        phone.wait_until_sent()
        phone.engine.picture(SHOTS / "phone.png")
        end_wine()
    blue = json.loads(program.run("report", "--json", "--data", folder))["gutters"]["blue"]
    totals = blue["trades"], blue["stock"], blue["till"]
    expect("ten trades in a browser reach the Windows master", totals, ledger.totals["blue"])


def check_firewall(program: Program, twin: App, scratch: Path, documents: Path) -> None:
    """Wine has no firewall, so the rules are written into its registry. The saved log tells what was read."""

    def lay_out(keys: dict[str, dict[str, str | int]]) -> None:
        lines = ["Windows Registry Editor Version 5.00"]
        lines += [rf"[-HKEY_LOCAL_MACHINE\{key}]" for key in (firewall.LOCAL, firewall.POLICY)]
        for key, values in keys.items():
            lines.append(rf"[HKEY_LOCAL_MACHINE\{key}]")
            for name, value in values.items():
                spelled = (
                    f"dword:{value:08x}" if isinstance(value, int) else json.dumps(value, ensure_ascii=False)
                )
                lines.append(f'"{name}"={spelled}')
        (scratch / "firewall.reg").write_text("\n".join([*lines, ""]), "utf-16", newline="\r\n")
        wine.run(program.environment, "reg", "import", wine.windows_path(scratch / "firewall.reg"))

    path = wine.windows_path(program.folder / f"{NAME}.exe")
    cases = firewall.cases(path)
    with program.open_stand(twin) as window:
        for name in ("menu", "go_checkup"):
            window.click(name)
        for name in ("allowed", "blocked", "none", "by policy", "Intune allows", "off", "unreadable"):
            keys, public, private = cases[name]
            lay_out(keys)
            time.sleep(FIREWALL_MS / 1000)
            window.click_unlike_twin("saveLog")
            wait_for("the saved log", lambda: list(documents.glob("tenochtitlan-log-*.txt")))
            (log,) = documents.glob("tenochtitlan-log-*.txt")
            read = [line for line in log.read_text("utf-8").splitlines() if line.startswith("Firewall: ")]
            log.unlink()
            expect(f"firewall: {name}", read, [f"Firewall: public {public}, private {private}, {path}"])


def check_calculators(program: Program) -> None:
    score = json.loads(program.run("pad", "sumera", "fields=12", "free_figures=3", "marriages=2", "--json"))
    expect("pad: a table game is found and scored", score["total"], 60)
    series = ["simulate", "--games", "20", "--seed", "1", "--json"]
    on_linux = subprocess.check_output([sys.executable, "-m", "tenochtitlan_desk", *series])
    expect("simulate: the same figures as on Linux", json.loads(program.run(*series)), json.loads(on_linux))


def install(environment: dict[str, str], program: Path, *options: str) -> int:
    command = ["wine", program, "/S", *options]
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL).returncode


def check_update(environment: dict[str, str], shortcut: Path, earlier_setup: Path) -> None:
    """Over an earlier release in a folder of the IT's choice, with a shortcut that the IT has changed."""
    chosen = Program("updated", Path(environment["WINEPREFIX"], "drive_c/Schule/Desk"), environment)
    expect(
        f"{earlier_setup.name} installs with /D", install(environment, earlier_setup, r"/D=C:\Schule\Desk"), 0
    )
    before = json.loads(chosen.run("report", "--json"))
    shortcut.write_bytes(changed := shortcut.read_bytes() + bytes(4))
    expect("an update needs no /D", install(environment, WINDOWS_SETUP), 0)
    expect("the update is in the same folder", chosen.run("--version").split()[-1], __version__)
    expect("the update keeps the shortcut", shortcut.read_bytes(), changed)
    expect(
        "the update keeps the game", json.loads(chosen.run("report", "--json"))["gutters"], before["gutters"]
    )


def check_all(scratch: Path, environment: dict[str, str], twin: App) -> None:
    silently = partial(install, environment)

    (user,) = (folder.parent for folder in Path(environment["WINEPREFIX"]).glob("drive_c/users/*/AppData"))
    data = user / "AppData/Local/TenochtitlanDesk"
    shortcut = user / f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
    portable = Program("zip", scratch / "Für die Schule" / NAME, environment)
    installed = Program("installed", user / "AppData/Local/Programs" / NAME, environment)

    with zipfile.ZipFile(WINDOWS_ZIP) as archive:
        archive.extractall(portable.folder.parent)
    shipped = contents_of(portable.folder)
    # From a stock of 38 the stones cost 9, 9, 10, and then 10, 10, 10.
    check_trading(portable, twin, till=28, stock=35)
    expect(
        "zip: data goes to the local application data",
        data.exists() and contents_of(portable.folder) == shipped,
    )

    expect("silent install", (silently(WINDOWS_SETUP), shortcut.exists()), (0, True))
    expect("the installer holds what the zip holds", contents_of(installed.folder).items() > shipped.items())
    check_trading(installed, twin, till=58, stock=32)
    check_paper(installed, scratch)
    check_calculators(installed)
    check_pairing(installed, scratch)
    check_phone(installed, scratch)
    check_firewall(portable, twin, scratch, user / "Documents")
    with installed.open_stand(twin) as window:
        for name in ("menu", "go_checkup"):
            window.click(name)
        window.click_unlike_twin("saveLog")
        wait_for("the saved log", lambda: list(user.glob("Documents/tenochtitlan-log-*.txt")))
        shutil.copy(LATEST, SHOTS / "device-check.png")
        log = (data / "desk.log").read_text(encoding="utf-8")
        expect(
            "the device check saves the log, which has no error",
            [line for line in log.splitlines() if " ERROR " in line],
            [],
        )
        expect("the installer leaves a running program alone", silently(WINDOWS_SETUP) != 0)

    games_before = contents_of(data)
    stale = installed.folder / "_internal/of-an-older-version.dll"
    stale.touch()
    expect(
        "an update removes the older version's files", (silently(WINDOWS_SETUP), stale.exists()), (0, False)
    )
    silently(installed.folder / "uninstall.exe")
    wait_for("the uninstaller", lambda: not installed.folder.exists() and not shortcut.exists())
    expect("updating and uninstalling leave the games as they were", contents_of(data), games_before)
    check_update(environment, shortcut, Path(sys.argv[1]).absolute() if sys.argv[1:] else WINDOWS_SETUP)


def main() -> None:
    if not WINDOWS_SETUP.exists():
        sys.exit("Build first: python3 packaging/setup_and.py package windows")
    debian.provide({"xdotool": "xdotool", "import": "imagemagick", "openbox": "openbox"})
    debian.offer_browsers()
    expect("checksums", subprocess.call(["sha256sum", "--quiet", "--check", "SHA256SUMS"], cwd=DIST), 0)
    shutil.rmtree(SHOTS, ignore_errors=True)
    SHOTS.mkdir()
    start_qt(offscreen=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        wine.windows(Path(scratch, "windows")) as environment,
        linux_device(Path(scratch, "twin")) as twin,
    ):
        # Wine leaves maximising to a window manager, which ends with the screen.
        subprocess.Popen(["openbox"], env=environment | {"HOME": scratch}, stderr=subprocess.DEVNULL)
        check_all(Path(scratch), environment, twin)
    print(f"All passed. The screenshots are in {SHOTS}.")


if __name__ == "__main__":
    main()
