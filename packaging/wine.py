"""A Windows Python with the locked libraries, under Wine. It is made once and kept in the user's cache."""

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import debian
import platformdirs
from packaging.requirements import Requirement

LOCK = Path(__file__).resolve().parent.parent / "requirements.lock"
CACHE = platformdirs.user_cache_path("tenochtitlan-desk-build")
PYTHON_VERSION = "3.12.14"
ICU_VERSION = "78"
PYTHON = CACHE / "python"
ICU = CACHE / "icu"
MINGW = "x86_64-w64-mingw32-"
PROGRAMS = {
    "wine": "wine",
    "/usr/lib/wine/wine64": "wine64",
    "Xvfb": "xvfb",
    f"{MINGW}ld": "binutils-mingw-w64-x86-64",
}
WINDOWS_MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_full_version": PYTHON_VERSION,
    "python_version": PYTHON_VERSION.rpartition(".")[0],
}
# Python's query of WMI aborts Wine 8 unless wbemprox is off.
OVERRIDES = "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;wbemprox=d;mscms=n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


def run(environment: dict[str, str], *command: str | Path) -> None:
    """Python under Wine cannot write to a redirected file, so the output passes through a pipe."""
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
        subprocess.run(
            ["wine", *command],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=relay.stdin,
            stderr=subprocess.STDOUT,
            check=True,
        )


@contextlib.contextmanager
def windows(prefix: Path) -> Iterator[dict[str, str]]:
    """Runs a Windows 10 without Python on a screen of its own, and gives the environment that reaches it."""
    debian.provide(PROGRAMS)
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        environment = {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "HOME": str(prefix),  # Wine links Documents and the like into it.
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
            "QT_FORCE_STDERR_LOGGING": "1",
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
            "WINEPREFIX": str(prefix),
        }
        try:
            _boot(prefix, environment)
            yield environment
        finally:
            subprocess.run(["wineserver", "-k"], env=environment, check=False)  # This prefix's server alone.
            xvfb.terminate()


def _boot(prefix: Path, environment: dict[str, str]) -> None:
    quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    prefix.mkdir(parents=True, exist_ok=True)
    # Wine's services outlive the command that starts them, and would hold that command's pipe open.
    subprocess.run(["wineserver", "-p"], **quiet)
    subprocess.run(["wine", "wineboot"], **quiet)
    stamp = prefix / "prepared"
    if not stamp.exists():
        subprocess.run(["wine", "winecfg", "-v", "win10"], **quiet)
        _add_stand_ins(prefix / "drive_c/windows/system32")
        stamp.touch()


def _add_stand_ins(system: Path) -> None:
    """Windows has three DLLs that cryptography and Qt need and Wine 8 lacks. They never enter a package."""
    _conda(ICU, "--no-deps", f"icu={ICU_VERSION}")
    icu = f"icuuc{ICU_VERSION}"
    for name in (icu, f"icudt{ICU_VERSION}"):
        shutil.copy(ICU / f"Library/bin/{name}.dll", system)
    symbols = subprocess.check_output([f"{MINGW}objdump", "-p", system / f"{icu}.dll"], text=True)
    converters = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{ICU_VERSION}$", symbols, re.MULTILINE)))
    profiles = ["OpenColorProfileW", "CloseColorProfile", "WcsCreateIccProfile", "GetColorProfileFromHandle"]
    stand_ins = {
        "bcryptprimitives.dll": {"ProcessPrng": "advapi32.SystemFunction036"},
        "icuuc.dll": {name: f"{icu}.{name}_{ICU_VERSION}" for name in converters},
        "mscms.dll": dict.fromkeys(profiles, "fail"),
    }
    with tempfile.TemporaryDirectory() as scratch:
        code, exports = Path(scratch, "fail.o"), Path(scratch, "exports.def")
        subprocess.run(
            [f"{MINGW}as", "-o", code], input=b".globl fail\nfail: xor %eax,%eax\nret\n", check=True
        )
        for dll, targets in stand_ins.items():
            lines = [f"LIBRARY {dll}", "EXPORTS", *(f"{name} = {to}" for name, to in targets.items())]
            exports.write_text("\n".join(lines) + "\n")
            (system / dll).unlink(missing_ok=True)
            subprocess.run(
                [f"{MINGW}ld", "--shared", "-e", "0", "-o", system / dll, code, exports], check=True
            )


def _conda(folder: Path, *packages: str) -> None:
    if (folder / "Library").exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("Building for Windows on Linux needs micromamba on the PATH, to fetch a Windows Python.")
    source = ["--platform", "win-64", "--override-channels", "-c", "conda-forge"]
    subprocess.run(["micromamba", "create", "-y", "-q", "-p", folder, *source, *packages], check=True)


def requirements_on_windows(lock: str) -> str:
    """pip judges markers by the machine it runs on, even when it installs for another."""
    kept = []
    for line in lock.replace("\\\n", " ").splitlines():
        pin, flag, hashes = line.partition("--hash")
        if hashes:
            wanted = Requirement(pin.strip())
            if wanted.marker is None or wanted.marker.evaluate(WINDOWS_MARKERS):
                kept.append(f"{wanted.name}{wanted.specifier} {flag}{hashes}\n")
    return "".join(kept)


def windows_python() -> Path:
    stamp = PYTHON / "installed-from"
    wanted = hashlib.sha256(LOCK.read_bytes() + PYTHON_VERSION.encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(PYTHON, ignore_errors=True)
        _conda(PYTHON, f"python={PYTHON_VERSION}")
        for made_for_linux in ("lib", "bin"):  # Wine could take lib for Lib.
            shutil.rmtree(PYTHON / made_for_linux, ignore_errors=True)
        requirements = PYTHON / "requirements.txt"
        requirements.write_text(requirements_on_windows(LOCK.read_text()))
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-compile",
            "--no-deps",
            "--require-hashes",
        ]
        target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"]
        subprocess.run(
            [*pip, *target, "--target", PYTHON / "Lib/site-packages", "-r", requirements], check=True
        )
        stamp.write_text(wanted)
    return PYTHON / "python.exe"


def run_python(*arguments: str) -> None:
    python = windows_python()
    with windows(CACHE / "prefix") as environment:
        run(environment | {"WINEPATH": windows_path(PYTHON / "Library/bin")}, python, *arguments)
