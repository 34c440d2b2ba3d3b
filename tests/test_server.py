import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import anyio
import msgspec
import pytest
from filelock import FileLock

import anekarth
from anekarth.formats.explanations import ExplanationRecord
from anekarth.methods import METHODS
from anekarth.web import schemas
from anekarth.web.limits import RefusalError
from anekarth.web.server import allowed_hosts
from anekarth.web.workers import Lane
from anekarth.wordnet.home import installation
from tests.servers import serving
from tests.wordnets import HINDI, write_tiny_wordnet

TEXT = "😀 दुल्हन ने गले में सोने का हार पहना।"
RECORDS = [
    {"id": 2**70, "text": TEXT, "more": {"kept": [1.5, None]}},
    {"text": "टीम की हार हुई।", "targets": [{"start": 7, "end": 10, "candidates": ["679", "32592"]}]},
    {"text": ""},
    {"text": "team ki haar hui"},
    {"text": f"{TEXT} " * 500},
]
LONG_TARGETS = {"text": "a" * 2000, "targets": [{"start": 0, "end": 2000}] * 501}


@pytest.fixture(scope="module")
def client(core_home):
    with serving(home=core_home) as client:
        yield client


@pytest.mark.parametrize(
    "query", [{}, {"top": 1, "to": "en", "min_confidence": 0.9}, {"method": "affinity:window=2"}]
)
def test_records_are_the_command_lines_byte_for_byte(client, run, query):
    options = [part for name, value in query.items() for part in (f"--{name.replace('_', '-')}", value)]
    lines = list(map(json.dumps, RECORDS))
    done = run("tag", "-i", "-", "--input-format", "jsonl", *options, input="\n".join(lines))
    answers = [client.post("/api/tag", params=query, content=line).text for line in lines]
    assert answers == done.stdout.splitlines()


@pytest.mark.parametrize("method", METHODS)
def test_every_method_agrees_with_the_library(client, method):
    tagger = anekarth.load(method=method)
    words = client.post("/api/tag", params={"method": method}, json={"text": TEXT}).json()["words"]
    assert [(w["start"], w["sense"], w["confidence"]) for w in words] == [
        (w.start, w.sense.id, w.confidence) for w in tagger(TEXT)
    ]
    answer = client.post(
        "/api/explain", params={"method": method, "svg": True}, json={"text": TEXT, "word": "हार"}
    )
    record = msgspec.json.decode(answer.content, type=ExplanationRecord)
    explanation = tagger.explain(TEXT, "हार")
    assert (record.factors, record.svg) == (explanation.factors, explanation.svg())


def test_senses_are_the_command_lines(client, run):
    printed = run("senses", "हारों", "--format", "jsonl").stdout.splitlines()
    assert client.get("/api/senses", params={"word": "हारों"}).json()["senses"] == list(
        map(json.loads, printed)
    )


def test_the_wrong_script_is_named(client):
    body = {"text": "team ki haar hui"}
    assert "romanised" in client.post("/api/tag", json=body).headers["anekarth-note"]
    assert "romanised" in client.post("/api/explain", json=body | {"word": "haar"}).json()["error"]
    assert "try gu" in client.get("/api/senses", params={"word": "હાર"}).json()["note"]
    assert "anekarth-note" not in client.post("/api/tag", json={"text": TEXT}).headers


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("tag", b"", 400, "truncated"),
        ("tag", b"{text", 400, "malformed"),
        ("tag", b"[]", 400, "expected `object`"),
        ("tag", b'{"txt": ""}', 400, "missing required field `text`"),
        ("tag", b'{"text": 1}', 400, "expected `str`"),
        ("tag", b'{"text": "\xff"}', 400, "the body: "),
        ("tag", b'{"text": "\\ud800 a"}', 400, "the body: "),
        pytest.param("tag", b'{"text": "", "a": ' + b"[" * 100_000, 400, "recursion", id="nested"),
        ("tag", b'{"text": "a", "targets": [{"start": 0, "end": 9}]}', 400, "targets[0]"),
        ("tag?method=lesk", b'{"text": "a", "targets": [{"start": 0, "end": 9}]}', 400, "targets[0]"),
        ("tag?lang=xx", b'{"text": ""}', 400, "unknown language"),
        ("tag?lang=../hi", b'{"text": ""}', 400, "unknown language"),
        ("tag?lang=mr", b'{"text": ""}', 400, "anekarth install indowordnet"),
        ("tag?to=mr", b'{"text": ""}', 400, "no words in 'mr'"),
        ("tag?method=context", b'{"text": ""}', 400, "unknown method"),
        ("tag?method=affinity:wordnet=a.xml", b'{"text": ""}', 400, "no option 'wordnet'"),
        ("tag?wordnet=a.xml", b'{"text": ""}', 400, "wordnet: there is no such parameter"),
        ("tag?lexicon=a.tsv", b'{"text": ""}', 400, "lexicon: there is no such parameter"),
        ("tag?top=0", b'{"text": ""}', 400, "top"),
        ("tag?min_confidence=nan", b'{"text": ""}', 400, "min_confidence"),
        ("explain", b'{"text": "a"}', 400, "missing required field `word`"),
        pytest.param(
            "tag?method=lesk", b'{"text": "%s"}' % (b"a" * 20_001), 413, "20,000 characters", id="slow"
        ),
        pytest.param("tag", b" " * 5_000_000, 413, "1,000,000 bytes", id="large"),
        pytest.param("tag", [b" " * 100_000] * 11, 413, "1,000,000 bytes", id="chunked"),
        pytest.param("tag", json.dumps(LONG_TARGETS), 413, "the targets together", id="targets"),
        ("info", b"", 405, "method not allowed"),
        ("nothing", b"", 404, "/docs"),
    ],
)
def test_bad_requests_get_one_clear_line(client, path, body, status, message):
    answer = client.post(f"/api/{path}", content=body)
    assert answer.status_code == status
    assert message in answer.json()["error"]


