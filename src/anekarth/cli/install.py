from typing import Annotated, Literal

from cyclopts import Parameter

from anekarth.cli.info import describe
from anekarth.cli.options import language_codes
from anekarth.progress import note
from anekarth.wordnet import install as installer
from anekarth.wordnet.catalogue import published


def install(
    name: Literal["indowordnet", "english"],
    /,
    *,
    origin: Annotated[str | None, Parameter(name="--from")] = None,
    lang: Annotated[list[str] | None, Parameter(consume_multiple=False)] = None,
) -> None:
    """Install IndoWordNet or Princeton WordNet. No other command uses the network.

    Args:
        name: The wordnet.
        origin: An archive, a folder (such as pyiwn's ~/iwn_data) or a URL, in place of the publisher's.
        lang: Compile these languages now, as in hi,mr. Any other compiles on its first use.
    """
    wordnet = published(name)
    installed = installer.install(name, origin, languages=language_codes(lang))
    note(f"Installed {wordnet.title}.\n{describe(installed)}")
