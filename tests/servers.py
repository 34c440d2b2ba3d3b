"""A real server on a free loopback port, and a browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import httpx

from tests.conftest import missing


@contextmanager
def serving(*arguments, home):
    """Yields a client for it. The server must log no fault."""
    command = [sys.executable, "-m", "anekarth", "serve", "--port", "0", *arguments]
    env = os.environ | {"ANEKARTH_HOME": str(home)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", env=env) as server:
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield client
        finally:
            server.terminate()
        assert "Traceback" not in (log := server.stderr.read()), log


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    if not (path := shutil.which("chromium")):
        missing("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
