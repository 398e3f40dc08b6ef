import csv
import gzip
from concurrent.futures import ThreadPoolExecutor

import pytest

from longchart.errors import LongchartError
from longchart.score import index
from longchart.score.concepts import Matcher, load_matcher
from longchart.score.vocabulary import Vocabulary, cache_folder


@pytest.fixture(scope="module")
def matcher():
    return load_matcher(Vocabulary.choose())


def named(matcher, text):
    return [text[mention.start : mention.end] for mention in matcher.find(text)]


@pytest.mark.parametrize(
    "names",
    [
        ("AKI", "aki", "acute kidney injury", "Acute kidney failure, unspecified", "ACUTE RENAL FAILURE"),
        ("HTN", "hypertension", "Unspecified essential hypertension"),
        ("afib", "A-fib", "AF", "atrial\n  fibrillation", "atrial fibrilation"),
        ("GI bleed", "GIB", "Hemorrhage of gastrointestinal tract"),
        ("PE", "pulmonary emboli", "pulmonary embolism"),
        ("C. diff", "Clostridium difficile colitis"),
        ("T2DM", "Diabetes mellitus, type II"),
        ("pleural effusion", "pleural effusions"),
        ("Crohn's disease", "Crohn disease"),
    ],
)
def test_ways_to_name_one_problem(matcher, names):
    found = {tuple(mention.cui for mention in matcher.find(name)) for name in names}
    assert [len(cuis) for cuis in found] == [1]


def test_different_problems_stay_apart(matcher):
    text = "HTN, hypotension, hyperkalemia, hypokalemia, NSTEMI, STEMI, AKI, CKD, sepsis, shock, DM1, DM2"
    assert len({mention.cui for mention in matcher.find(text)}) == 12


def test_everyday_words_are_not_problems(matcher):
    text = (
        "ALL labs are complete and common. She hit the pad, gave a cap of water to her child and was cold. "
        "pe as above. Skin and lung exam: no acute or chronic disease. Allergies: none. MS Contin as read."
    )
    assert named(matcher, text) == []


def test_a_term_never_spans_two_list_items(matcher):
    assert named(matcher, "Hypertension, pulmonary edema\n-AKI/CKD\nSeptic\nShock") == [
        *("Hypertension", "pulmonary edema", "AKI", "CKD", "Shock")
    ]


def test_most_billed_diagnoses_have_a_concept(matcher, open_data):
    def rows(table):
        with gzip.open(open_data / "mimic3-demo" / f"{table}.csv.gz", "rt") as file:
            return [{name.lower(): value for name, value in row.items()} for row in csv.DictReader(file)]

    titles = {row["icd9_code"]: row["long_title"] for row in rows("D_ICD_DIAGNOSES") if row["icd9_code"].isdigit()}
    billed = [titles[row["icd9_code"]] for row in rows("DIAGNOSES_ICD") if row["icd9_code"] in titles]
    assert sum(bool(matcher.find(title)) for title in billed) / len(billed) > 0.95


@pytest.fixture
def umls(tmp_path, monkeypatch):
    """A made-up release in the real layout, with a cache of its own."""
    monkeypatch.setattr("longchart.score.vocabulary.user_cache_path", lambda *_, **__: tmp_path)
    folder = tmp_path / "release" / "META"
    folder.mkdir(parents=True)
    terms = [("C1", "ENG", "Purple toe"), ("C1", "ENG", "PTS"), ("C1", "FRE", "orteil"), ("C2", "ENG", "Aspirin")]
    (folder / "MRCONSO.RRF").write_text("".join(f"{c}|{lat}|P|L|PF|S|Y|A||||X|PT|1|{t}|0|N||\n" for c, lat, t in terms))
    (folder / "MRSTY.RRF").write_text("C1|T047|B|Disease|AT||\nC1|T999|B|Other|AT||\nC2|T121|A|Drug|AT||\n")
    return folder


def test_umls_gives_english_terms_of_the_chosen_types(umls, monkeypatch):
    monkeypatch.setattr("nltk.download", lambda *_: pytest.fail("NLTK was asked to download"))
    found = named(Matcher(Vocabulary.choose(umls.parent)), "Purple toes, PTS, pts, orteil, aspirin, sepsis")
    assert found == ["Purple toes", "PTS"]


def test_a_vocabulary_is_named_by_content(umls):
    first = Vocabulary.choose(umls)
    (umls / "MRSTY.RRF").touch()
    assert Vocabulary.choose(umls) == first
    (umls / "MRSTY.RRF").write_text("C2|T047|B|Disease|AT||\n")
    assert Vocabulary.choose(umls).name != first.name
    assert (first.name[:4], Vocabulary.choose().name[:4]) == ("umls", "open")
    with pytest.raises(LongchartError, match="that this run started with"):
        Matcher(first)


def test_workers_that_start_together_build_once(umls, monkeypatch):
    builds, write = [], index._write
    monkeypatch.setattr(index, "_write", lambda *arguments: builds.append(write(*arguments)))
    with ThreadPoolExecutor(3) as pool:
        folders = set(pool.map(index._built_index, [Vocabulary.choose(umls)] * 3))
    assert len(builds) == len(folders) == 1


def test_a_cut_off_release_leaves_no_index(umls):
    with (umls / "MRCONSO.RRF").open("a") as file:
        file.write("C1|ENG|P")
    vocabulary = Vocabulary.choose(umls)
    with pytest.raises(LongchartError, match=r"MRCONSO\.RRF, line 5"):
        Matcher(vocabulary)
    assert not (cache_folder() / vocabulary.name).exists()


def test_a_missing_file_is_named(umls):
    (umls / "MRSTY.RRF").unlink()
    with pytest.raises(LongchartError, match=r"MRSTY\.RRF does not exist"):
        Vocabulary.choose(umls)
