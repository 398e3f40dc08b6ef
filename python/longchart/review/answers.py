"""A review's answers: each is on disk before it is confirmed, and the latest are kept at hand."""

import threading
import uuid
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from duckdb import DuckDBPyConnection

from longchart.errors import LongchartError
from longchart.parts import Parts
from longchart.review.sample import Sample
from longchart.warehouse import Row, rows

COMMENT = "comment"

# DuckDB's file lock keeps other processes out, but not other threads.
_WRITING = threading.Lock()


class Answers:
    """A question is `comment`, or a side and a criterion, as in `a-accuracy`."""

    def __init__(self, con: DuckDBPyConnection, parts: Parts, sample: Sample) -> None:
        self._parts, self._sample = parts, sample
        self._latest: dict[tuple[str, int], dict[str, int | str]] = {}
        self._last_at = datetime.min
        for row in rows(con, f"from {parts.with_waiting('ratings')} where review = ? order by rated_at", [sample.name]):
            self._remember(row)

    def of(self, rater: str, pair_no: int) -> dict[str, int | str]:
        return dict(self._latest.get((rater, pair_no), {}))

    def save(self, rater: str, pair_no: int, question: str, answer: int | str) -> None:
        row: Row = {"rating_id": uuid.uuid4().hex, "review": self._sample.name, "pair_no": pair_no, "rater": rater}
        if question == COMMENT:
            row |= {"criterion": COMMENT, "comment": answer}
        else:
            side, criterion = question.split("-", 1)
            output_id = getattr(self._sample.pairs[pair_no - 1], side)
            row |= {"criterion": criterion, "output_id": output_id, "rating": answer}
        with _WRITING:
            # The later answer must win even if the clock is set back.
            row["rated_at"] = max(datetime.now(UTC).replace(tzinfo=None), self._last_at + timedelta(microseconds=1))
            self._parts.save(ratings=[row])
            self._remember(row)

    def deliver(self, wait: float = 0) -> bool:
        """Moves saved answers into the warehouse. False if they have to stay beside it for now."""
        with _WRITING, suppress(LongchartError):
            return self._parts.absorb(wait)
        return False

    def _remember(self, row: Row) -> None:
        answers = self._latest.setdefault((row["rater"], row["pair_no"]), {})
        if row["criterion"] == COMMENT:
            answers[COMMENT] = row["comment"]
        else:
            side = "a" if row["output_id"] == self._sample.pairs[row["pair_no"] - 1].a else "b"
            answers[f"{side}-{row['criterion']}"] = row["rating"]
        self._last_at = row["rated_at"]
