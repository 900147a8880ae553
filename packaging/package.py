"""Builds the packages into dist/: for Windows a zip and an installer, for Linux a folder."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import debian
import wine
from product import COMMAND, DIST, ICON, NAME, ROOT, VERSION, WINDOWS_SETUP, WINDOWS_ZIP

MIB = 2**20
LARGEST_FOLDER = 140 * MIB
LARGEST_INSTALLER = 50 * MIB
ON_WINDOWS = sys.platform == "win32"


def freeze(system: str) -> Path:
    through_wine = system == "windows" and not ON_WINDOWS
    spell = wine.windows_path if through_wine else str
    places = ["--distpath", spell(DIST / system), "--workpath", spell(ROOT / "build" / system)]
    command = ["-m", "PyInstaller", "-y", "--clean", "--log-level", "WARN", *places]
    command.append(spell(ROOT / "packaging/desk.spec"))
    print(f"Freezing for {system} ...", flush=True)
    if through_wine:
        wine.run_python(*command)
    else:
        subprocess.run([sys.executable, *command], check=True)
    return DIST / system / (NAME if system == "windows" else COMMAND)


def size_of(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*") if file.is_file())


def report_size(path: Path, size: int, limit: int | None = None) -> None:
    print(f"{size / MIB:6.1f} MiB  {path.relative_to(ROOT)}", flush=True)
    if limit and size > limit:
        sys.exit(f"That is more than the {limit // MIB} MiB allowed.")


def refuse_parts_of_wine(folder: Path) -> None:
    for file in folder.rglob("*.dll"):
        stand_in = file.name.lower().startswith(("bcryptprimitives", "icu", "mscms"))
        if stand_in or b"Wine builtin DLL" in file.read_bytes()[:128]:
            sys.exit(f"{file} belongs to Wine and would hide the DLL that Windows has.")


def sign_programs(folder: Path, command: str) -> None:
    """Smart App Control judges each library too. Those that their makers signed keep that signature."""
    for file in sorted(folder.rglob("*")):
        if file.suffix.lower() in (".exe", ".dll", ".pyd") and not is_signed(file):
            subprocess.run(f'{command} "{file}"', shell=True, check=True)


def is_signed(program: Path) -> bool:
    """Reads the size of the certificate table, the fifth data directory of a 64-bit PE file."""
    content = program.read_bytes()
    optional_header = int.from_bytes(content[0x3C:0x40], "little") + 24
    return any(content[optional_header + 148 : optional_header + 152])


def find_makensis() -> str:
    if not ON_WINDOWS:
        debian.provide({"makensis": "nsis"})
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    return found or sys.exit("The installer is built with NSIS. Get it with: winget install NSIS.NSIS")


def package_for_windows(sign: str | None) -> None:
    makensis = find_makensis()
    folder = freeze("windows")
    refuse_parts_of_wine(folder)
    if sign:
        sign_programs(folder, sign)
    report_size(folder, size_of(folder), LARGEST_FOLDER)
    defines = {
        # NSIS for Windows comes with 32-bit stubs only, and a 64-bit Wine runs only the others.
        "TARGET": "x86-unicode" if ON_WINDOWS else "amd64-unicode",
        "NAME": NAME,
        "COMMAND": COMMAND,
        "VERSION": VERSION,
        "ICON": ICON,
        "FOLDER": folder,
        "KIB": size_of(folder) // 1024,
        "OUTPUT": WINDOWS_SETUP,
        "SIGN": sign,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in defines.items() if v)]
    subprocess.run([makensis, *options, ROOT / "packaging/installer.nsi"], check=True)
    report_size(WINDOWS_SETUP, WINDOWS_SETUP.stat().st_size, LARGEST_INSTALLER)
    shutil.make_archive(str(WINDOWS_ZIP.with_suffix("")), "zip", folder.parent, folder.name)
    report_size(WINDOWS_ZIP, WINDOWS_ZIP.stat().st_size)
    sums = [f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.name}\n" for f in (WINDOWS_ZIP, WINDOWS_SETUP)]
    (DIST / "SHA256SUMS").write_text("".join(sums), newline="\n")


def package_for_linux() -> None:
    if sys.platform != "linux":
        sys.exit("The Linux build is made on Linux.")
    debian.provide({"objdump": "binutils"})
    debian.provide_python_library()
    folder = freeze("linux")
    report_size(folder, size_of(folder))
    subprocess.run([folder / COMMAND, "self-check"], cwd=folder, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["windows", "linux"])
    parser.add_argument("--sign", metavar="COMMAND", help="signs the Windows file that is appended to it")
    args = parser.parse_args()
    try:
        if args.system == "windows":
            package_for_windows(args.sign)
        else:
            package_for_linux()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
