import pytest
from hypothesis import given
from hypothesis import strategies as st

from longchart.ground.drugs import find_drugs
from longchart.ground.measures import read_label
from longchart.ground.values import find_values

CR, BUN, K, NA, HGB, HR = "creatinine", "urea nitrogen", "potassium", "sodium", "hemoglobin", "heart rate"
WBC, TEMP, SAT = "white blood cells", "temperature", "oxygen saturation"


def values(text):
    return [(reading.key, reading.number.value) for reading in find_values(text, find_drugs(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cr 1.4, BUN of 26", [(CR, 1.4), (BUN, 26)]),
        ("creatinine peaked at 2.1 and fell to 1.3", [(CR, 2.1), (CR, 1.3)]),
        ("Creatinine rose to 2.1 on Lasix and then, after 2 L of saline, improved to 1.3.", [(CR, 2.1), (CR, 1.3)]),
        ("Creatinine was 2.1 on day 2. It then fell to 1.3.", [(CR, 2.1), (CR, 1.3)]),
        ("Her creatinine after gentle hydration was 1.3 (baseline 1.0).", [(CR, 1.3), (CR, 1.0)]),
        ("Cr 2.1 -> 1.8 \u2192 1.3", [(CR, 2.1), (CR, 1.8), (CR, 1.3)]),
        ("a creatinine of\n1.4 today", [(CR, 1.4)]),
        (
            "BP 120/80 HR 88 RR 18 T 98.6 98% RA",
            [("systolic", 120), ("diastolic", 80), (HR, 88), ("respiratory rate", 18), (TEMP, 98.6), (SAT, 98)],
        ),
        ("hgb 9.2 g/dL", [(HGB, 9.2)]),
        ("BUN/Cr 26/1.4 and H/H 9.2/28", [(BUN, 26), (CR, 1.4), (HGB, 9.2), ("hematocrit", 28)]),
        ("BUN and creatinine were 20 and 1.4, respectively", [(BUN, 20), (CR, 1.4)]),
        ("ABG 7.35/45/90", [("ph", 7.35), ("pco2", 45), ("po2", 90)]),
        ("Glucose-105* UreaN-26* Na-140 K-4.0", [("glucose", 105), (BUN, 26), (NA, 140), (K, 4)]),
        ("Ca 8.4 Mg 2.0 Phos 3.1", [("calcium", 8.4), ("magnesium", 2), ("phosphate", 3.1)]),
        ("- **Potassium (K+):** 5.9 mEq/L", [(K, 5.9)]),
        ("| Sodium | 131 |", [(NA, 131)]),
        ("febrile to 101.2F and tachycardic to 120", [(TEMP, 101.2), (HR, 120)]),
        ("WBC 14,200, platelets 150K", [(WBC, 14.2), ("platelets", 150)]),
        ("white blood cell count (WBC) was elevated at 14.2 x10^9/L", [(WBC, 14.2)]),
        ("satting 94% on 2L", [(SAT, 94)]),
        ("a 1.4 mg/dL creatinine", [(CR, 1.4)]),
        ("urine sodium 12, serum sodium 128", [("urine sodium", 12), (NA, 128)]),
        ("vancomycin trough 18.2", [("vancomycin", 18.2)]),
        ("base excess -4", [("base excess", -4)]),
        ("Cr 1.4, so Lasix was cut to 20", [(CR, 1.4)]),
        ("K 3.1, given potassium chloride 10 mEq", [(K, 3.1)]),
        ("Hgb 6.8, transfused 2 units", [(HGB, 6.8)]),
        ("MAP goal 65, currently 58", [("mean arterial pressure", 58)]),
        ("Lactate 4.1 at 06:00 on 3/14", [("lactate", 4.1)]),
        ("2.3 for creatinine and 48 for BUN", [(CR, 2.3), (BUN, 48)]),
        ("Cr trend: 2.4 > 1.9", [(CR, 2.4), (CR, 1.9)]),
        ("Sodium is back in the normal range at 138", [(NA, 138)]),
        ("BP 90-110/50-60", [("systolic", 90), ("systolic", 110), ("diastolic", 50), ("diastolic", 60)]),
        ("Creatinine 1.4.\n2. Anemia", [(CR, 1.4)]),
    ],
)
def test_reads_ward_wording(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Pt is 82 years old with type 2 diabetes and CKD stage 3.",
        "Recheck creatinine in 2 days and potassium in 1-2 weeks.",
        "magnesium 2 g IV, vancomycin 1 g q12h, vitamin K 5 mg, digoxin 0.125",
        "Transfuse for Hgb < 7. Keep K above 4.",
        "Call if your temperature is 101 or more.",
        "Creatinine is stable and the cardiothoracic ratio was 0.6.",
        "Creatinine clearance is 22.",
        "Creatinine rose by 0.4.",
        "Fever for 3 days, hypertension, 45 pack years",
        "Heart rate in the 90s",
        "0.9% sodium chloride at 100 ml/hr",
    ],
)
def test_other_numbers_are_not_values(text):
    assert values(text) == []


@pytest.mark.parametrize(
    ("label", "key"),
    [
        ("BUN (6-20)", BUN),
        ("Potassium, Whole Blood", K),
        ("WBC   (4-11,000)", WBC),
        ("Calcium, Total", "calcium"),
        ("Free Calcium", "ionized calcium"),
        ("Bilirubin, Direct", "direct bilirubin"),
        ("INR(PT)", "inr"),
        ("PT", "prothrombin time"),
        ("Non Invasive Blood Pressure systolic", "systolic"),
        ("Arterial BP [Diastolic]", "diastolic"),
        ("NBP Mean", "mean arterial pressure"),
        ("Creatinine, Urine (Urine)", "urine creatinine"),
        ("Creatinine [Mass/volume] in Serum or Plasma", CR),
        ("Heart rate Alarm - High", "alarm heart high rate"),
        ("Glucose (Other Body Fluid)", "body glucose other"),
    ],
)
def test_reads_dictionary_labels(label, key):
    assert read_label(label, None)[0].key == key


@given(st.lists(st.sampled_from(["Cr", "BP", "K", "/", "-", ".", ",", " ", "\n", "1", "120", "4.0", "mg", "to", "("])))
def test_a_reading_is_the_number_at_its_span(parts):
    text = "Cr 1.4 " + "".join(parts)
    for reading in find_values(text, []):
        assert float(text[reading.number.start : reading.number.end].replace(",", "")) == abs(reading.number.value)
