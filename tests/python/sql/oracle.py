"""A second implementation of which raw MIMIC-III rows each input holds, row by row in plain Python.

It shares nothing with the models but the raw tables and the seed of lab and chart items that are copies.
"""

import re
import struct
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from itertools import pairwise

HOUR = timedelta(hours=1)
TABLES = (
    *("patients", "admissions", "icustays", "d_items", "d_labitems"),
    *("labevents", "chartevents", "inputevents_cv", "inputevents_mv", "prescriptions", "noteevents"),
)


@dataclass(frozen=True)
class Event:
    table: str
    row: dict
    at: datetime
    label: str | tuple  # For a note, what its versions share.
    until: datetime | None = None

    @property
    def key(self):
        return self.table, self.row["row_id"]


def end_of_day(day, row, stay):
    """A row of no admission has no discharge to stand at: it may be an outpatient's, from later that day."""
    end = datetime.combine(day, time(23, 59))
    return min(end, stay["dischtime"]) if row["hadm_id"] and end.date() == stay["dischtime"].date() else end


def reading(row):
    """A value as a number if it is one, so that 7.0 and 7 are equal."""
    try:
        return struct.pack("f", float(row["value"] or row["valuenum"]))
    except ValueError:
        return row["value"].lower()


def happened(raw, stay):
    """Rules 1 and 2: the stay's rows that took place, each at its time."""

    def rows(table):
        return [r for r in raw[table][stay["subject_id"]] if r["hadm_id"] in (stay["hadm_id"], None)]

    def name(dictionary, row):
        item = next(iter(raw[dictionary][row["itemid"]]), {})
        label, fluid = item.get("label") or str(row["itemid"]), item.get("fluid", "Blood")
        return label if fluid.lower() == "blood" else f"{label} in {fluid}"

    for table, dictionary in (("labevents", "d_labitems"), ("chartevents", "d_items")):
        for r in rows(table):
            if r.get("error") != 1 and (r["value"] or r["valuenum"] is not None):
                yield Event(table, r, r["charttime"], name(dictionary, r))
    for table in ("inputevents_cv", "inputevents_mv"):
        for r in rows(table):
            given = (r["amount"] or 0) > 0 or (r["rate"] or 0) > 0
            if given and r.get("statusdescription") != "Rewritten" and not r.get("cancelreason"):
                yield Event(table, r, r.get("starttime") or r.get("charttime"), name("d_items", r), r.get("endtime"))
    for r in rows("prescriptions"):
        if r["drug_type"] != "BASE" and r["startdate"]:
            yield Event("prescriptions", r, end_of_day(r["startdate"], r, stay), r["drug"])
    for r in rows("noteevents"):
        if not r["iserror"] and r["category"] != "Discharge summary":
            at = r["charttime"] or end_of_day(r["chartdate"], r, stay)
            yield Event("noteevents", r, at, (r["category"], r["description"], r["cgid"]))


def stored_by(event, cutoff):
    return event.table != "noteevents" or (event.row["storetime"] or event.at) <= cutoff


def version(note):
    return note.row["storetime"] or datetime.min, note.row["row_id"]


def statement(event, start, cutoff):
    """What must be equal for two rows to say the same."""
    row = event.row
    if event.table == "noteevents":
        return event.label, None if row["storetime"] else row["text"]
    if event.table in ("labevents", "chartevents"):
        return event.label, "is", row["value"] or row["valuenum"], row["valueuom"]
    is_whole = (row.get("starttime") or event.at) >= start and (event.until or event.at) <= cutoff
    return event.label, (row["amount"], row["amountuom"]) if is_whole and (row.get("amount") or 0) > 0 else None


def with_own_text(notes):
    """The notes that keep a paragraph once each long one is left to its latest copy."""
    seen = set()
    for note in sorted(notes, key=lambda e: (e.at, e.key), reverse=True):
        paragraphs = {" ".join(part.split()) for part in re.split(r"\n\s*\n", note.row["text"])} - {""}
        if paragraphs - seen:
            yield note
        seen |= {paragraph for paragraph in paragraphs if len(paragraph) >= 100}


