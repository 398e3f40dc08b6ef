import json
import pickle
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from longchart.errors import LongchartError
from longchart.score import Pair, PairScore, Scorers, bertscore, overlap, score_pairs
from small_models import CHAT, ENCODER

TEXTS = [
    "Sepsis.",
    "  Admitted with septic shock from a UTI; Cr peaked at 2.1.\n",
    "Urosepsis with acute kidney injury, treated with ceftriaxone [SEP] and fluids. She went home on day 6.",
    "M\u00e9ni\u00e8re's disease, \u80ba\u708e. " * 30,
]


@pytest.fixture(scope="module")
def scorers():
    return Scorers.choose(ENCODER)


def score(scorers, *texts):
    return score_pairs(scorers, [Pair(*texts)])[0]


prose = st.lists(st.sampled_from(["the ", "Cr", "1.4", " a ", "_", "\u0130", "\u212a"]) | st.text(max_size=2)).map(
    "".join
)


@given(prose, prose)
def test_rouge_l_equals_rouge_score(output, reference):
    expected = RougeScorer(["rougeL"]).score(reference, output)["rougeL"].fmeasure
    assert overlap.rouge_l(overlap.words(output), overlap.words(reference)) == pytest.approx(expected, abs=1e-9)


def test_bertscore_equals_bert_score(scorers):
    import bert_score

    outputs, references = zip(*[(a, b) for a in [*TEXTS, "fever " * 510] for b in TEXTS], strict=True)
    folder = str(scorers.encoder.folder())
    # In a larger batch, bert-score lets its padding lift a negative best match to zero.
    expected = bert_score.score(list(outputs), list(references), model_type=folder, num_layers=6, batch_size=1)[
        2
    ].tolist()
    found = score_pairs(scorers, list(map(Pair, outputs, references)))
    assert [one.bertscore for one in found] == pytest.approx(expected, abs=1e-4)


def test_the_end_of_a_long_text_counts_even_if_the_tokenizer_declares_no_limit(scorers, tmp_path):
    folder = shutil.copytree(scorers.encoder.folder(), tmp_path / "encoder")
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    del settings["model_max_length"]
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    course = "The patient was stable on the ward and slept well. " * 200
    pairs = [Pair(course + ending, course + "He died.") for ending in ("He died.", "He went home well.")]
    same, other = score_pairs(Scorers.choose(str(folder)), pairs)
    assert same.bertscore == pytest.approx(1, abs=1e-6)
    assert other.bertscore < same.bertscore - 1e-4


def test_each_text_is_encoded_once_across_groups(scorers, monkeypatch):
    pairs = [Pair(output, reference) for reference in TEXTS[:2] for output in TEXTS]
    whole = score_pairs(scorers, pairs)
    encoder, seen = bertscore.load_encoder(scorers.encoder), []
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts: seen.extend(texts) or encode(texts))
    monkeypatch.setattr(bertscore, "_PAIRS_AT_ONCE", 3)
    monkeypatch.setattr(bertscore, "_ROWS_AT_ONCE", 7)
    grouped = score_pairs(scorers, pairs)
    assert sorted(seen) == sorted(TEXTS)
    assert [one.bertscore for one in grouped] == pytest.approx([one.bertscore for one in whole], abs=1e-5)


def test_concepts_are_counted_as_sets(scorers):
    found = score(scorers, "AKI, AKI, afib and gout", "Acute renal failure, atrial fibrillation, sepsis, anemia")
    assert (found.concepts_kept, found.concepts_missed, found.concepts_invented) == (2, 2, 1)
    assert found.cui_f1 == pytest.approx(4 / 7)


def test_blank_texts(scorers):
    assert score(scorers, "Sepsis", " \n", "Sepsis") == PairScore()
    assert score(scorers, "", "Sepsis") == PairScore(0, 0, 0, concepts_missed=1)
    assert score(scorers, "\u200b", "Sepsis").bertscore == 0
    assert score(scorers, "Sepsis", "Follow up in a week.").cui_f1 is None
    assert score_pairs(scorers, []) == []


@pytest.mark.parametrize(
    ("output", "expected"),
    [("Sepsis and AKI", 0), ("Sepsis, delirium", 1), ("Sepsis, AKI, delirium", 2 / 3), ("Sepsis, gout", 0.5), ("", 0)],
)
def test_change_f1_rewards_only_what_changed(scorers, output, expected):
    assert score(scorers, output, "Sepsis and delirium", "Sepsis and AKI").change_f1 == pytest.approx(expected)


def test_copying(scorers):
    yesterday = "Sepsis: continue cefepime for seven days."
    assert score(scorers, yesterday, "Sepsis", yesterday).change_f1 is None
    assert score(scorers, yesterday, "Sepsis", yesterday).copied_share == 1
    assert score(scorers, f"{yesterday} Then stop cefepime for good, please.", "Sepsis", yesterday).copied_share == 0.5
    assert score(scorers, yesterday, "Sepsis").copied_share is None


def test_a_model_that_is_no_encoder_is_refused():
    with pytest.raises(LongchartError, match="BERT-style"):
        score(Scorers.choose(CHAT), "Sepsis", "Sepsis")


def test_choosing_scorers_is_light_and_they_travel(scorers):
    code = (
        f"import sys, longchart.ground, longchart.score as s; s.Scorers.choose({ENCODER!r}); "
        "print(sys.modules.keys() & {'torch', 'spacy', 'transformers'})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
    assert pickle.loads(pickle.dumps(scorers)) == scorers
