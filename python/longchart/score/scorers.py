"""Names the exact encoder and vocabulary behind a score."""

from dataclasses import dataclass
from pathlib import Path

from longchart.hub import Checkpoint, locate
from longchart.score.concepts import Mention, load_matcher
from longchart.score.vocabulary import Vocabulary

DEFAULT_ENCODER = "cambridgeltl/SapBERT-from-PubMedBERT-fulltext"


@dataclass(frozen=True)
class Scorers:
    """Holds names only, so it is cheap to make and to send to a worker."""

    encoder: Checkpoint
    vocabulary: Vocabulary

    @classmethod
    def choose(cls, encoder: str = DEFAULT_ENCODER, umls: Path | None = None) -> "Scorers":
        """Pins an encoder (hub id or folder) and a vocabulary (a UMLS folder, else the bundled open list)."""
        vocabulary = Vocabulary.choose(umls)
        return cls(locate(encoder), vocabulary)

    @property
    def encoder_name(self) -> str:
        return f"{self.encoder.name}@{self.encoder.revision[:12]}"

    @property
    def vocabulary_name(self) -> str:
        return self.vocabulary.name


def find_concepts(scorers: Scorers, text: str) -> list[Mention]:
    """The problems that a text names, in order and without overlaps."""
    return load_matcher(scorers.vocabulary).find(text)
