"""Installs the Debian or Ubuntu packages that a step needs and this machine lacks."""

import contextlib
import ctypes.util
import os
import shutil
import subprocess
import sys

# What Qt loads from the system, and the package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
# What the tests with real browsers need: private networks, Chromium, and WebKit with a screen to draw on.
BROWSER_PACKAGES = ["iproute2", "nftables", "chromium", "xvfb", "python3-gi-cairo", "gir1.2-webkit2-4.1"]


def missing_for_qt() -> list[str]:
    missing = []
    for library, package in QT_LIBRARIES.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def offer_browsers() -> None:
    """And Node. Only root can make the browsers' networks. What cannot be had makes its tests skip, and say why."""
    if os.geteuid() or not shutil.which("dpkg-query"):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}"]
    states = {name: subprocess.run([*query, name], capture_output=True).stdout for name in BROWSER_PACKAGES}
    missing = [name for name, state in states.items() if state != b"installed"]
    with contextlib.suppress(subprocess.CalledProcessError):
        install(missing if shutil.which("node") else [*missing, "nodejs"])


def provide_python_library() -> None:
    """PyInstaller packs it, and Debian's own Python comes without it."""
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not ctypes.util.find_library(f"python{version}"):
        install([f"libpython{version}"])


def provide(programs: dict[str, str]) -> None:
    """Takes each program with the package that has it."""
    install([package for program, package in programs.items() if not shutil.which(program)])


def install(packages: list[str]) -> None:
    if not packages:
        return
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        sys.exit(f"Install what your distribution has for these Debian packages, then try again: {names}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        sys.exit(f"Run this as root, then try again: apt-get update && apt-get install {names}")
    print(f"Installing system packages: {names}", file=sys.stderr, flush=True)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    # One unreachable source fails the update, though the others may have all that is wanted.
    subprocess.run([*apt, "update"], stdout=sys.stderr, check=False)
    subprocess.run([*apt, "install", "--no-install-recommends", *packages], stdout=sys.stderr, check=True)
