"""Files as users really have them."""

import csv
import gzip
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from anekarth import files
from anekarth.formats.plain import MAX_PARAGRAPH_CHARS
from tests.tagging.conftest import DEFEAT, NECKLACE, senses_of

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, links or a pseudo-terminal")
COMMAND = [sys.executable, "-m", "anekarth", "tag", "--wordnet", "core"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
SAMPLES = {
    "txt": f"{DEFEAT}\nखेल में\n\n{NECKLACE}\n",
    "jsonl": f'{{"text":"{DEFEAT}"}}\n{{"text":"{NECKLACE}"}}\n',
    "csv": f'text,id\n"{DEFEAT}\nखेल में",1\n{NECKLACE},2\n',
    "conllu": "1\tटीम\t_\tNOUN\t_\t_\t_\t_\t_\t_\n2\tहार\t_\tNOUN\t_\t_\t_\t_\t_\t_\n\n",
}


@pytest.mark.parametrize("ending", SAMPLES)
def test_encodings_line_ends_and_gzip_change_nothing(tag, write, ending):
    text = SAMPLES[ending]
    expected = tag("-i", write(f"a.{ending}", text), "--format", "jsonl").records
    assert senses_of(expected[0]) == ["679"]
    for newline in ("\n", "\r\n", "\r"):
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            content = ("\ufeff" + text.replace("\n", newline)).encode(encoding)
            assert tag("-i", write(f"a.{ending}", content), "--format", "jsonl").records == expected
    assert tag("-i", write(f"a.{ending}.gz", gzip.compress(content)), "--format", "jsonl").records == expected


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("latin.txt", "café au lait".encode("cp1252")),
        ("unmarked.txt", DEFEAT.encode("utf-16-le")),
        ("cut.txt", DEFEAT.encode()[:-1]),
        ("book.xlsx", b"PK\x03\x04\x14\x00"),
        ("cut.txt.gz", gzip.compress(DEFEAT.encode())[:-9]),
        ("plain.txt.gz", DEFEAT.encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_bytes_are_refused_by_name(tag, write, name, content):
    write(name, content)
    done = tag("-i", name)
    assert done.error.startswith(f"{name}: ") and done.out == ""


@pytest.mark.parametrize("code_page", ["ascii", "cp1252"])
def test_the_locale_changes_nothing(run, write, code_page):
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": code_page}
    write("a.txt", DEFEAT)
    for arguments in ([DEFEAT], ["-i", "-"], ["-i", write("हार.txt", DEFEAT), "--format", "table"]):
        done = run("tag", *arguments, input=DEFEAT, env=env)
        assert done.returncode == 0 and DEFEAT in done.stdout and "679" in done.stdout
    assert "हार.txt" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_need_not_be_utf8(tag, write):
    write("in/a.txt", DEFEAT)
    write(os.fsdecode(b"in/caf\xe9.txt"), DEFEAT)
    assert tag("-i", "in").records[1]["file"] == "in/caf\\xe9.txt"


def test_context_stops_at_a_blank_line_or_with_lines_at_each(tag, write):
    write("a.txt", "दुल्हन के गले में मोती\nहार\n \t\n\nहार\n")
    joined, alone = tag("-i", "a.txt").records
    assert (joined["line"], senses_of(joined)) == (1, ["32592"])
    assert alone == {"line": 5, **tag("हार").records[0]}
    by_line = tag("-i", "a.txt", "--lines").records
    assert [record["line"] for record in by_line] == [1, 2, 3, 4, 5]
    assert by_line[1]["words"] == alone["words"]


@pytest.mark.parametrize("unit", ["टीम हार ", "क्षिति", "a"])
def test_a_huge_line_comes_in_pieces_that_add_up(tag, write, monkeypatch, unit):
    monkeypatch.setattr(files, "MAX_LINE_CHARS", 1000)  # Which plain text does not heed.
    text = unit * (3 * MAX_PARAGRAPH_CHARS // len(unit))
    pieces = [record["text"] for record in tag("-i", write("a.txt", text), "--top", 1).records]
    assert "".join(pieces) == text and max(map(len, pieces)) <= MAX_PARAGRAPH_CHARS
    assert {piece[:2] for piece in pieces} <= {"टी", "हा", "क्", "ति", "aa"}


def test_a_record_past_the_limit_is_refused(tag, write, monkeypatch):
    monkeypatch.setattr(files, "MAX_LINE_CHARS", 1000)
    write("a.jsonl", '{"text":"' + "हार " * 50_000)
    assert tag("-i", "a.jsonl").error == "a.jsonl: a line is longer than 1,000 characters"


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_output_does_not_wait_for_the_end_of_the_input(jobs):
    with subprocess.Popen([*COMMAND, "--lines", "--jobs", jobs], **PIPES) as process:
        for text in (DEFEAT, NECKLACE):
            process.stdin.write(f"{text}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["text"] == text
        assert process.communicate(timeout=60)[0] == b"" and process.returncode == 0


@pytest.mark.parametrize(
    ("record", "field"),
    [
        ('{"text": "हार"', "truncated"),
        ('{"id": 1}', "`text`"),
        ('{"text": 5}', "`text`"),
        ('{"text": "हार", "targets": [{"start": 0, "end": 9}]}', "targets[0]"),
        (
            '{"text": "हार", "targets": [{"start": 0, "end": 3, "candidates": ["x"]}]}',
            "targets[0].candidates",
        ),
    ],
)
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_record_is_named_and_spares_the_old_output(tag, write, record, field, jobs):
    write("a.jsonl", '{"text": "हार"}\n' * 4000 + f"\n{record}\n")
    write("out.jsonl", "old")
    error = tag("-i", "a.jsonl", "-o", "out.jsonl", "--jobs", jobs).error
    assert error.startswith("a.jsonl:4002: ") and field in error
    assert Path("out.jsonl").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["a.jsonl", "out.jsonl"]


@posix_only
def test_the_output_may_not_be_an_input(tag, write):
    source = write("a.txt", DEFEAT)
    Path("soft").symlink_to(source)
    Path("hard").hardlink_to(source)
    for output in ("a.txt", source, "soft", "hard"):
        assert tag("-i", "a.txt", "-o", output).error.startswith("a.txt is both an input and the output")
    with source.open("rb") as read, source.open("ab") as appended:
        assert subprocess.call([*COMMAND, "-o", source], stdin=read) == 2
        assert subprocess.call([*COMMAND, "-i", source], stdout=appended) == 2
    assert source.read_text("utf-8") == DEFEAT


@posix_only
def test_a_replaced_output_keeps_its_permissions(tag, write):
    write("out.jsonl", "old").chmod(0o660)
    tag(DEFEAT, "-o", "out.jsonl")
    assert Path("out.jsonl").stat().st_mode & 0o777 == 0o660


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_reader_that_leaves_ends_it_quietly(write, jobs):
    source = write("a.txt", f"{DEFEAT}\n\n" * 20_000)
    with subprocess.Popen([*COMMAND, "-i", source, "--jobs", jobs], **PIPES) as process:
        assert senses_of(json.loads(process.stdout.readline())) == ["679"]
        process.stdout.close()
        assert process.stderr.read().decode() in ("", "Tagging…\n") and process.wait(60) == 0


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_is_quiet_and_spares_the_old_output(write, tmp_path, jobs, stop):
    output = write("out.jsonl", "old")
    command = [*COMMAND, "-o", output, "--jobs", jobs]
    with subprocess.Popen(command, start_new_session=True, **PIPES) as process:
        process.stdin.write(f"{DEFEAT}\n\n".encode() * 40_000)  # This returns once most has been tagged.
        os.killpg(process.pid, stop)
        assert process.stderr.read().decode() in ("", "Tagging…\n") and process.wait(60) == 128 + stop
    assert list(tmp_path.iterdir()) == [output] and output.read_text() == "old"


def test_markup_stays_text_in_html(tag, write):
    page = tag("-i", write("a&b.txt", "<script>हार</script> &amp;"), "--format", "html", "--to", "en").out
    assert (
        "<script" not in page and "&lt;script&gt;" in page and "&amp;amp;" in page and "a&amp;b.txt" in page
    )


@pytest.mark.parametrize("format", ["csv", "tsv"])
def test_formulas_stay_text_in_a_sheet(tag, write, format):
    write("a.csv", 'text,=a,b,c,d,e,f\nहार,=1+1,@x,-2+3," +x","a;=b\t=c",-1.5\n')
    out = tag("-i", "a.csv", "--format", format).out
    header, row = csv.reader(io.StringIO(out), delimiter="," if format == "csv" else "\t")
    assert header[1] == "'=a" and row[1:7] == ["'=1+1", "'@x", "'-2+3", "' +x", "a;=b\t=c", "-1.5"]


@posix_only
@pytest.mark.parametrize("options", [[], ["--format", "jsonl"], ["--format", "conllu"]])
def test_escape_sequences_stay_text_on_a_terminal(options):
    screen, terminal = os.openpty()
    with os.fdopen(screen, "rb", 0) as shown, os.fdopen(terminal, "wb") as stdout:
        subprocess.run([*COMMAND, "\x1b[2J\x9b\u202e हार", *options], stdout=stdout, check=True)
        text = shown.read(4096).decode()
    assert "हार" in text and not {"\x1b", "\x9b", "\u202e"} & set(text)
    assert ("Wordnet: core" in text) == (not options)
