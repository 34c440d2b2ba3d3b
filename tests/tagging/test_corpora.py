"""Several processes, folders of outputs, and a cluster on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

import anekarth
from anekarth.batching import batches
from anekarth.corpus import stream
from anekarth.corpus.processes import IN_FLIGHT_PER_PROCESS, map_in_order
from tests.tagging.conftest import DEFEAT, NECKLACE, senses_of
from tests.wordnets import HINDI, write_tiny_wordnet


def outputs(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file() and ".anekarth" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.mark.parametrize("format", ["table", "jsonl", "csv", "conllu", "html"])
def test_batches_and_processes_change_nothing(tag, write, monkeypatch, format):
    write("a.txt", "".join(f"{number} {DEFEAT}\n\n{NECKLACE * (number % 3)}\n" for number in range(30)))
    expected = tag("-i", "a.txt", "--format", format)
    monkeypatch.setattr(stream, "batches", partial(batches, limit=150))
    assert tag("-i", "a.txt", "--format", format) == expected
    assert tag("-i", "a.txt", "--format", format, "--jobs", 2) == expected


def test_workers_may_start_afresh_as_on_windows_and_macos(tag, write):
    write("a.txt", DEFEAT)
    script = "import multiprocessing as m, anekarth.cli as c; m.set_start_method('spawn'); c.main()"
    command = [sys.executable, "-c", script, "tag", "-i", "a.txt", "--jobs", "2"]
    assert subprocess.check_output(command).decode() == tag("-i", "a.txt").out


def test_work_in_flight_is_bounded():
    items = iter(range(1000))
    results = map_in_order(abs, items, 2)
    assert next(results) == 0 and next(items) <= 2 * IN_FLIGHT_PER_PROCESS
    results.close()


def test_a_dead_process_is_an_error():
    with pytest.raises(anekarth.Error, match="a worker process died"):
        list(map_in_order(os._exit, [1], 2))


@pytest.mark.parametrize("jobs", [1, 2, 4])
def test_a_folder_gets_an_output_for_each_input(tag, write, jobs):
    write("in/a.txt", DEFEAT)
    write("in/a.csv", f"text\n{NECKLACE}\n")
    write("in/more/a.txt", NECKLACE)
    assert tag("-i", "in", "-o", "out/", "--jobs", jobs) == (0, "", "")
    names = ["a.txt", "a.csv", "more/a.txt"]
    assert outputs("out") == {f"{name}.jsonl": tag("-i", f"in/{name}").out for name in names}


def test_only_what_is_stale_is_done_again(write, tmp_path):
    def redone(tagger=None, **options):
        tagger = tagger or anekarth.load(wordnet="core")
        report = anekarth.tag_files(tagger, tmp_path / "in", f"{tmp_path}/out/", **options)
        assert len(report.written) + len(report.kept) == 2
        return "".join(path.name[0] for path in report.written)

    source = write("in/a.txt", "हार")
    write("in/b.txt", NECKLACE)
    assert (redone(), redone()) == ("ab", "")
    before = source.stat()
    write("in/a.txt", "कलम")
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert redone() == "a"
    write("out/b.txt.jsonl", "damaged")
    assert redone() == "b"
    write("out/.anekarth/a.txt.jsonl", "{")
    assert redone() == "a"
    for tagger in (anekarth.load(method="first"), anekarth.load(min_confidence=0.5)):
        assert (redone(tagger), redone(tagger), redone()) == ("ab", "", "ab")
    assert (redone(top=1), redone(top=1, to="en"), redone(top=1, to="en", lines=True)) == ("ab",) * 3


def test_no_input_takes_anothers_output(tag, write):
    write("x/a.txt", DEFEAT)
    write("y/a.txt", NECKLACE)
    tag("-i", "x/a.txt", "-o", "out/")
    assert "a.txt.jsonl is the output of" in tag("-i", "y/a.txt", "-o", "out/").error
    assert senses_of(json.loads(outputs("out")["a.txt.jsonl"])) == ["679"]
    write("x/a.txt.jsonl", '{"text": ""}')
    assert "both an input and the output" in tag("-i", "x/a.txt", "x/a.txt.jsonl", "-o", "x").error


def test_a_bad_file_does_not_stop_the_others(tag, write):
    write("in/a.jsonl", "{")
    write("in/b.txt", DEFEAT)
    error = tag("-i", "in", "-o", "out/").error
    assert "a.jsonl:1: " in error and "1 of 2 files failed" in error
    assert list(outputs("out")) == ["b.txt.jsonl"]


class Cluster(ExitStack):
    """A scheduler and workers, each a process of its own, as the `dask` command starts them."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def __enter__(self):
        distributed = pytest.importorskip("distributed")
        file = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        self.client = self.enter_context(
            distributed.Client(scheduler_file=file, timeout=120, set_as_default=False)
        )
        self.address = self.client.scheduler.address
        return self

    def add_workers(self, **homes):
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", self.folder]
        workers = [
            self._start("worker", self.address, "--name", name, *options, ANEKARTH_HOME=str(home))
            for name, home in homes.items()
        ]
        self.client.wait_for_workers(len(homes), timeout=120)
        return workers

    def _start(self, *arguments, **env):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *local]
        process = subprocess.Popen(command, env=os.environ | env, stderr=subprocess.DEVNULL)
        self.callback(process.wait)
        self.callback(process.kill)
        return process


