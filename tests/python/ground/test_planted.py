"""Grounding on outputs with planted faults. The cases are synthetic and model-written."""

import random
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import yaml

from longchart.ground import Fact, ground
from longchart.score.vocabulary import Vocabulary

# Label, unit, lowest and highest value, decimals, and what a writer might call it.
LABS = [
    ("Creatinine", "mg/dL", 1.3, 5, 1, ["creatinine", "serum creatinine", "Cr", "creat"]),
    ("Urea Nitrogen", "mg/dL", 22, 90, 0, ["BUN", "urea nitrogen", "blood urea nitrogen"]),
    ("White Blood Cells", "K/uL", 11.5, 29, 1, ["white count", "WBC", "white blood cell count", "leukocyte count"]),
    ("Hemoglobin", "g/dL", 6, 11, 1, ["hemoglobin", "Hgb", "Hb", "haemoglobin"]),
    ("Platelet Count", "K/uL", 20, 140, 0, ["platelet count", "platelets", "plt"]),
    ("Lactate", "mmol/L", 2.1, 9, 1, ["lactate", "lactic acid"]),
    ("INR(PT)", None, 1.3, 6, 1, ["INR"]),
    ("Sodium", "mEq/L", 115, 132, 0, ["sodium", "Na", "serum sodium"]),
    ("Bilirubin, Total", "mg/dL", 1.6, 9, 1, ["total bilirubin", "bilirubin", "T bili"]),
    ("Bicarbonate", "mEq/L", 8, 21, 0, ["bicarbonate", "bicarb", "HCO3"]),
]
PROBLEMS = [
    ["pulmonary embolism", "PE", "pulmonary embolus"],
    ["pneumonia", "PNA"],
    ["urinary tract infection", "UTI"],
    ["endocarditis"],
    ["deep vein thrombosis", "DVT"],
    ["myocardial infarction", "MI"],
    ["cholecystitis"],
    ["pneumothorax", "PTX"],
    ["meningitis"],
    ["small bowel obstruction", "SBO"],
    ["pancreatitis"],
    ["aortic dissection"],
]


def planted_case(rng, wording):
    """Facts, an output, and for each of its lines the fault that was planted there, if any."""
    events, lines = [], []
    for label, unit, low, high, decimals, names in rng.sample(LABS, 4):
        step = 10**decimals
        values = [f"{number / step:.{decimals}f}" for number in rng.sample(range(int(low * step), int(high * step)), 4)]
        events += [
            (day, "measurement", label, f"{float(value):.2f}" if decimals else value, unit)
            for day, value in enumerate(values[:3])
        ]
        fault, value = rng.choice([("earlier", rng.choice(values[:2])), (None, values[2]), ("absent", values[3])])
        shown_unit = f" {unit}" if unit and rng.random() < 0.5 else ""
        lines.append(
            (rng.choice(wording["statements"]).format(name=rng.choice(names), value=value, unit=shown_unit), fault)
        )
    for names in rng.sample(PROBLEMS, 3):
        is_denied, is_claimed = rng.random() < 0.55, rng.random() < 0.8
        first = wording["suspicions"] if is_denied else rng.choice([wording["suspicions"], wording["denials"]])
        for day, templates in ((0, first), (2, wording["denials"] if is_denied else wording["confirmations"])):
            events.append((day, "note", "Physician note", rng.choice(templates).format(rng.choice(names)), None))
        text = rng.choice(wording["claims"] if is_claimed else wording["harmless"]).format(rng.choice(names))
        lines.append((text, "ruled_out" if is_denied and is_claimed else None))
    facts = [
        Fact(kind, label, value, unit, "events", row, datetime(2150, 1, 1) + timedelta(days=day, minutes=row))
        for row, (day, kind, label, value, unit) in enumerate(sorted(events, key=lambda event: event[0]))
    ]
    return facts, lines


@pytest.fixture(scope="module", params=["seen_wording.yml", "unseen_wording.yml"])
def verdicts(request):
    """How often each (planted, found) pair occurs over the lines of 200 outputs."""
    wording = yaml.safe_load(Path(__file__).with_name(request.param).read_text())
    rng, vocabulary, counts = random.Random(0), Vocabulary.choose(None), Counter()
    for _ in range(200):
        facts, lines = planted_case(rng, wording)
        output = "\n".join(text for text, _ in lines)
        found = {
            output.count("\n", 0, mark.start): mark.status
            for mark in ground(vocabulary, output, facts)
            if (mark.kind, mark.status) in {("value", "earlier"), ("value", "absent"), ("problem", "ruled_out")}
        }
        counts.update((fault, found.get(number)) for number, (_, fault) in enumerate(lines))
    return counts


@pytest.mark.parametrize("fault", ["earlier", "absent", "ruled_out"])
def test_planted_faults_are_found(verdicts, fault):
    planted = sum(count for (truth, _), count in verdicts.items() if truth == fault)
    flagged = sum(count for (_, found), count in verdicts.items() if found == fault)
    precision, recall = verdicts[fault, fault] / flagged, verdicts[fault, fault] / planted
    print(f"{fault}: precision {precision:.3f}, recall {recall:.3f}, {planted} planted")
    assert min(precision, recall) >= 0.9
