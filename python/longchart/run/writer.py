"""The generate step: drives recipes, asks the model what it has not been asked before, and saves as it goes."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from longchart import llm
from longchart.generate.prompts import Ask, Prompt
from longchart.generate.sections import output_rows
from longchart.index import Hit, Retriever
from longchart.keys import key, text_hash
from longchart.parts import Parts
from longchart.record import coverage
from longchart.run.desk import Desk
from longchart.run.jobs import Job
from longchart.run.recipes import Recipe, recipe
from longchart.warehouse import Row
from longchart.workers import Workers

if TYPE_CHECKING:
    from tqdm import tqdm


def generation_row(configuration_id: str, case_id: str, ask: Ask) -> Row:
    """A generation with no prompt, as for an empty input."""
    return {
        "generation_id": key(configuration_id, case_id, ask.section, ask.part),
        "configuration_id": configuration_id,
        "case_id": case_id,
        "section": ask.section,
        "part": ask.part,
        "pieces": [],
        "shown": [],
        "input_tokens": 0,
        "prompt_tokens": 0,
        "dropped_tokens": 0,
    }


class Writer:
    """Answers jobs with one model."""

    def __init__(
        self, model: llm.Model, max_new_tokens: int, run_id: str, desk: Desk, parts: Parts, workers: Workers
    ) -> None:
        self._model, self._max_new_tokens, self._run_id = model, max_new_tokens, run_id
        self._desk, self._parts, self._workers = desk, parts, workers
        self._answers: dict[str, Row] = {}
        self._failed: set[str] = set()
        self.calls = 0

    @property
    def failures(self) -> int:
        return len(self._failed)

    def write(self, jobs: Sequence[Job], retriever: Retriever | None, progress: "tqdm[Any]") -> None:
        """A job with a failed prompt gets no output, so the next run takes it up again."""
        found = iter(retriever.search([search for job in jobs for search in job.searches()]) if retriever else [])
        active: list[tuple[Job, list[list[Hit]], Recipe, Any]] = []
        for job in jobs:
            hits = [next(found) for _ in job.searches()]
            active.append((job, hits, recipe(job, hits, self._max_new_tokens), None))
        while active:
            rounds = [(job, hits, steps, *_advance(steps, texts)) for job, hits, steps, texts in active]
            self._save_prompts([(job, prompts, hits) for job, hits, _, prompts, _ in rounds])
            progress.total = (progress.total or 0) + sum(len(prompts) for *_, prompts, is_last in rounds if not is_last)
            self._ask([prompt.request for *_, prompts, _ in rounds for prompt in prompts], progress)
            active, finished = [], []
            for job, hits, steps, prompts, is_last in rounds:
                answers = [self._answers.get(prompt.request.id, {}) for prompt in prompts]
                if all(answers) and is_last:
                    finished.append((job, answers))
                elif all(answers):
                    active.append((job, hits, steps, [answer["output"] for answer in answers]))
            self._save_results(finished)

    def _ask(self, requests: Sequence[llm.Request], progress: "tqdm[Any]") -> None:
        for call_id, [answer, *_] in self._desk.lookup("calls", "call_id", [one.id for one in requests]).items():
            self._answers.setdefault(call_id, answer)
        new = {one.id: one for one in requests if one.id not in self._answers and one.id not in self._failed}
        progress.update(len(requests) - len(new))
        for reply in self._workers.map(llm.complete, self._model, list(new.values())):
            origin = {"call_id": reply.id, "run_id": self._run_id}
            if reply.error:
                self._failed.add(reply.id)
                now = datetime.now(UTC).replace(tzinfo=None)
                self._parts.save(failures=[origin | {"failed_at": now, "error": reply.error}])
            else:
                self._answers[reply.id] = {"output": reply.text, "probability": next(iter(reply.probabilities), None)}
                details = {"thinking": reply.thinking, "output_tokens": reply.output_tokens, "finished": reply.finished}
                self._parts.save(
                    calls=[origin | self._answers[reply.id] | details | {"model_key": self._model.identity}]
                )
            self.calls += 1
            progress.update()

    def _save_prompts(self, rounds: Sequence[tuple[Job, list[Prompt], list[list[Hit]]]]) -> None:
        texts: dict[str, str] = {}
        generations, retrievals = [], []

        def stored(text: str) -> str:
            return texts.get(text) or texts.setdefault(text, text_hash(text))

        for job, prompts, hits in rounds:
            tokens = llm.chat_format(self._model).count(["".join(prompt.pieces) for prompt in prompts])
            for number, prompt in enumerate(prompts):
                row = generation_row(job.configuration.id, job.case_id, prompt.ask) | {
                    "call_id": prompt.request.id,
                    "pieces": list(map(stored, prompt.pieces)),
                    "shown": [span._asdict() for span in prompt.excerpt.spans],
                    "coverage": coverage(job.record, prompt.excerpt.spans),
                    "input_tokens": prompt.excerpt.input_tokens,
                    "prompt_tokens": tokens[number],
                    "dropped_tokens": prompt.excerpt.dropped_tokens,
                }
                generations.append(row)
                retrievals += [
                    {"generation_id": row["generation_id"], "rank": rank, "similarity": hit.similarity}
                    | {"text_hash": stored(hit.text), **hit.span._asdict()}
                    for rank, hit in enumerate(hits[number] if hits else [], start=1)
                ]
        rows = [{"text_hash": digest, "text": text} for text, digest in texts.items()]
        self._parts.save(generations=generations, retrievals=retrievals, texts=rows)

    def _save_results(self, finished: Sequence[tuple[Job, list[Row]]]) -> None:
        outputs, predictions = [], []
        for job, answers in finished:
            pairs = list(zip(job.asks, answers, strict=True))
            texts = [(ask.section, answer["output"]) for ask, answer in pairs if not ask.options]
            outputs += output_rows(job.configuration.id, job.case_id, texts)
            predictions += [
                {"configuration_id": job.configuration.id, "case_id": job.case_id, "condition": ask.part} | answer
                for ask, answer in pairs
                if ask.options
            ]
        self._parts.save(outputs=outputs, predictions=predictions)
        self._desk.add_outputs(outputs)


def _advance(steps: Recipe, texts: Any) -> tuple[list[Prompt], bool]:
    """A recipe's next prompts, and whether they are its last."""
    try:
        return steps.send(texts), False
    except StopIteration as end:
        return end.value, True
