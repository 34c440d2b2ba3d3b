import json

import msgspec
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth.formats.records import output_record, parse_record

odd = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.lists(st.integers(), max_size=2)
)
offsets = st.integers(-1, 12) | odd
targets = st.fixed_dictionaries(
    {"start": offsets, "end": offsets},
    optional={
        "lemma": st.sampled_from(["हार", "", " ", "हाथ बँटाना"]) | odd,
        "pos": st.sampled_from(["noun", "VERB", ""]) | odd,
        "candidates": st.lists(st.sampled_from(["679", 32592, "category:kin", "x"]) | odd, max_size=3) | odd,
    },
)
records = st.fixed_dictionaries(
    {"text": st.just("टीम की हार हुई।") | odd},
    optional={"targets": st.lists(targets, max_size=3) | odd, "words": odd},
)


@given(records.map(json.dumps) | st.binary(max_size=20) | st.text('{}[]":,text\\u0d8', max_size=20))
def test_any_record_is_tagged_or_refused_by_its_place(line):
    try:
        record = parse_record(line, "file:1")
        [tagged] = anekarth.load().tag_batch([record.passage])
    except anekarth.Error as error:
        assert str(error).startswith("file:1: ")
    else:
        output = json.loads(msgspec.json.encode(output_record(record, tagged)))
        assert record.passage.targets is None or len(output["words"]) == len(record.passage.targets)
