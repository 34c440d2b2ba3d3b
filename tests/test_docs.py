"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
#: The other pages' examples need only the core.
HOMES = {
    "papers.md": "english_home",
    "languages.md": "english_home",
    "wordnets.md": "full_home",
    "pyiwn.md": "full_home",
}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_python_examples(page, request, tmp_path, monkeypatch):
    if page.name in HOMES:
        request.getfixturevalue(HOMES[page.name])
    monkeypatch.chdir(tmp_path)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8", optionflags=flags).failed == 0


def test_the_readme_shows_what_its_command_prints(run):
    readme = PAGES[0].read_text("utf-8")
    arguments = shlex.split(re.search(r"anekarth (tag .*)", readme)[1])
    printed = run(*arguments, "--format", "table").stdout
    assert "necklace" in printed
    assert " ".join(printed.split()) in " ".join(readme.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