def test_a_large_body_is_refused_before_it_is_sent(client):
    with socket.create_connection((client.base_url.host, client.base_url.port), timeout=60) as connection:
        connection.sendall(b"POST /api/tag HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8000"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "rebound.example"}, 403),
        ({"host": "localhost.rebound.example:8000"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_other_sites_are_refused(client, headers, status):
    assert client.get("/api/info", headers=headers).status_code == status


def test_loopback_is_the_default_and_other_names_must_be_allowed(client):
    assert client.base_url.host == "127.0.0.1"
    assert allowed_hosts("0.0.0.0", []) is None
    assert allowed_hosts("127.0.0.1", ["Words.example"]) == {"localhost", "127.0.0.1", "::1", "words.example"}


def test_answers_fit_the_openapi_document(client):
    api = client.get("/openapi.json").json()
    assert list(api["paths"]) == ["/api/tag", "/api/explain", "/api/senses", "/api/info"]
    for path, methods in api["paths"].items():
        [(method, route)] = methods.items()
        body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")
        answer = client.request(method, path, json=body, params={"word": "हार"} if "senses" in path else {})
        name = route["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
        assert answer.json().keys() <= api["components"]["schemas"][name]["properties"].keys()
        assert (
            msgspec.json.encode(msgspec.json.decode(answer.content, type=getattr(schemas, name)))
            == answer.content
        )


def test_a_port_in_use_is_one_line(client, run):
    done = run("serve", "--port", port := client.base_url.port)
    assert (done.returncode, done.stderr) == (
        2,
        f"anekarth: port {port} is in use; choose another with --port\n",
    )


def test_work_past_the_time_limit_is_stopped(core_home):
    with serving("--max-seconds", "0.001", home=core_home) as client:
        answer = client.post("/api/tag?method=pagerank", json={"text": TEXT})
        assert (answer.status_code, "limit of 0.001 s" in answer.text) == (422, True)
        assert client.post("/api/tag", json={"text": TEXT}).status_code == 200


def test_a_busy_lane_stalls_no_other_and_bounds_its_queue():
    async def check():
        busy, free = Lane(workers=1, waiting=1), Lane(workers=1, waiting=1)
        async with anyio.create_task_group() as tasks:
            for _ in range(2):
                tasks.start_soon(busy.run, partial(time.sleep, 600))
            assert await free.run(partial(pow, 2, 5)) == 32
            with pytest.raises(RefusalError, match="too many"):
                await busy.run(int)
            tasks.cancel_scope.cancel()

    anyio.run(check)


def test_a_first_compile_stalls_no_other_request(tiny_home):
    with serving(home=tiny_home) as client, ThreadPoolExecutor() as threads:
        with FileLock(installation("indowordnet").folder / "mr.lock"):  # The compile waits for this.
            marathi = threads.submit(client.post, "/api/tag?lang=mr", json={"text": "दागिना"})
            for _ in range(50):
                assert client.post("/api/tag", json={"text": "मोती"}).json()["words"][0]["sense"] == "90007"
            assert not marathi.done()
        assert marathi.result().json()["words"][0]["sense"] == "90002"


def test_a_new_install_is_served_whole(tiny_home, tmp_path):
    def glosses():
        answers = (
            client.post(f"/api/tag?method={method}", json={"text": "नींद"}) for method in ("first", "lesk")
        )
        return {answer.json()["words"][0]["gloss"] for answer in answers}

    with serving(home=tiny_home) as client:
        assert glosses() == {"रात का आराम"}
        changed = {"synsets/all.hindi": HINDI.replace("रात का आराम", "आँखों का आराम")}
        anekarth.install("indowordnet", write_tiny_wordnet(tmp_path / "new", changed))
        assert glosses() == {"आँखों का आराम"}
