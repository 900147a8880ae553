"""Each way of installing gives a program that works away from the checkout."""

import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

pytestmark = pytest.mark.distribution
ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def run(*command, cwd):
    away = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=away, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def self_check_after_installing(source, folder):
    """The new environment borrows the libraries of this one, so the test needs no network."""
    home = folder / "Umgebung für Gäste"
    venv.create(home, symlinks=os.name != "nt")
    places = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    Path(places["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    pip = [shutil.which("python", path=places["scripts"]), "-m", "pip", "install", "--ignore-installed"]
    run(*pip, "--no-index", "--no-deps", "--no-build-isolation", "--no-compile", source, cwd=folder)
    program = shutil.which("tenochtitlan-desk", path=places["scripts"])
    seen = json.loads(run(program, "self-check", "--json", cwd=folder))
    return seen["ok"], seen["gold"], seen["stock"]


def test_a_wheel_built_through_the_sdist_sells_ten_stones_for_97_gold(tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert self_check_after_installing(wheel, tmp_path) == (True, 97, 30)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_an_install_from_a_git_url_sells_ten_stones_for_97_gold(tmp_path):
    repository = tmp_path / "repository"
    run("git", "init", repository, cwd=tmp_path)
    git = ["git", f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *author, "commit", "--no-verify", "--message", "The working tree", cwd=ROOT)
    assert self_check_after_installing(f"git+{repository.as_uri()}", tmp_path) == (True, 97, 30)


def test_the_declared_dependencies_are_the_libraries_that_the_program_imports():
    graph = grimp.build_graph("tenochtitlan_desk", include_external_packages=True, cache_dir=None)
    libraries = {module.partition(".")[0] for module in graph.modules}
    libraries -= {"tenochtitlan_desk", "shiboken6", *sys.stdlib_module_names}  # PySide6 brings shiboken6.
    owners = importlib.metadata.packages_distributions()
    imported = {canonicalize_name(name) for library in libraries for name in owners[library]}
    assert imported == {canonicalize_name(Requirement(line).name) for line in PROJECT["dependencies"]}


def test_the_lock_satisfies_every_declared_dependency():
    lines = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    locked = dict(line.split()[0].split("==") for line in lines if line[:1].isalpha())
    for line in PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]:
        wanted = Requirement(line)
        assert locked[canonicalize_name(wanted.name)] in wanted.specifier
