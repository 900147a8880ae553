"""What the three browser engines have in common: a process on a host of a private network, with a real profile."""

import os
import shutil
import subprocess
from contextlib import suppress

import psutil

from tests.support import namespaces


class ScriptError(Exception):
    """A script threw, or its page went away under it."""


class Engine:
    """A subclass offers `open`, `run`, `touch`, `resize`, `picture`, `reload`, `new_tab` and `show_tab`.

    `run` takes a JavaScript expression, waits for it if it is a promise, and returns its value through JSON.
    """

    programs = ()

    @classmethod
    def why_not(cls):
        """The reason why this engine cannot run here, or None."""
        if missing := [program for program in cls.programs if shutil.which(program) is None]:
            return f"{cls.__name__} needs {', '.join(missing)}"
        return namespaces.why_not()

    def _launch(self, host, profile, command, **how):
        """The browser gets a namespace of process ids too, so that none of its helpers outlives it."""
        profile.mkdir(parents=True, exist_ok=True)
        alone = ["unshare", "--pid", "--kill-child", "--mount-proc"]
        with (profile / "output.log").open("ab") as log:
            self.process = subprocess.Popen(
                [*host.prefix, *alone, *command],
                env={"PATH": os.environ["PATH"], "HOME": str(profile), "LANG": "C.UTF-8"},
                **{"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log} | how,
            )

    def wait_until_cached(self):
        """Until the pages that were loaded would outlast a kill."""

    def kill(self):
        """kill -9 of every process of the browser at once. The profile stays as it lies."""
        if self.process.returncode is None:
            with suppress(psutil.NoSuchProcess):
                for first in psutil.Process(self.process.pid).children():
                    first.kill()
            self.process.communicate()


def as_json(expression):
    return f"(async () => JSON.stringify(await ({expression}) ?? null))()"
