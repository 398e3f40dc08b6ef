import re

import pytest

from longchart.ground.context import stances

CODES = {"+": "affirmed", "-": "negated", "?": "possible", "0": "unasserted"}


# Each mention is written {name|expected stance}.
@pytest.mark.parametrize(
    "case",
    [
        "No {fever|-}, {chills|-} or {cough|-}, but {dyspnea|+} persists.",
        "No {fever|-}, {pneumonia|+} is improving.",
        "There is no radiographic evidence of\nacute {pneumonia|-}.",
        "CTA was negative for {PE|-} and showed {pneumonia|+}.",
        "CT did not show any signs of {abscess|-}.",
        "CTA ruled out {PE|-}.",
        "She ruled out for {MI|-}.",
        "{PE|-} was ruled out by CTA, which showed {pneumonia|+}.",
        "{PE|-}, {MI|-} and {dissection|-} were excluded.",
        "Treated for {UTI|+} and {pneumonia|-} was ruled out.",
        "{Sepsis|+} due to {UTI|+}, {pneumonia|-} ruled out.",
        "{PE|-} was considered given her {tachycardia|+} but was later ruled out.",
        "Admitted with {dyspnea|+} and concern for {PE|-}. This was excluded on CT.",
        "# {Pneumonia|-}: ruled out.\n# {AKI|+}: improving.",
        "{Endocarditis|-} is now felt to be unlikely.",
        "{Pneumonia|+} is improving, and surgery is unlikely.",
        "{Pneumothorax|-} is not seen.",
        "{C. diff|-} toxin was negative.",
        "{Sepsis|+}: cultures negative so far.",
        "This is {atelectasis|+} rather than {pneumonia|-}.",
        "Findings are not consistent with {cholecystitis|-}.",
        "Low suspicion for {meningitis|-}.",
        "{Pneumonia|+} without {effusion|-}.",
        "No change in the {effusion|+}.",
        "No antibiotics were given for the {bronchitis|+}.",
        "{Pneumonia|?} cannot be excluded. Cannot rule out {abscess|?}.",
        "{MI|?} has not been ruled out.",
        "Possible {pneumonia|?}.",
        "{AKI|+} has resolved.",
        "No further {bleeding|0}.",
        "Rule out {pneumonia|0}. Heparin for {DVT|0} prophylaxis.",
        "Family history of {stroke|0}.",
        "Return if you have {fever|0} or {chest pain|0}.",
        "Seek care if you notice:\n- {fever|0}\n- {bleeding|0}\n\nYou had {pneumonia|+}.",
        "No {edema|-}\n{Anemia|+}",
        "{AKI|+}, less likely prerenal. {Anemia|+}: negative guaiac. {Fever|+}: workup negative.",
        "With no prior history, presented with {stroke|+}, not previously seen.",
        "{PE|-}, suspected on admission, was excluded overnight.",
        "Negative CTA for {PE|-}. We no longer suspect {pneumonia|-}.",
        "Without antibiotics her {cellulitis|+} worsened.",
        "Monitor for {bleeding|0} on apixaban for her {afib|+}.",
        "{Heart attack|-} ({MI|-}): Considered at first, but it was ruled out.",
        "{Heart attack|-} ({MI|-}) was excluded.",
        "Gram-negative {bacteremia|+}.",
    ],
)
def test_stance(case):
    text, spans, expected = "", [], []
    for plain, name, code in re.findall(r"([^{]*)(?:\{(.*?)\|(.)\})?", case):
        text += plain + name
        if name:
            spans.append((len(text) - len(name), len(text)))
            expected.append(CODES[code])
    assert stances(text, spans) == expected
