import pytest

from longchart.synth.ehrshot import FIRST_PATIENT_ID
from longchart.synth.knowledge import EHRSHOT


@pytest.fixture(scope="module")
def query(forty_patients, open_csv):
    return open_csv(forty_patients / "ehrshot")


@pytest.mark.parametrize("task", EHRSHOT["outcomes"])
def test_labels_follow_from_later_events(query, task):
    expected = query(f"""
        with discharges as (
            select patient_id, "end"::date + time '23:59' as at_time from ehrshot where code = 'Visit/IP'
        ),
        outcomes as (select patient_id, start from ehrshot where code = '{EHRSHOT["outcomes"][task]["diagnosis"][0]}')
        select patient_id, at_time, coalesce(start <= at_time + interval 365 day, false)
        from discharges left join outcomes using (patient_id)
        where start is null or start > at_time order by all
    """)
    assert query(f"select patient_id, prediction_time, value from {task} order by all") == expected
    assert {value for patient_id, _, value in expected if patient_id < FIRST_PATIENT_ID + 12} == {True, False}


def test_blood_pressure_foretells_hypertension(query):
    [(_, negative), (_, positive)] = query("""
        select labels.value, avg(events.value::double)
        from new_hypertension as labels join (from ehrshot where code = 'LOINC/8480-6') as events using (patient_id)
        where start <= prediction_time group by all order by all
    """)
    assert positive > negative + 15


def test_each_year_before_a_prediction_is_short_and_has_enough_measurements(query):
    [(fewest, most, measurements)] = query("""
        select min(events), max(events), min(measurements) from (
            select count(*) as events, count_if(omop_table = 'measurement') as measurements
            from new_pancan join ehrshot using (patient_id)
            where start between prediction_time - interval 365 day and prediction_time
            group by patient_id, prediction_time
        )
    """)
    assert 40 <= fewest <= most <= 120
    assert measurements >= 30


@pytest.mark.parametrize(
    "rows",
    [
        "ehrshot join new_lupus using (patient_id) where start = prediction_time",
        "ehrshot where omop_table = 'measurement' and length(value) > 12",
        "ehrshot where code = 'Domain/OMOP generated'",
        "ehrshot anti join concept on code = vocabulary_id || '/' || concept_code",
        "concept where concept_name = concept_code and concept_id > 11000000000",
    ],
)
def test_trap_is_planted(query, rows):
    assert query(f"select 1 from {rows}")
