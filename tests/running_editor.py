"""A real editor in its own process, for tests and benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile


def chromium_path():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("RULESPEC_CHROMIUM") or next(filter(None, found), None)


class RunningEditor:
    def __init__(self, workspace, *flags):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.workspace, self.flags = workspace, flags
        self.address = f"http://127.0.0.1:{self.port}"
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start()

    def start(self):
        command = [
            "editor",
            "--no-browser",
            "--port",
            str(self.port),
            "--workspace",
            self.workspace,
        ]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "rulespec", *command, *self.flags],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            env=os.environ | {"RULESPEC_GUEST_HOST": "127.0.0.1"},
        )
        for line in self.process.stdout:
            if found := re.search(r"http://\S+", line):
                self.link = found[0]
                break
        else:
            raise AssertionError(self.errors)
        socket.create_connection(("127.0.0.1", self.port), timeout=30).close()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()
