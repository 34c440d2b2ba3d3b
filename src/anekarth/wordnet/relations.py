"""The names of relations between synsets."""

#: The relations that lead up the hierarchy.
UPWARD = ("hypernym", "instance_hypernym")

_PAIRS = [
    ("hypernym", "hyponym"),
    ("instance_hypernym", "instance_hyponym"),
    ("troponym", "troponym_of"),
    ("entailment", "entailed_by"),
    ("causative", "causative_of"),
    ("modifies_noun", "modified_by_adjective"),
    ("modifies_verb", "modified_by_adverb"),
]
_SYMMETRIC = ["also_see", "antonym", "attributes", "derivation", "similar", "verb_group"]
_INVERSES = dict(_PAIRS) | {second: first for first, second in _PAIRS} | {name: name for name in _SYMMETRIC}


def inverse_of(name: str) -> str:
    if name in _INVERSES:
        return _INVERSES[name]
    if name.startswith(("mero_", "holo_")):
        return ("holo" if name.startswith("mero") else "mero") + name[4:]
    return name.removesuffix("_of") if name.endswith("_of") else f"{name}_of"
