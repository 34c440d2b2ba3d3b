"""From a wordnet's source and a lexicon to the tables that tagging reads."""

from collections.abc import Sequence

from anekarth.lexicon.entries import Entry
from anekarth.progress import Advance
from anekarth.text.language import get_language
from anekarth.wordnet.compiler.affinity import compile_affinities
from anekarth.wordnet.compiler.collocations import compile_collocations
from anekarth.wordnet.compiler.graph import compile_graph
from anekarth.wordnet.compiler.mentions import borrow_mentions, count_mentions
from anekarth.wordnet.compiler.network import compile_network
from anekarth.wordnet.compiler.overlay import add_new_senses
from anekarth.wordnet.compiler.texts import compile_texts
from anekarth.wordnet.compiler.vocabulary import compile_words
from anekarth.wordnet.source import Source
from anekarth.wordnet.tables import Tables

#: The language of the core lexicon. IndoWordNet's others were made by translating it, and borrow from it.
PIVOT = "hi"


def compile_tables(
    source: Source,
    language: str,
    core: Sequence[Entry],
    own: Sequence[Entry] = (),
    base: Tables | None = None,
    advance: Advance = lambda amount: None,
) -> Tables:
    """Compile one language. `core` describes the pivot's senses; `own` describes this one's, or adds to them.

    `base` is the same wordnet compiled without `own`, and saves walking again from the senses that it leaves
    alone. The amounts given to `advance` add up to 1.
    """
    source = add_new_senses(source, get_language(language), own)
    network = compile_network(source)
    pivot = None
    if language != PIVOT and PIVOT in source.synsets:
        pivot = compile_words(source, network, get_language(PIVOT), core)
    words = compile_words(
        source, network, get_language(language), () if language != PIVOT else core, own, pivot
    )
    advance(0.2)
    mentions = count_mentions(words, network)
    if pivot:
        mentions = borrow_mentions(mentions, words, count_mentions(pivot, network))
    graph = compile_graph(network, mentions)
    advance(0.1)
    affinities = compile_affinities(graph, words, mentions, base, lambda amount: advance(0.7 * amount))
    texts = compile_texts(source, network, words, pivot)
    collocations = compile_collocations(words)
    return Tables(
        source.name,
        language,
        network,
        words.vocabulary,
        collocations,
        texts,
        graph,
        affinities,
        bool(source.counts),
    )
