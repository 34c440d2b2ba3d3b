"""Each lemma's senses, and how common each is."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from anekarth.lexicon.entries import Entry, Use
from anekarth.text.language import Language
from anekarth.wordnet.source import Source
from anekarth.wordnet.tables import NAME, NO_SYNSET, Network

#: What a dictionary-only sense keeps, so that a caller's candidates can still choose it.
MIN_SHARE = 0.001
#: Powers in the guess at a sense's share: its lemma's place in the synset, the synset's id (CFILT made the
#: everyday ones first), its number of relations, and its frequency in the pivot language.
PLACE_POWER, ID_POWER, DEGREE_POWER, PIVOT_POWER = -0.7, -0.3, 0.3, 0.5
IN_EXAMPLE_ODDS = 2.0
#: How far a lemma takes the shares of a pivot lemma that has exactly its synsets.
MAX_TWIN_TRUST = 0.9

_NO_SENSE_SYNSETS = {"none": NO_SYNSET, "name": NAME}


@dataclass
class DraftSense:
    synset: int
    pos: int
    share: float
    #: The wordnet's first spelling of it without marks such as a nukta (False), and with them (True).
    spellings: dict[bool, str] = field(default_factory=dict)
    #: What the lexicon says of it, if anything.
    use: Use | None = None
    #: A user's own entry has changed its clues.
    amended: bool = False

    def spelling(self, *, marked: bool) -> str:
        return self.spellings.get(marked) or self.spellings[not marked]


@dataclass
class DraftLemma:
    senses: dict[int, DraftSense] = field(default_factory=dict)
    per_million: float | None = None
    lent: float | None = None


def draft_lemmas(
    source: Source, network: Network, language: Language, pivot_frequency: Mapping[int, float]
) -> dict[str, DraftLemma]:
    """By key, with shares from the wordnet's counts, or else from its structure."""
    synsets = source.synsets[language.code]
    standard = language.spelling.standard([lemma for synset in synsets for lemma in synset.lemmas])
    folded = zip(standard, language.spelling.loosen(standard), strict=True)
    examples = language.spelling.keys([" ".join(synset.examples) for synset in synsets])
    degrees = network.related.offsets[1:] - network.related.offsets[:-1]
    lemmas: dict[str, DraftLemma] = defaultdict(DraftLemma)
    for synset, example in zip(synsets, examples, strict=True):
        number = network.ids[synset.id]
        commonness = (1 + degrees[number].item()) ** DEGREE_POWER * pivot_frequency.get(
            number, 1
        ) ** PIVOT_POWER
        commonness *= (1 + int(synset.id)) ** ID_POWER if synset.id.isdigit() else 1
        for place, (spelling, (written, key)) in enumerate(zip(synset.lemmas, folded, strict=False)):
            guess = commonness * (1 + place) ** PLACE_POWER * (IN_EXAMPLE_ODDS if key in example else 1)
            weight = source.counts.get((spelling, synset.id), guess)
            sense = DraftSense(number, int(network.pos[number]), weight)
            lemmas[key].senses.setdefault(number, sense).spellings.setdefault(written != key, spelling)
    for lemma in lemmas.values():
        _set_shares(lemma, {})
    return {key: lemma for key, lemma in lemmas.items() if key}


def describe(
    lemmas: dict[str, DraftLemma],
    entries: Sequence[Entry],
    network: Network,
    language: Language,
    *,
    own: bool,
) -> None:
    """Lay entries over the lemmas. What an entry leaves out stays as it was, and clues add up."""
    for entry, key in zip(entries, language.spelling.keys([entry.lemma for entry in entries]), strict=True):
        if not (lemma := lemmas.get(key)):
            continue
        if entry.senses and not any(network.ids.get(use.id) in lemma.senses for use in entry.senses):
            continue  # It describes another wordnet's word.
        lent = sum(use.share or 0 for use in entry.uses if use.id == "form") / 100
        given = {}
        for use in entry.uses:
            if use.id in _NO_SENSE_SYNSETS:
                synset = _NO_SENSE_SYNSETS[use.id]
                lemma.senses.setdefault(synset, DraftSense(synset, 0, MIN_SHARE))
            elif (synset := network.ids.get(use.id)) not in lemma.senses:
                continue
            sense = lemma.senses[synset]
            sense.use = _merged(sense.use, use)
            sense.amended |= own
            if use.share is not None:
                given[synset] = use.share / 100 / max(1 - lent, MIN_SHARE)
        _set_shares(lemma, given)
        _liken_no_sense_uses(lemma)
        lemma.per_million = entry.per_million or lemma.per_million
        lemma.lent = lent if lent or not own else lemma.lent


def borrow_shares(lemmas: Mapping[str, DraftLemma], pivot: Mapping[str, DraftLemma]) -> None:
    """A lemma that has mostly the same synsets as a described pivot lemma is used much as that one is.

    Gujarati હાર and Hindi हार are such twins.
    """
    described = defaultdict(list)
    for key, lemma in pivot.items():
        for synset in lemma.senses if lemma.per_million else ():
            described[synset].append(key)
    for lemma in lemmas.values():
        shared = Counter(key for synset in lemma.senses for key in described.get(synset, ()))
        likeness = {
            key: count**2 / len(pivot[key].senses) / len(lemma.senses)
            for key, count in shared.items()
            if count > 1
        }
        if likeness:
            key = max(likeness, key=likeness.__getitem__)
            common = [synset for synset in lemma.senses if synset in pivot[key].senses]
            theirs = sum(pivot[key].senses[synset].share for synset in common)
            ours = sum(lemma.senses[synset].share for synset in common)
            trust = MAX_TWIN_TRUST * likeness[key] ** 0.5
            for synset in common:
                sense = lemma.senses[synset]
                sense.share += trust * (ours * pivot[key].senses[synset].share / theirs - sense.share)


def _set_shares(lemma: DraftLemma, given: Mapping[int, float]) -> None:
    """The senses that have no given share part the rest, in the proportions that they had."""
    others = sum(sense.share for synset, sense in lemma.senses.items() if synset not in given)
    rest = max(1 - sum(given.values()), 0)
    for synset, sense in lemma.senses.items():
        sense.share = max(given[synset] if synset in given else rest * sense.share / others, MIN_SHARE)
    total = sum(sense.share for sense in lemma.senses.values())
    for sense in lemma.senses.values():
        sense.share /= total


def _liken_no_sense_uses(lemma: DraftLemma) -> None:
    """They inflect and are spelt as the commonest sense is."""
    commonest = max((sense for sense in lemma.senses.values() if sense.synset >= 0), key=lambda s: s.share)
    for sense in lemma.senses.values():
        if sense.synset < 0:
            sense.pos, sense.spellings = commonest.pos, commonest.spellings


def _merged(old: Use | None, new: Use) -> Use:
    if old is None:
        return new
    return replace(
        new,
        meaning=new.meaning or old.meaning,
        english=new.english or old.english,
        category=new.category or old.category,
        clues=list(dict.fromkeys([*new.clues, *old.clues])),
    )
