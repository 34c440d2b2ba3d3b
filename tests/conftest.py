"""Data folders are kept in pytest's cache, since stores are stamped and never stale."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import anekarth
from anekarth.wordnet.home import installation
from tests.wordnets import write_tiny_wordnet

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.register_profile("fuzz", deadline=None, max_examples=10_000, database=None)
settings.load_profile("quick")

# A run started in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def missing(reason):
    """Skip for want of data or a browser, except in CI, which must have both."""
    (pytest.fail if os.environ.get("CI") and os.environ.get("ANEKARTH_TEST_DATA") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared_data():
    folder = os.environ.get("ANEKARTH_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        missing("ANEKARTH_TEST_DATA does not name the folder of wordnets and labelled sets")
    return Path(folder).resolve()


@pytest.fixture(scope="session", autouse=True)
def core_home(request):
    """Nothing is installed here. It is every test's data folder, unless the test asks for another."""
    with pytest.MonkeyPatch.context() as patch:
        folder = request.config.cache.mkdir("core-home")
        patch.setenv("ANEKARTH_HOME", str(folder))
        yield folder


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ANEKARTH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def tiny_home(empty_home, tmp_path):
    """The wordnet of tests/wordnets.py, installed as IndoWordNet."""
    anekarth.install("indowordnet", write_tiny_wordnet(tmp_path / "iwn_data"))
    return empty_home


@pytest.fixture
def full_home(request, shared_data, monkeypatch):
    folder = request.config.cache.mkdir("full-home")
    monkeypatch.setenv("ANEKARTH_HOME", str(folder))
    if not installation("indowordnet"):
        anekarth.install("indowordnet", shared_data / "iwn_data.tar.gz")
    return folder


@pytest.fixture
def english_home(full_home, shared_data):
    if not installation("english"):
        anekarth.install("english", shared_data / "WordNet-3.0.tar.gz")
    return full_home


@pytest.fixture
def run():
    """Run the command in a new process. Input may be text or bytes, and output is text."""

    def run(*arguments, input="", env=None, cwd=None):
        done = subprocess.run(
            [sys.executable, "-m", "anekarth", *map(str, arguments)],
            input=input.encode() if isinstance(input, str) else input,
            capture_output=True,
            env=os.environ | (env or {}),
            cwd=cwd,
            timeout=300,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    return run