@pytest.fixture
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("dask")) as cluster:
        yield cluster


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_killing_a_worker_loses_and_repeats_nothing(tag, write, cluster, core_home):
    for number in range(8):
        write(f"in/{number}.txt", f"{number} {DEFEAT} {NECKLACE}\n\n" * 1200)
    tag("-i", "in", "-o", "local/", "--top", 1)
    victim, _ = cluster.add_workers(one=core_home, two=core_home)

    arguments = ["-i", "in", "-o", "out", "--top", "1", "--scheduler", cluster.address]
    with subprocess.Popen([sys.executable, "-m", "anekarth", "tag", *arguments]) as process:
        # Some files are done, and both workers are in the middle of one.
        wait_until(lambda: any(Path("out").glob("*.jsonl")) and len(list(Path("out").glob(".*.part"))) == 2)
        victim.kill()
        assert process.wait(120) == 0
    assert outputs("out") == outputs("local")
    assert tag(*arguments).err.endswith("Files tagged: 0. Done by an earlier run: 8.\n")


def test_workers_without_the_same_wordnet_are_refused_by_name(tiny_home, tag, write, cluster, monkeypatch):
    write("in/a.txt", DEFEAT)
    with monkeypatch.context() as patch:
        patch.setenv("ANEKARTH_HOME", str(Path("other").resolve()))
        changes = {"synsets/all.hindi": HINDI.replace("पीली", "चमकीली")}
        anekarth.install("indowordnet", write_tiny_wordnet(Path("changed"), changes))
    cluster.add_workers(fit=tiny_home, bare=Path("bare").resolve(), changed=Path("other").resolve())
    error = tag("-i", "in", "-o", "out", "--scheduler", cluster.address, wordnet="indowordnet").error
    assert "bare (tcp://" in error and "is not installed" in error
    assert "changed (tcp://" in error and "differs from the sender's" in error
    assert "fit (" not in error and outputs("out") == {}


def test_a_cluster_without_workers_or_scheduler_is_an_error(tag, write, cluster, monkeypatch):
    monkeypatch.setattr("anekarth.corpus.cluster.WAIT_SECONDS", 2)
    write("a.txt", DEFEAT)
    assert "no workers" in tag("-i", "a.txt", "-o", "out", "--scheduler", cluster.address).error
    cluster.client.close()
    cluster.scheduler.kill()
    assert (
        "no Dask scheduler answers" in tag("-i", "a.txt", "-o", "out", "--scheduler", cluster.address).error
    )
