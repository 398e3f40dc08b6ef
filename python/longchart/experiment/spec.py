"""The keys of an experiment file, with their defaults. docs/experiments.md describes them."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt, model_validator

from longchart.llm import DEFAULT_MODEL, Server
from longchart.score import DEFAULT_ENCODER

T = TypeVar("T")

# One value stands for a list of one, and a value given twice counts once.
Several = Annotated[
    list[T],
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
    AfterValidator(lambda values: [value for at, value in enumerate(values) if value not in values[:at]]),
]
Choice = Annotated[T, BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)]
Window = Choice[PositiveInt | Literal["stay"]]
Approach = Choice[Literal["direct", "rag", "extract_first"]]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {str(name).strip().lower(): value for name, value in given.items()}
        for name in given.keys() - cls.model_fields.keys():
            [nearest] = get_close_matches(name, cls.model_fields, n=1, cutoff=0)
            raise ValueError(f"unknown key '{name}'. Did you mean '{nearest}'?")
        return given


class Discharge(Section):
    settings: Several[Choice[Literal["combined", "notes_only", "tabular_only", "shuffled_tabular"]]] = ["combined"]
    window_hours: Several[Window] = [24]


class AssessmentPlan(Section):
    settings: Several[Choice[Literal["no_prior", "single_day", "multi_day"]]] = ["single_day"]
    prior_notes: Several[Choice[Literal["real", "generated"]]] = ["real"]


class Diagnosis(Section):
    settings: Several[Choice[Literal["six_hour"]]] = ["six_hour"]


class TemporalProbe(Section):
    settings: Several[Choice[Literal["tabular_only", "shuffled_tabular"]]] = ["tabular_only", "shuffled_tabular"]
    window_hours: Several[Window] = [48]


class Tasks(Section):
    discharge: Discharge | None = None
    assessment_plan: AssessmentPlan | None = None
    diagnosis: Diagnosis | None = None
    temporal_probe: TemporalProbe | None = None

    @model_validator(mode="before")
    @classmethod
    def _named_is_enough(cls, given: Any) -> Any:
        """`diagnosis:` with nothing after it, or a plain list of names, asks for those tasks with their defaults."""
        if isinstance(given, str | list):
            given = {str(name): None for name in ([given] if isinstance(given, str) else given)}
        if not given:
            raise ValueError(f"name at least one of {', '.join(cls.model_fields)}")
        return (
            {name: {} if task is None else task for name, task in given.items()} if isinstance(given, dict) else given
        )


class ServerOptions(Section):
    url: str
    model: str | None = None
    concurrency: PositiveInt = Server.concurrency
    timeout: float = Server.timeout
    retries: int = Server.retries
    allowed_hosts: Several[str] = []

    def server(self) -> Server:
        return Server(self.url, self.model, self.concurrency, self.timeout, self.retries, tuple(self.allowed_hosts))


class ModelOptions(Section):
    name: str
    context_tokens: PositiveInt | None = None
    server: ServerOptions | None = None


class Retrieval(Section):
    top_k: PositiveInt = 10
    chunk_size: int = Field(default=500, ge=50)
    chunk_overlap: int = Field(default=100, ge=0)
    query: Several[str] = ["retrieve"]
    order: Several[Choice[Literal["time", "relevance"]]] = ["time"]
    winners_of: str | None = None

    @model_validator(mode="after")
    def _chunks_advance(self) -> Self:
        if self.chunk_overlap >= self.chunk_size:
            raise ValueError("chunk_overlap must be smaller than chunk_size")
        return self


class Sample(Section):
    cases: PositiveInt | None = None
    seed: int = 0
    patients: Choice[Literal["all", "held_out", "not_held_out"]] = "all"
    sources: Several[Choice[Literal["mimic3", "ehrshot", "meds", "mimic4"]]] = ["mimic3", "ehrshot", "meds", "mimic4"]


class Exclusion(Section):
    """Leaves out the configurations that match on every key given."""

    task: Choice[Literal["discharge", "assessment_plan", "diagnosis", "temporal_probe"]] | None = None
    model: str | None = None
    approach: Approach | None = None
    setting: Choice[str] | None = None
    prior_notes: Choice[Literal["real", "generated"]] | None = None


class Experiment(Section):
    name: str = Field(min_length=1)
    tasks: Tasks = Tasks(discharge=Discharge())
    models: Several[
        Annotated[ModelOptions, BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)]
    ] = [ModelOptions(name=DEFAULT_MODEL)]
    systems: dict[str, Path] = {}
    approaches: Several[Approach] = ["direct"]
    exclude: Several[Exclusion] = []
    prompts: Several[Choice[Literal["command", "question", "completion"]]] = ["command"]
    rag: Several[Retrieval] = [Retrieval()]
    quantization: Choice[Literal["auto", "none", "int8", "int4", "float32"]] = "auto"
    max_new_tokens: PositiveInt = 1000
    sample: Sample = Sample()
    embedder: str = "BAAI/bge-large-en-v1.5"
    encoder: str = DEFAULT_ENCODER
    umls: Path | None = None

    @property
    def discharge_windows(self) -> list[int | str]:
        """The discharge windows to build. A probe window of a month or more is taken to be a diagnosis case's."""
        probed = self.tasks.temporal_probe.window_hours if self.tasks.temporal_probe else []
        own = self.tasks.discharge.window_hours if self.tasks.discharge else []
        return list(dict.fromkeys([*own, *(hours for hours in probed if hours == "stay" or hours < 30 * 24)]))

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [model.name for model in self.models] + list(self.systems)
        if len(set(names)) < len(names):
            raise ValueError("two models or systems have the same name")
        return self
