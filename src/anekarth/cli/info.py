from anekarth import __version__
from anekarth.cli.options import Flag
from anekarth.errors import WordnetError
from anekarth.lexicon.entries import FOLDER as LEXICON_FOLDER
from anekarth.methods import METHODS
from anekarth.text.language import get_language
from anekarth.wordnet.catalogue import CORE, CORE_LICENCE, PUBLISHED
from anekarth.wordnet.home import SKIPPED, Installation, home, installation


def info(*, skipped: Flag = False) -> None:
    """Show what is installed, where, and under what licence.

    Args:
        skipped: List instead the lines of the installed wordnets that could not be read.
    """
    if skipped:
        for installed in filter(None, map(installation, PUBLISHED)):
            print((installed.folder / SKIPPED).read_text("utf-8"), end="")
        return
    print(f"anekarth {__version__}\nData folder: {home()} (set ANEKARTH_HOME to move it)\n")
    print(f"{CORE}: the core lexicon of common Hindi words, built in")
    print(f"  Licence: {CORE_LICENCE}\n  Entries and categories.txt: {LEXICON_FOLDER}\n")
    for name, wordnet in PUBLISHED.items():
        print(f"{name}: {wordnet.title}\n{_state(name)}\n")
    print("Methods:", *(f"  {name}: {summary}" for name, summary in METHODS.items()), sep="\n")


def describe(installed: Installation) -> str:
    sizes = (f"{get_language(code).name} ({code}) {size:,}" for code, size in installed.languages.items())
    lines = [
        f"Licence: {PUBLISHED[installed.name].licence}",
        f"Folder: {installed.folder}",
        f"Synsets: {'; '.join(sizes)}",
    ]
    if installed.skipped:
        lines.append(f"Lines skipped: {installed.skipped:,}; `anekarth info --skipped` lists them")
    return "\n".join(f"  {line}" for line in lines)


def _state(name: str) -> str:
    try:
        installed = installation(name)
    except WordnetError as error:
        return f"  {error}"
    return describe(installed) if installed else f"  Not installed; run `anekarth install {name}`"
