"""The work behind each request. It runs in the server or in a worker, so all that goes in and out pickles."""

from typing import NamedTuple

import msgspec

from anekarth.corpus.job import Job
from anekarth.formats.explanations import explanation_record
from anekarth.formats.records import output_record, parse_record
from anekarth.tagger import Tagger
from anekarth.text.diagnosis import wrong_script
from anekarth.web.schemas import ExplainRequest

PLACE = "the body"


class Answer(NamedTuple):
    json: bytes
    #: What the command line would say on standard error.
    note: str | None = None


def tag(job: Job, body: bytes) -> Answer:
    tagger, record = job.tagger, parse_record(body, PLACE)
    [tagged] = tagger.tag_batch([record.passage])
    has_senses = any(word.candidates for word in tagged)
    note = None if has_senses else wrong_script(tagged.text, tagger.wordnet.lookup.language)
    return Answer(msgspec.json.encode(output_record(record, tagged, top=job.top, to=job.to)), note)


def explain(tagger: Tagger, asked: ExplainRequest, svg: bool) -> Answer:
    explanation = tagger.explain(asked.text, asked.word, occurrence=asked.occurrence)
    return Answer(msgspec.json.encode(explanation_record(explanation, svg=svg)))
