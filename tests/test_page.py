"""The web page, in Chromium."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import anekarth
from anekarth.methods import METHODS
from tests.servers import chromium, serving
from tests.wordnets import write_tiny_wordnet

CHOSEN = ".word[aria-pressed=true]"
BEST = "#senses li:first-child"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def url(core_home):
    with serving(home=core_home) as client:
        yield str(client.base_url)


@pytest.fixture
def page(browser):
    """It must raise no error, break no policy, and ask nothing of another host."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "status of 4" in message.text or faults.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url)
    )
    yield page
    page.close()
    assert faults == []


def enter(page, text):
    expect(page.locator(BEST)).to_be_visible()
    page.fill("#text", text)
    page.get_by_role("button", name="Find the meanings").click()


def test_choosing_a_word_shows_its_senses_clues_and_graph(page, url):
    page.goto(url)
    expect(page.locator(BEST)).to_contain_text("necklace")
    page.locator(".word.ambiguous", has_text="हार").last.click()
    expect(page.locator(BEST)).to_contain_text("defeat")
    expect(page.locator(f"{BEST} .score")).to_contain_text("%")
    assert {"टीम", "मैच"} & set(page.locator("#reading .clue").all_inner_texts())
    expect(page.locator("#why svg")).to_contain_text("टीम")


def test_every_example_shows_two_senses_of_its_word(page, url):
    page.goto(url)
    expect(page.locator(BEST)).to_be_visible()
    for button in page.locator("#examples button").all():
        button.click()
        expect(page.locator(CHOSEN)).to_have_text(word := button.inner_text())
        tagged = anekarth.load()(page.input_value("#text"))
        assert len({each.sense.id for each in tagged if each.text == word}) == 2, word


def test_markup_stays_text_and_emoji_move_nothing(page, url):
    text = "👰🏽😀 <img src=x onerror=alert(1)> <b>गहने</b> 😀 में सोने का हार पहना &amp;"
    page.goto(url)
    enter(page, text)
    expect(page.locator("#reading")).to_have_text(text)
    page.locator(".word", has_text="हार").click()
    expect(page.locator("#senses h2 bdi")).to_have_text("हार")
    clues = page.locator("#reading .clue").all_inner_texts()
    assert clues and set(clues) == set(page.locator(f"{BEST} .clue").all_inner_texts()) <= {
        "गहने",
        "सोने",
        "पहना",
    }
    assert page.locator("img, b").count() == 0


def test_it_works_by_keyboard(page, url):
    page.goto(f"{url}/#{urlencode({'text': 'सोने का हार पहना'})}")
    expect(page.locator(".word")).to_have_count(3)
    page.locator("#examples button").last.focus()
    for key, english in [("Tab", None), ("Enter", "gold"), ("ArrowRight", "necklace"), ("Home", "gold")]:
        page.keyboard.press(key)
        if english:
            expect(page.locator(BEST)).to_contain_text(english)


def test_a_shared_link_restores_the_view_and_keeps_text_out_of_addresses(page, url):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(url)
    enter(page, "नदी के तीर पर #1 & 5+2%")
    page.locator(".word", has_text="तीर").click()
    page.select_option("#method", "first")
    expect(page.locator("#why svg")).to_contain_text("first")
    page.click("#share")
    expect(page.locator("#status")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto(f"{url}/docs")
    page.goto(link)
    expect(page.locator(CHOSEN)).to_have_text("तीर")
    assert [page.input_value(field) for field in ("#text", "#method")] == ["नदी के तीर पर #1 & 5+2%", "first"]
    assert not any("text=" in address for address in requested)


def test_every_method_draws_within_a_phones_width(page, url):
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto(url)
    for method in METHODS:
        expect(page.locator("#why svg")).to_be_visible()
        page.select_option("#method", method)
        expect(page.locator("#why svg")).to_contain_text(f"· {method} ·")
        assert page.evaluate("document.documentElement.scrollWidth") == 340


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ({"text": "team ki haar hui"}, "romanised"),
        ({"text": "कर", "lang": "mr"}, "anekarth install indowordnet"),
        ({"text": "हार", "method": "<b>"}, "Unknown method '<b>'"),
    ],
)
def test_problems_are_said_in_words(page, url, link, message):
    page.goto(f"{url}/#{urlencode(link)}")
    expect(page.locator("#status.problem")).to_contain_text(message)


def test_urdu_runs_right_to_left(page, empty_home, tmp_path):
    urdu = "90003\tہار\t\tnoun\n90005\tہار\t\tnoun\n90002\tزیور\t\tnoun\n"
    anekarth.install("indowordnet", write_tiny_wordnet(tmp_path / "iwn", {"synsets/all.urdu": urdu}))
    with serving(home=empty_home) as client:
        page.goto(str(client.base_url))
        page.select_option("#lang", label="Urdu")
        expect(page.locator(CHOSEN)).to_have_text("ہار")
        enter(page, "😀 OK زیور اور ہار")
        expect(page.locator(".word")).to_have_count(2)
        first, second = page.locator(".word").all()
        assert page.evaluate("getComputedStyle(document.getElementById('reading')).direction") == "rtl"
        assert first.bounding_box()["x"] > second.bounding_box()["x"]
        first.press("ArrowLeft")
        expect(page.locator(CHOSEN)).to_have_text("ہار")


def test_the_api_page_tries_a_request(page, url):
    page.goto(f"{url}/docs")
    form = page.locator("form", has_text="POST /api/tag")
    form.get_by_role("button").click()
    expect(form.locator("pre")).to_contain_text('"sense": "32592"')
