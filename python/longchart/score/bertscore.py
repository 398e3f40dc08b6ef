"""BERTScore F from the encoder's last layer, without idf or rescaling. Long texts are encoded in windows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import ceil

import torch
from transformers import AutoModel, AutoTokenizer, logging

from longchart.errors import LongchartError
from longchart.hub import Checkpoint

# Pairs are encoded and compared this many at a time; a text's vectors go once its last pair is done.
_PAIRS_AT_ONCE = 64
# A CPU is fastest while a batch's activations stay in its cache.
_BATCH_TOKENS = {"cpu": 1024, "cuda": 16384}
_ROWS_AT_ONCE = 2048


@dataclass(frozen=True)
class Encoded:
    """A unit vector per token. Special tokens can be matched, as in bert-score, but are not `counted`."""

    vectors: torch.Tensor
    counted: torch.Tensor


class Encoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        folder = checkpoint.folder()
        logging.disable_progress_bar()
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(folder)
            self.model = AutoModel.from_pretrained(folder, dtype=torch.float32).to(self.device).eval()
        except (OSError, ValueError) as error:
            raise LongchartError(
                f"The encoder '{checkpoint.name}' could not be loaded from {folder} ({error}). "
                "Name a BERT-style model in the transformers format."
            ) from error
        self.first, self.last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        if self.first is None or self.last is None:
            raise LongchartError(
                f"The model '{checkpoint.name}' has no [CLS] and [SEP] tokens. Name a BERT-style model as the encoder."
            )
        # Some tokenizers, SapBERT's among them, declare no maximum length.
        self.capacity = min(self.tokenizer.model_max_length, self.model.config.max_position_embeddings) - 2

    def encode(self, texts: list[str]) -> list[Encoded]:
        if not texts:
            return []
        tokens = self.tokenizer([text.strip() for text in texts], add_special_tokens=False, verbose=False)
        windows = [self._windows(ids) for ids in tokens["input_ids"]]
        vectors: dict[tuple[int, ...], torch.Tensor] = {}
        for batch in self._batches({window for text in windows for window in text}):
            vectors.update(zip(batch, self._forward(batch), strict=True))
        return [
            Encoded(
                torch.cat([vectors[window] for window in text]),
                torch.tensor([token not in (self.first, self.last) for window in text for token in window]),
            )
            for text in windows
        ]

    def _windows(self, ids: list[int]) -> list[tuple[int, ...]]:
        """The fewest windows that fit, of even length so that the last one has context too."""
        count = max(1, ceil(len(ids) / self.capacity))
        cuts = [len(ids) * index // count for index in range(count + 1)]
        return [(self.first, *ids[start:end], self.last) for start, end in pairwise(cuts)]

    def _batches(self, windows: set[tuple[int, ...]]) -> Iterator[list[tuple[int, ...]]]:
        """Windows of like length, so that little is padding."""
        waiting = sorted(windows, key=lambda window: (-len(window), window))
        while waiting:
            size = max(1, _BATCH_TOKENS[self.device] // len(waiting[0]))
            yield waiting[:size]
            del waiting[:size]

    def _forward(self, batch: list[tuple[int, ...]]) -> list[torch.Tensor]:
        width = len(batch[0])
        ids = [[*window, *[self.tokenizer.pad_token_id] * (width - len(window))] for window in batch]
        mask = torch.arange(width) < torch.tensor([len(window) for window in batch])[:, None]
        with torch.inference_mode():
            states = self.model(torch.tensor(ids, device=self.device), attention_mask=mask.long().to(self.device))
        vectors = torch.nn.functional.normalize(states.last_hidden_state, dim=-1)
        return [row[: len(window)] for row, window in zip(vectors, batch, strict=True)]


load_encoder = cache(Encoder)


def bertscores(checkpoint: Checkpoint, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], float]:
    """The score of each (output, reference), encoding each distinct text once."""
    pairs = list(dict.fromkeys(pairs))
    last_use = {text: index for index, pair in enumerate(pairs) for text in pair}
    encoded: dict[str, Encoded] = {}
    scores = {}
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        group = pairs[start : start + _PAIRS_AT_ONCE]
        new = list({text: None for pair in group for text in pair if text not in encoded})
        encoded.update(zip(new, load_encoder(checkpoint).encode(new), strict=True))
        scores.update({pair: _greedy_f1(encoded[pair[0]], encoded[pair[1]]) for pair in group})
        encoded = {text: vectors for text, vectors in encoded.items() if last_use[text] >= start + len(group)}
    return scores


def _greedy_f1(output: Encoded, reference: Encoded) -> float:
    if not output.counted.any() or not reference.counted.any():
        return 0.0
    best_for_output, best_for_reference = [], []
    for rows in output.vectors.split(_ROWS_AT_ONCE):
        cosines = rows @ reference.vectors.T
        best_for_output.append(cosines.amax(dim=1))
        best_for_reference.append(cosines.amax(dim=0))
    precision = torch.cat(best_for_output).cpu()[output.counted].mean().item()
    recall = torch.stack(best_for_reference).amax(dim=0).cpu()[reference.counted].mean().item()
    if min(precision, recall) <= 0:
        return 0.0
    return min(1.0, 2 * precision * recall / (precision + recall))
