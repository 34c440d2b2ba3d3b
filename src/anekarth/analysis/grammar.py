"""What a word's neighbours say about its form, and whether it has a sense at all."""

from typing import NamedTuple

import numpy as np

from anekarth.arrays import Array, heaviest, shares
from anekarth.text.tokens import Gap, Tokens
from anekarth.wordnet.lookup import Options
from anekarth.wordnet.scan import Scan
from anekarth.wordnet.tables import NAME, NO_SYNSET, Collocations
from anekarth.wordnet.wordnet import Wordnet

#: Any word may be a name, and the neighbours can make that likely.
STRAY_NAME_SHARE = 0.003
#: How far a verb is trusted to be an auxiliary, when the one before it is in the right form.
AUXILIARY_TRUST = 0.97


class Judgement(NamedTuple):
    #: Log odds for each option.
    grammar: Array
    collocation: Array
    #: For each word, the chance that it is a name, an auxiliary or a function word.
    senseless: Array
    #: For each option, the chance that it is right.
    belief: Array


class Grammar:
    """A language's rules, as tables over its terms.

    A *role* is a form, `none` or `name`. A neighbour's *class* is the one that the rules list it under, or
    else its likeliest role, or `unknown`; past the end of the clause it is `edge`.
    """

    def __init__(self, wordnet: Wordnet) -> None:
        lookup = wordnet.lookup
        language, rules = lookup.language, lookup.language.grammar
        self._senses = lookup.vocabulary.senses
        self._collocations = wordnet.tables.collocations
        self._roles = [*(f"{form.pos}.{form.name}" for form in language.inflection.forms), "none", "name"]
        self._classes = [*self._roles, "unknown", "edge", *rules.classes]
        self._is_particle = lookup.flags(language.keys(rules.particles))
        self._class_of_term = np.full(len(self._is_particle), -1, np.int16)
        for name, words in rules.classes.items():
            self._class_of_term[lookup.flags(language.keys(words))] = self._classes.index(name)
        #: Log odds, by the class before, the class after, and the word's own.
        self._cues = self._log_odds(rules.before)[:, None] + self._log_odds(rules.after)
        self._is_verb = _selected("verb", self._roles)
        self._takes_class = _selected("verb none", self._roles)
        self._auxiliaries = [
            (_selected(form, self._classes), lookup.flags(language.keys(lemmas)))
            for form, lemmas in rules.auxiliaries.items()
        ]

    def judge(
        self, tokens: Tokens, gap: Array, scan: Scan, first: Array, last: Array, options: Options
    ) -> Judgement:
        """`options` is grouped by word, and each word runs from token `first` to token `last`."""
        own = np.append(scan.readings.own_term[tokens.spelling], -1)
        likeliest = np.append(scan.likeliest[tokens.spelling], -1)
        classes = np.append(self._classify(scan)[tokens.spelling], self._classes.index("edge"))
        before, after = _neighbours(gap, self._is_particle[own[:-1]], first, last)

        word, role = options.word, self._role(options)
        setting = (classes[before] * len(self._classes) + classes[after]) * len(self._classes)
        grammar = self._cues.take(setting[word] + role)
        own_class = self._class_of_term[self._senses.term[options.sense]]
        listed = ((own_class >= 0) & self._takes_class[role]).nonzero()[0]
        grammar[listed] += self._cues.take(setting[word[listed]] + own_class[listed])
        collocation = self._collocation(options, own[before], likeliest[before], after=False)
        collocation += self._collocation(options, own[after], likeliest[after], after=True)

        belief = shares(word, options.weight * np.exp(grammar + collocation))
        senseless = (self._senses.synset[options.sense] < 0) + self._auxiliary(
            options, role, belief, last, before, classes
        )
        stray_name = STRAY_NAME_SHARE * np.exp(self._cues.take(setting + self._classes.index("name")))
        chance = np.bincount(word, belief * senseless, len(first))
        return Judgement(
            grammar, collocation, (chance + stray_name) / (1 + stray_name), belief * (1 - senseless).clip(0)
        )

    def _role(self, options: Options) -> Array:
        synset = self._senses.synset[options.sense]
        role = options.form.copy()
        role[synset == NO_SYNSET], role[synset == NAME] = len(self._roles) - 2, len(self._roles) - 1
        return role

    def _classify(self, scan: Scan) -> Array:
        options = scan.options
        classes = np.full(len(scan.likeliest), self._classes.index("unknown"))
        best = heaviest(options.word, options.weight)
        classes[options.word[best]] = self._role(options)[best]
        for terms in (scan.likeliest, scan.readings.own_term):
            listed = self._class_of_term[terms]
            classes = np.where(listed >= 0, listed, classes)
        return classes

    def _collocation(self, options: Options, own: Array, likeliest: Array, *, after: bool) -> Array:
        log_odds = np.zeros(len(options.sense))
        for neighbour in (likeliest, own):
            keys = Collocations.key(options.sense, neighbour[options.word], after=after)
            found, place = self._collocations.keys.find(keys)
            log_odds[found] = self._collocations.log_odds[place]
        return log_odds

    def _auxiliary(
        self, options: Options, role: Array, belief: Array, last: Array, before: Array, classes: Array
    ) -> Array:
        """For each option, the chance that it is a verb that only helps the verb before it."""
        chance = np.zeros(len(role))
        verbs = self._is_verb[role].nonzero()[0]
        word, role, term = options.word[verbs], role[verbs], self._senses.term[options.sense[verbs]]
        token, belief = last[word], belief[verbs]
        is_listed = classes >= len(self._roles)
        for is_helped, is_helper in self._auxiliaries:
            helpers = is_helper[term].nonzero()[0]
            helped = (
                np.bincount(token, belief * is_helped[role], len(classes)) + is_listed * is_helped[classes]
            )
            chance[verbs[helpers]] += helped[before[word[helpers]]]
        return AUXILIARY_TRUST * np.minimum(chance, 1)

    def _log_odds(self, cues: dict[str, dict[str, float]]) -> Array:
        """A neighbour's class by the word's own. A later, narrower selector overrides an earlier one."""
        odds = np.ones((len(self._classes), len(self._classes)))
        for neighbour, by_role in cues.items():
            for role, value in by_role.items():
                odds[np.ix_(_selected(neighbour, self._classes), _selected(role, self._classes))] = value
        return np.log(odds)


def _selected(selector: str, names: list[str]) -> Array:
    """`verb` selects every form of verbs, and `verb.stem name` two of the names."""
    wanted = set(selector.split())
    return np.array([name in wanted or name.partition(".")[0] in wanted for name in names])


def _neighbours(gap: Array, is_particle: Array, first: Array, last: Array) -> tuple[Array, Array]:
    """The nearest token on each side that is no particle, or -1 past the end of the clause."""
    clause = np.append((gap > Gap.SPACE).cumsum(), -1)
    solid = np.append((~is_particle).nonzero()[0], -1)
    before = solid[solid[:-1].searchsorted(first) - 1]
    after = solid[solid[:-1].searchsorted(last, "right")]
    return np.where(clause[before] == clause[first], before, -1), np.where(
        clause[after] == clause[last], after, -1
    )
