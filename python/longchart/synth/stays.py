"""What happens to a patient. Every table and note is a view of this one story."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from random import Random

from longchart.synth.knowledge import CONDITIONS, DAY, HOUR, MEASURES, MINUTE, Row, every, midnight, whole_minute

ACUTE = CONDITIONS["acute"]
PRINCIPAL = [key for key, condition in ACUTE.items() if "complaint" in condition]


@dataclass(frozen=True)
class Problem:
    """An illness from its onset to its end, or a suspicion until it is ruled out."""

    key: str
    onset: datetime
    end: datetime
    real: bool = True
    fatal: bool = False

    @property
    def facts(self) -> Row:
        return ACUTE[self.key]

    def severity(self, time: datetime) -> float:
        progress = (time - self.onset) / (self.end - self.onset)
        if not self.real or progress < 0:
            return 0
        return min(1.1, 0.7 + 0.4 * progress) if self.fatal else max(0, min(1, 1.15 * (1 - progress)))

    def phase(self, time: datetime) -> str:
        if not self.real:
            return "suspected" if time < self.end else "ruled_out"
        severity = self.severity(time)
        return "active" if severity >= 0.7 else "improving" if severity else "resolved"


@dataclass(frozen=True)
class IcuStay:
    icustay_id: int
    start: datetime
    end: datetime


@dataclass(frozen=True)
class Stay:
    """One admission. `kind` is the patient's entry in the profile, and the principal problem comes first."""

    seed: int
    profile: Row
    kind: Row
    subject_id: int
    hadm_id: int
    sex: str
    born: datetime
    admitted: datetime
    discharged: datetime
    died: bool
    icu: list[IcuStay]
    problems: list[Problem]
    chronic: list[Row]

    def random(self, *purpose: object) -> Random:
        """Chance that depends only on the stay and the purpose, so that tables and notes agree."""
        return Random(f"{self.seed} {self.hadm_id} {purpose}")

    @property
    def system(self) -> str:
        return self.kind["system"]

    @property
    def age(self) -> int:
        birthday_to_come = self.admitted.timetuple()[1:3] < self.born.timetuple()[1:3]
        return self.admitted.year - self.born.year - birthday_to_come

    @property
    def diagnoses(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.real]

    @property
    def home_drugs(self) -> list[str]:
        """What the patient newly leaves with."""
        return [] if self.died else [drug for problem in self.diagnoses for drug in problem.facts.get("home", [])]

    @cached_property
    def draws(self) -> list[datetime]:
        """When blood is drawn: in the emergency room, each morning, and in between in the ICU."""
        rng = self.random("draws")
        mornings = every(DAY, midnight(self.admitted) + DAY + 4 * HOUR, self.discharged - 2 * HOUR)
        times = [self.admitted - rng.randint(30, 180) * MINUTE]
        times += [morning + rng.randint(0, 110) * MINUTE for morning in mornings]
        if (step := self.profile["icu_draw_hours"] * HOUR) < DAY:
            times += [time for icu in self.icu for time in every(step, icu.start + step, icu.end)]
        return sorted(set(times))

    def last_draw(self, time: datetime) -> datetime:
        return max((draw for draw in self.draws if draw <= time), default=self.draws[0])

    def icu_at(self, time: datetime) -> int | None:
        return next((icu.icustay_id for icu in self.icu if icu.start <= time <= icu.end), None)

    def reading(self, name: str, time: datetime) -> str:
        """A measure as recorded: the patient's usual value, moved by the illness that pulls hardest, plus noise."""
        measure = MEASURES[name]
        usual = next((entry["effects"][name] for entry in self.chronic if name in entry["effects"]), measure["usual"])
        pulls = [each.severity(time) * (each.facts["effects"].get(name, usual) - usual) for each in self.problems]
        value = usual + max(pulls, key=abs) + measure["spread"] * self.random(name, time).triangular(-2.5, 2.5)
        return f"<{measure['least']}" if value < measure.get("least", 0) else f"{value:.{measure['digits']}f}"


def patient_stays(number: int, seed: int, profile: Row) -> Iterator[Stay]:
    """The admissions of the patient with this number, earliest first."""
    rng = Random(f"{seed} patient {number}")
    lap, position = divmod(number, len(profile["patients"]))
    kind = {
        key: value
        for key, value in profile["patients"][position].items()
        if not lap or key not in ("summary", "quirks")
    }
    admitted = datetime(2101, 1, 1) + rng.randrange(90 * 365) * DAY + rng.randint(9 * 60, 22 * 60) * MINUTE
    born = midnight(admitted - rng.uniform(*kind["age"]) * 365.25 * DAY)
    sex, chronic = rng.choice("FM"), rng.sample(CONDITIONS["chronic"], rng.randint(1, 3))
    for visit in range(kind.get("admissions", 1)):
        hadm_id, died = 100_001 + 2 * number + visit, kind.get("dies", False)
        discharged = whole_minute(admitted + rng.uniform(*kind["days"]) * DAY)
        if not died and discharged - admitted > 4 * DAY:
            discharged = midnight(discharged) + rng.randint(11 * 60, 18 * 60) * MINUTE
        icu = _icu_stays(rng, hadm_id, admitted, discharged, kind, profile)
        principal = PRINCIPAL[(number + seed + 4 * visit) % len(PRINCIPAL)]
        problems = _problems(rng, principal, admitted, discharged, died)
        yield Stay(
            seed, profile, kind, number + 1, hadm_id, sex, born, admitted, discharged, died, icu, problems, chronic
        )
        admitted = midnight(discharged) + rng.randint(12, 300) * DAY + rng.randint(9 * 60, 22 * 60) * MINUTE


def _icu_stays(
    rng: Random, hadm_id: int, admitted: datetime, discharged: datetime, kind: Row, profile: Row
) -> list[IcuStay]:
    """Survivors leave the ICU well before discharge, which leaves their last day nearly empty."""
    count, stays = kind.get("icu", 1), []
    start = admitted + rng.randint(1, 60) * MINUTE
    for index in range(count):
        length = min(rng.uniform(*profile["icu_days"]) * DAY, 0.66 * (discharged - admitted) / count)
        end = discharged if kind.get("dies") else whole_minute(start + length)
        stays.append(IcuStay(2 * hadm_id + index, start, end))
        start = end + 20 * HOUR
    return stays


def _problems(rng: Random, principal: str, admitted: datetime, discharged: datetime, died: bool) -> list[Problem]:
    length, arrival, facts = discharged - admitted, admitted - 6 * HOUR, ACUTE[principal]
    problems = [Problem(principal, arrival, admitted + length * rng.uniform(0.85, 1.3), fatal=died)]
    for key in rng.sample(facts["complications"], rng.randint(1, 2)):
        onset = admitted + length * rng.uniform(0.03, 0.3)
        problems.append(Problem(key, onset, onset + length * rng.uniform(0.25, 0.65), fatal=died))
    if rng.random() < 0.6:
        problems.append(
            Problem(rng.choice(facts["mimics"]), arrival, admitted + rng.randint(22, 34) * HOUR, real=False)
        )
    return problems
