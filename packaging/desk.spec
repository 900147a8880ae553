# For Windows and Linux: one folder with a console program and, on Windows, a windowed twin.
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

HERE = Path(CONF["specpath"])
sys.path.insert(0, str(HERE))

import contents  # noqa: E402
from product import COMMAND, ICON, NAME, ROOT, VERSION  # noqa: E402

# Empty hooks replace those that would collect all of Qt's plugins and QML modules, and every SQL dialect.
hooks = Path(CONF["workpath"], "hooks")
hooks.mkdir(parents=True, exist_ok=True)
bindings = [f"PySide6.Qt{name}" for name in contents.QT_BINDINGS]
for module in ["PySide6", *bindings, "sqlalchemy"]:
    (hooks / f"hook-{module}.py").touch()

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hookspath=[str(hooks)],
    binaries=contents.qt_plugins(),
    datas=contents.data_files(),
    hiddenimports=[
        *contents.own_modules(),
        *bindings,
        "PySide6.support.deprecated",
        "shiboken6",
        "sqlalchemy.dialects.sqlite",
        "sqlalchemy.sql.default_comparator",
        # These import from compiled code or by name.
        *collect_submodules("charset_normalizer"),
        *collect_submodules("msgspec"),
        *collect_submodules("wakepy"),
        *collect_submodules("zeroconf"),
    ],
    excludes=contents.UNUSED,
    module_collection_mode={"zeroconf": "py"},  # LGPL: the user may replace it.
)
binaries = [entry for entry in analysis.binaries if contents.is_wanted(*entry[:2])]
modules = PYZ(analysis.pure)


def version_details(program):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    german_unicode = info.StringTable("040704B0", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([german_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x407, 1200])]),
        ],
    )


def program(name, console):
    looks = {}
    if contents.WINDOWS:
        looks = {
            "icon": str(ICON),
            "manifest": str(HERE / "windows.manifest"),
            "version": version_details(name),
        }
    utf8 = [("X utf8", None, "OPTION")]
    return EXE(
        modules, analysis.scripts, utf8, name=name, console=console, exclude_binaries=True, upx=False, **looks
    )


programs = [program(COMMAND, console=True)]
if contents.WINDOWS:
    programs.append(program(NAME, console=False))
folder = COLLECT(*programs, binaries, analysis.datas, name=NAME if contents.WINDOWS else COMMAND, upx=False)

bundled = [Path(name).parts[0] for name, *_ in [*analysis.pure, *binaries, *analysis.datas]]
licences = {file.name: file for file in (ROOT / "resources/licences").iterdir()}
for place, file in (licences | contents.library_licences(bundled)).items():
    copy = Path(folder.name, "licences", place)
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, copy)
