"""Browsers beside a laptop whose real screens run in the test's own process."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.screenshots import pause


class Beside:
    """Calls a browser's methods on another thread, while the laptop's screen runs on this one."""

    def __init__(self, subject):
        self.subject = subject

    def __getattr__(self, name):
        def call(*arguments, **options):
            with ThreadPoolExecutor(1) as thread:
                outcome = thread.submit(getattr(self.subject, name), *arguments, **options)
                while not outcome.done():
                    pause(0.005)
            return outcome.result()

        return call
