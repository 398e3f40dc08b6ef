"""Builds a vocabulary's QuickUMLS index once, and opens it."""

import shutil
from pathlib import Path
from typing import Any

from filelock import FileLock

from longchart.errors import LongchartError
from longchart.score.phrases import index_form
from longchart.score.vocabulary import SEMANTIC_TYPES, Vocabulary, cache_folder


def open_quickumls(vocabulary: Vocabulary) -> Any:
    from unittest.mock import patch

    from quickumls import QuickUMLS

    folder = _built_index(vocabulary)
    # QuickUMLS downloads NLTK's stop words as it starts. Longchart brings its own, so NLTK is kept out of reach.
    with patch("quickumls.core.nltk"):
        return QuickUMLS(
            str(folder),
            similarity_name="cosine",
            threshold=0.9,
            accepted_semtypes=SEMANTIC_TYPES,
            keep_uppercase=True,
            spacy_component=True,
        )


def _built_index(vocabulary: Vocabulary) -> Path:
    """Of several processes, one builds while the others wait. Only a finished index gets the final name."""
    folder = cache_folder() / vocabulary.name
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            draft = folder.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            _write(vocabulary, draft)
            draft.rename(folder)
    return folder


def _write(vocabulary: Vocabulary, folder: Path) -> None:
    from quickumls.toolbox import CuiSemTypesDB, SimstringDBWriter

    for part in ("umls-simstring.db", "cui-semtypes.db"):
        (folder / part).mkdir(parents=True)
    (folder / "database_backend.flag").write_text("unqlite")
    strings = SimstringDBWriter(str(folder / "umls-simstring.db"))
    concepts = CuiSemTypesDB(str(folder / "cui-semtypes.db"))
    seen = set()
    try:
        for term in vocabulary.terms():
            if form := index_form(term.text):
                concepts.insert(form, term.cui, [term.semantic_type], int(term.preferred))
                if form not in seen:
                    strings.insert(form)
                    seen.add(form)
    finally:
        for database in (strings.db, concepts.cui_db, concepts.semtypes_db):
            database.close()
    if not seen:
        raise LongchartError(
            f"{vocabulary.umls} has no English term of the types {', '.join(sorted(SEMANTIC_TYPES))}. "
            "Give MRCONSO.RRF and MRSTY.RRF from one release that includes English sources."
        )