def in_window(events, start, cutoff, pairs):
    """Rules 3 to 6."""
    inside = [
        replace(e, at=max(e.at, start))
        for e in events
        if e.at <= cutoff and max(e.at, e.until or e.at) > start and stored_by(e, cutoff)
    ]
    labs = defaultdict(set)
    for e in inside:
        if e.table == "labevents":
            labs[e.at, reading(e.row)].add(e.row["itemid"])

    def is_wanted(e):
        if e.table == "chartevents":
            is_copy = any((lab, e.row["itemid"]) in pairs for lab in labs[e.at, reading(e.row)])
            return not is_copy and e.row["warning"] in (1, None)
        return e.table != "labevents" or e.row["flag"] == "abnormal"

    alike, kept = defaultdict(list), []
    for e in filter(is_wanted, inside):
        alike[statement(e, start, cutoff)].append(e)
    for group in alike.values():
        group.sort(key=lambda e: (e.at, version(e) if e.table == "noteevents" else e.key))
        reach = HOUR if group[0].table in ("labevents", "chartevents") else timedelta(0)
        kept += [e for e, after in pairwise(group) if after.at > e.at + reach] + group[-1:]
    return [e for e in kept if e.table != "noteevents"] + list(
        with_own_text(e for e in kept if e.table == "noteevents")
    )


def is_in_cohort(raw, stay):
    [patient] = raw["patients"][stay["subject_id"]]
    born, admitted = patient["dob"], stay["admittime"]
    age = admitted.year - born.year - ((admitted.month, admitted.day) < (born.month, born.day))
    in_icu = any(r["hadm_id"] == stay["hadm_id"] for r in raw["icustays"][stay["subject_id"]])
    return age >= 65 and in_icu and stay["dischtime"] - admitted > 72 * HOUR


def is_daily_note(e):
    category, description = e.label[:2] if e.table == "noteevents" and e.row["hadm_id"] else ("", "")
    return category == "Physician" and re.search("progress|intensivist|icu note", description, re.IGNORECASE)


def discharge_inputs(events, stay, pairs):
    cutoff = stay["dischtime"]
    for hours in (24, 48):
        rows = {e.key for e in in_window(events, cutoff - hours * HOUR, cutoff, pairs)}
        notes = {key for key in rows if key[0] == "noteevents"}
        settings = {
            "combined": rows,
            "notes_only": notes,
            "tabular_only": rows - notes,
            "shuffled_tabular": rows - notes,
        }
        for setting, held in settings.items():
            yield (cutoff, setting, hours), held


def plan_inputs(events, pairs):
    days = defaultdict(list)
    for note in sorted(filter(is_daily_note, events), key=lambda e: (e.at, version(e))):
        days[note.at.date()].append(note)
    structured = [e for e in events if e.table != "noteevents"]
    for day in list(days)[1:]:
        cutoff = days[day][-1].at
        rows = {e.key for e in in_window(structured, cutoff - 24 * HOUR, cutoff, pairs)}
        stored = ([n.key for n in notes if stored_by(n, cutoff)] for earlier, notes in days.items() if earlier < day)
        prior = [keys[-1] for keys in stored if keys]
        for setting, notes in {"no_prior": [], "single_day": prior[-1:], "multi_day": prior}.items():
            yield (cutoff, setting, 24), rows | set(notes)


def expected_inputs(raw, pairs):
    """(admission, cutoff, setting, hours) -> {(table, row id)}, from table -> patient -> rows."""
    inputs = {}
    for stay in (r for stays in raw["admissions"].values() for r in stays if is_in_cohort(raw, r)):
        events = [e for e in happened(raw, stay) if e.at]
        for key, rows in (*discharge_inputs(events, stay, pairs), *plan_inputs(events, pairs)):
            inputs[stay["hadm_id"], *key] = rows
    return inputs
