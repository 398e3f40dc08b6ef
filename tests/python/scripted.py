"""A stand-in for a language model, for tests of everything around it. It is quick, and its answers vary."""

import random
import re
from contextlib import contextmanager
from unittest import mock

from longchart import llm


def copying_model(request):
    """Repeats a few of the record's sentences, or gives a probability that the prompt decides."""
    rng = random.Random(request.id)
    if request.options:
        yes = rng.random()
        return llm.Reply(request.id, probabilities=(yes, 1 - yes), finished=True)
    sentences = re.split(r"(?<=\.) |\n", request.message.rpartition("\n\n")[0])
    picked = sorted(rng.sample(range(len(sentences)), min(6, len(sentences))))
    text = " ".join(sentences[at] for at in picked)[: 4 * request.max_new_tokens].strip()
    return llm.Reply(request.id, text, output_tokens=len(text) // 4, finished=True)


@contextmanager
def scripted(answer=copying_model):
    """Has `answer(request) -> Reply` take the place of every model. Yields the list of requests that it gets."""
    asked = []

    def complete(model, requests):
        for request in requests:
            asked.append(request)
            yield answer(request)

    with mock.patch.object(llm, "complete", complete):
        yield asked
