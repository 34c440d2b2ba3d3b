import json
from typing import NamedTuple

import pytest

import anekarth
from anekarth.cli import main

DEFEAT = "मैच में टीम की हार हुई।"
NECKLACE = "दुल्हन ने गले में मोतियों का हार पहना।"


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.split("\n")[:-1]]

    @property
    def error(self):
        """The one line that a refusal prints."""
        assert self.status == 2
        [line] = self.err.splitlines()
        return line.removeprefix("anekarth: ")


def senses_of(record, text="हार"):
    return [word["sense"] for word in record["words"] if word["text"] == text]


@pytest.fixture
def tag(capfd, tmp_path, monkeypatch):
    """Run `anekarth tag` in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def tag(*arguments, wordnet="core"):
        anekarth.open_wordnet("hi", wordnet)
        capfd.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main(["tag", "--wordnet", wordnet, *map(str, arguments)])
        return Done(stopped.value.code or 0, *capfd.readouterr())

    return tag


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
