import sys

import msgspec

from anekarth.analysis.passage import Passage
from anekarth.cli.options import TAGGER_DEFAULTS, TaggerOptions, as_typed
from anekarth.formats.records import Record, output_record


def tag(text: str, /, *, tagging: TaggerOptions = TAGGER_DEFAULTS) -> None:
    """Give each word of a text its sense."""
    record = Record(Passage(as_typed(text)))
    [tagged] = tagging.load().tag_batch([record.passage])
    sys.stdout.buffer.write(msgspec.json.encode(output_record(record, tagged)) + b"\n")
