"""The metrics beside rouge-score, bert-score and plain QuickUMLS, on texts that fit the encoder."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import Result, timed
from longchart.score import Pair, Scorers, overlap, score_pairs
from longchart.score.concepts import load_matcher
from longchart.score.index import open_quickumls

Scores = Sequence[tuple[float | None, ...]]

_PROBLEMS = (
    "sepsis, pneumonia, acute kidney injury, atrial fibrillation, heart failure, anemia, delirium, hyponatremia, "
    "cellulitis, pulmonary embolism, urinary tract infection, pancreatitis, hypotension, cirrhosis, gout"
)
_WORDS = (
    "patient was treated with started on improved after remained stable the her his and then overnight team family "
    "fluids oxygen antibiotics cultures imaging showed creatinine lactate dose held resumed weaned monitored daily "
    "consulted recommended transferred floor unit home follow clinic plan continue repeat normal elevated morning"
)


def measure(
    scratch: Path,
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2",
    cases: int = 20,
    configurations: int = 10,
    words: int = 350,
) -> Iterator[Result]:
    chance = random.Random(0)
    references = [_text(chance, words) for _ in range(cases)]
    outputs = [[_text(chance, words) for _ in range(cases)] for _ in range(configurations)]
    pairs = [Pair(texts[case], references[case]) for case in range(cases) for texts in outputs]
    yield _rouge(pairs)
    yield _all_metrics(Scorers.choose(encoder), pairs, configurations)


def _text(chance: random.Random, words: int) -> str:
    """From half of `words` up to `words`, in random order so that no sentence is met twice."""
    plain, problems = _WORDS.split(), _PROBLEMS.split(", ")
    count = max(1, chance.randint(words // 2, words) // 14)
    return " ".join(
        f"{' '.join(chance.choices(plain, k=8))} for {chance.choice(problems)} on day {chance.randint(1, 30)}."
        for _ in range(count)
    )


def _rouge(pairs: list[Pair]) -> Result:
    from rouge_score.rouge_scorer import RougeScorer

    library = RougeScorer(["rougeL"])
    slow, expected = timed(lambda: [(library.score(pair.reference, pair.output)["rougeL"].fmeasure,) for pair in pairs])
    fast, found = timed(
        lambda: [(overlap.rouge_l(*map(overlap.words, (pair.output, pair.reference))),) for pair in pairs]
    )
    _check(found, expected, 1e-9)
    return Result("ROUGE-L", fast, "at least 50x", "rouge-score", slow, f"{len(pairs)} pairs")


def _all_metrics(scorers: Scorers, pairs: list[Pair], configurations: int) -> Result:
    """Both sides load their models before the clock starts."""
    import spacy
    from bert_score import BERTScorer
    from rouge_score.rouge_scorer import RougeScorer
    from spacy.lang.en.stop_words import STOP_WORDS
    from transformers import AutoConfig

    folder = scorers.encoder.folder()
    settings = AutoConfig.from_pretrained(folder)
    rouge = RougeScorer(["rougeL"])
    bert = BERTScorer(model_type=str(folder), num_layers=settings.num_hidden_layers)
    bert._tokenizer.model_max_length = settings.max_position_embeddings
    quickumls = open_quickumls(scorers.vocabulary)
    quickumls.nlp, quickumls._stopwords = spacy.blank("en"), STOP_WORDS

    def concepts(text: str) -> set[str]:
        return {candidates[0]["cui"] for candidates in quickumls.match(text)}

    def libraries() -> Scores:
        scores = {}
        for configuration in range(configurations):
            own = pairs[configuration::configurations]
            similar = bert.score([pair.output for pair in own], [pair.reference for pair in own])[2].tolist()
            for pair, similarity in zip(own, similar, strict=True):
                rouge_l = rouge.score(pair.reference, pair.output)["rougeL"].fmeasure
                scores[pair] = (rouge_l, similarity, overlap.set_f1(concepts(pair.output), concepts(pair.reference)))
        return [scores[pair] for pair in pairs]

    load_matcher.cache_clear()
    score_pairs(scorers, [Pair("Warm", "up")])
    bert.score(["Warm"], ["up"])
    slow, expected = timed(libraries)
    fast, found = timed(lambda: score_pairs(scorers, pairs))
    _check([(one.rouge_l, one.bertscore, one.cui_f1) for one in found], expected, 1e-4)
    work = f"All three metrics over {configurations} configurations"
    note = f"{len(pairs)} pairs, {scorers.encoder.name}"
    return Result(work, fast, "at least 2x", "the three libraries, once per configuration", slow, note)


def _check(found: Scores, expected: Scores, tolerance: float) -> None:
    import numpy as np

    np.testing.assert_allclose(np.array(found, float), np.array(expected, float), rtol=0, atol=tolerance)
