import http.server
import io
import os
import shutil
import socket
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

import pytest

import anekarth
from anekarth.wordnet import compiled, fetch
from anekarth.wordnet.home import installation
from tests.wordnets import HINDI, PRINCETON, write_files, write_tiny_wordnet

CHANGED = {"synsets/all.hindi": HINDI.replace("रात का आराम", "नया अर्थ")}


def gloss():
    return anekarth.open_wordnet().senses("नींद")[0].gloss


def pack(folder, kind="gztar"):
    return shutil.make_archive(folder.parent / "packed", kind, folder.parent, folder.name)


@pytest.fixture
def serve(monkeypatch):
    """Serve bytes on loopback, and give their address."""
    servers = []
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def serve(body, *, status=200, length=None):
        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(status)
                self.send_header("Content-Length", str(length or len(body)))
                self.end_headers()
                self.wfile.write(body)

        servers.append(http.server.HTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=[0.01], daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/iwn_data.tar.gz?dl=1"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def archive(tmp_path):
    return Path(pack(write_tiny_wordnet(tmp_path / "new" / "iwn_data", CHANGED))).read_bytes()


@pytest.mark.parametrize("kind", ["gztar", "zip", "xztar"])
def test_an_archive_installs_as_its_folder_does(tiny_home, tmp_path, kind):
    from_folder = installation("indowordnet")
    assert anekarth.install("indowordnet", pack(tmp_path / "iwn_data", kind)) == from_folder


def test_a_download_replaces_the_old_wordnet_and_states_the_licence(tiny_home, serve, archive, run):
    reading = anekarth.open_wordnet()
    done = run("install", "indowordnet", "--from", serve(archive))
    assert (done.returncode, done.stdout) == (0, "")
    assert "non-commercial" in done.stderr
    assert gloss() == "नया अर्थ"
    assert reading.senses("नींद")[0].gloss == "रात का आराम"


def test_the_shared_archive_installs_from_loopback(empty_home, shared_data, serve):
    installed = anekarth.install("indowordnet", serve((shared_data / "iwn_data.tar.gz").read_bytes()))
    assert installed.languages["hi"] == 39_136
    assert sum(path.stat().st_size for path in empty_home.rglob("*")) < 200e6
    assert anekarth.load()("नदी के तीर पर नाव थी")[1].sense.id == "3975"


def test_english_installs_from_a_dict_folder(empty_home, tmp_path):
    anekarth.install("english", write_files(tmp_path / "wordnet", PRINCETON))
    assert anekarth.load("en")("The geese flew.")[0].sense.key == "goose%1:05:00::"


def test_a_failed_download_names_from_and_keeps_the_old_wordnet(tiny_home, serve, archive):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        origins = [
            f"http://127.0.0.1:{closed.getsockname()[1]}/",
            serve(b"<html>Too much traffic</html>"),
            serve(b"", status=404),
            serve(archive[:200], length=len(archive)),
            serve(archive[:-6]),
            "no-such-file.tar.gz",
            tiny_home,
        ]
        for origin in origins:
            with pytest.raises(anekarth.Error, match="--from"):
                anekarth.install("indowordnet", origin)
            assert gloss() == "रात का आराम"


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("../out", tarfile.REGTYPE),
        ("/out", tarfile.REGTYPE),
        ("C:\\out", tarfile.REGTYPE),
        ("link", tarfile.SYMTYPE),
        ("link", tarfile.LNKTYPE),
    ],
)
def test_an_unsafe_archive_is_refused(empty_home, tmp_path, name, kind):
    member = tarfile.TarInfo(name)
    member.type = kind
    with tarfile.open(tmp_path / "bad.tar", "w") as tar:
        tar.addfile(member, io.BytesIO())
    with pytest.raises(anekarth.Error, match="refused"):
        anekarth.install("indowordnet", tmp_path / "bad.tar")
    assert not list(tmp_path.rglob("out"))


def test_an_archive_that_unpacks_too_large_is_refused(empty_home, tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "MAX_BYTES", 500)
    with pytest.raises(anekarth.Error, match="unpacks past"):
        anekarth.install("indowordnet", pack(write_tiny_wordnet(tmp_path / "iwn_data")))


def test_an_install_killed_half_way_changes_nothing(tiny_home, tmp_path):
    folder = write_tiny_wordnet(tmp_path / "new", CHANGED)
    script = (
        "import os, sys, anekarth, anekarth.wordnet.store as store;"
        "store.save = lambda *_: os._exit(9); anekarth.install('indowordnet', sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, folder]).returncode == 9
    assert gloss() == "रात का आराम"
    anekarth.install("indowordnet", folder)
    assert gloss() == "नया अर्थ"


def test_a_reader_that_an_install_overtakes_gets_the_new_wordnet(tiny_home, tmp_path, monkeypatch):
    open_tables = compiled.open_tables

    def overtaken(*arguments):
        monkeypatch.setattr(compiled, "open_tables", open_tables)
        anekarth.install("indowordnet", write_tiny_wordnet(tmp_path / "new", CHANGED))
        return open_tables(*arguments)

    monkeypatch.setattr(compiled, "open_tables", overtaken)
    assert gloss() == "नया अर्थ"


def test_two_installs_at_once_leave_one_whole(empty_home, tmp_path):
    folders = [write_tiny_wordnet(tmp_path / "one"), write_tiny_wordnet(tmp_path / "two", CHANGED)]
    command = [sys.executable, "-m", "anekarth", "install", "indowordnet", "--from"]
    assert [process.wait() for process in [subprocess.Popen([*command, folder]) for folder in folders]] == [
        0,
        0,
    ]
    assert gloss() in ("रात का आराम", "नया अर्थ")
    assert len(list(empty_home.rglob("source.zip"))) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot change a mapped file")
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:1000],
        lambda data: b"",
        lambda data: data.replace("आराम".encode(), "विराम".encode()[:12]),
    ],
)
def test_a_damaged_store_is_rebuilt_from_the_kept_source(tiny_home, tmp_path, damage, run):
    shutil.rmtree(tmp_path / "iwn_data")
    [store] = tiny_home.rglob("*.store")
    store.write_bytes(damage(store.read_bytes()))
    assert "रात का आराम" in run("senses", "नींद").stdout


def test_a_store_from_another_release_is_rebuilt(tiny_home, monkeypatch):
    monkeypatch.setattr(compiled, "_release", lambda language: "another")
    assert gloss() == "रात का आराम"
    assert len(list(tiny_home.rglob("*.store"))) == 2


def test_a_damaged_source_says_how_to_mend_it(tiny_home):
    (installation("indowordnet").folder / "source.zip").write_bytes(b"junk")
    with pytest.raises(anekarth.Error, match="anekarth install indowordnet"):
        anekarth.load("mr")


def test_the_core_works_where_the_home_cannot_be_made(tmp_path, run):
    (tmp_path / "file").touch()
    done = run(
        "senses", "हार", env={"ANEKARTH_HOME": str(tmp_path / "file" / "home"), "TMPDIR": str(tmp_path)}
    )
    assert "defeat" in done.stdout
