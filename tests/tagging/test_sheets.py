"""Tables saved by spreadsheets."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anekarth.formats.sheet_reader import SheetReader
from tests.tagging.conftest import DEFEAT, NECKLACE, senses_of

CLEAN = f'id,text,note\n1,"{DEFEAT}\nहाँ, ""सच""",a;b\n2,{NECKLACE},\n'
SEMICOLONS = f'id;text;note\n1;"{DEFEAT}\nहाँ, ""सच""";"a;b"\n2;{NECKLACE};\n'


def test_other_columns_pass_through(tag, write):
    first, second = tag("-i", write("a.csv", CLEAN)).records
    assert list(first.items())[:4] == [
        ("row", 1),
        ("id", "1"),
        ("note", "a;b"),
        ("text", f'{DEFEAT}\nहाँ, "सच"'),
    ]
    assert (senses_of(first), senses_of(second)) == (["679"], ["32592"])
    rows = csv.DictReader(io.StringIO(tag("-i", "a.csv", "--format", "csv").out))
    found = [(row["id"], row["note"], row["sense"]) for row in rows if row["word"] == "हार"]
    assert found == [("1", "a;b", "679"), ("2", "", "32592")]


@pytest.mark.parametrize(
    "content",
    [
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        "Reviews, text, 2024\n" + SEMICOLONS,
        f'id\ttext\tnote\n1\t"{DEFEAT}\nहाँ, ""सच"""\ta;b\n2\t{NECKLACE}\n',
        CLEAN.replace("\n2", "\n\n,,\n2") + ",,\n",
        "Reviews\n\n" + CLEAN,
        CLEAN.replace("id,text,", '"id", "text", ').replace("1,", "1, ").replace("2,", "2, "),
        "Text,,\n,,\n" + CLEAN,
        CLEAN.replace("text", " TEXT "),
        CLEAN.replace("note\n", "note,,\n").replace("a;b", "a;b,,"),
    ],
    ids=range(10),
)
def test_a_spreadsheets_habits_change_nothing(tag, write, content):
    assert tag("-i", write("a.csv", content)).records == tag("-i", write("a.csv", CLEAN)).records


def test_a_named_column_and_names_that_clash(tag, write):
    write("a.csv", "वाक्य,text,words,x,x,,lemma\nहार,1,2,3,4,5,6\n")
    [record] = tag("-i", "a.csv", "--column", "वाक्य").records
    assert [record[key] for key in ("input_text", "input_words", "x", "x_4", "column_6")] == list("12345")
    [row] = csv.DictReader(io.StringIO(tag("-i", "a.csv", "--column", "वाक्य", "--format", "csv").out))
    assert (row["input_lemma"], row["word"]) == ("6", "हार")


def test_a_later_files_columns_are_not_lost(tag, write):
    write("a.csv", "text,id\nहार,1\n")
    write("b.csv", "by,text\nराम,हार\n")
    rows = csv.DictReader(io.StringIO(tag("-i", "a.csv", "b.csv", "--format", "csv").out))
    assert [(row["id"], row["other"]) for row in rows] == [("1", ""), ("", '{"by":"राम"}')]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('text\nहार, जीत; खेल\n"एक\nदो"\n', ["हार, जीत; खेल", "एक\nदो"]),
        ('id\ttext\n1\t"हार" का अर्थ\n', ['"हार" का अर्थ']),
        ("id,text\n", []),
        ("", []),
    ],
)
def test_one_column_bare_quotations_and_no_rows(tag, write, content, texts):
    assert [record["text"] for record in tag("-i", write("a.tsv", content)).records] == texts


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id;review\n1;हार\n", "a.csv: no column is called 'text'; use --column with one of: id, review"),
        ("text,text\n1,2\n", "a.csv: 2 columns are called 'text'"),
        ('id,text\n1,"हार\n2,जीत\n', "a.csv:2: a quoted cell is not closed"),
        ('id,text\n1,"एक\nदो"\n2,हार, जीत\n', "a.csv:4: 3 cells, but the header has 2"),
    ],
)
def test_a_broken_table_names_the_cause(tag, write, content, message):
    write("a.csv", content)
    assert tag("-i", "a.csv").error.startswith(message)


@given(st.lists(st.tuples(*[st.text('हा ,;\t"\n')] * 2)), st.sampled_from(",;\t"))
def test_it_reads_what_the_csv_module_writes(rows, delimiter):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows([("note", "text"), *rows])
    pieces = SheetReader().cut([stream.getvalue()])
    assert [(piece.fields["note"], piece.text) for piece in pieces] == [
        row for row in rows if "".join(row).strip()
    ]
