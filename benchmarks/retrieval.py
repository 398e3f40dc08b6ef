"""The retrieval of the `rag-search` grid for one model, beside a fresh in-memory index for each input and setting."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from sentence_transformers import SentenceTransformer

from benchmarks.harness import Result, timed
from benchmarks.processes import new_warehouse
from longchart import Warehouse
from longchart.build import build
from longchart.experiment import read_experiment
from longchart.generate.prompts import Wording
from longchart.hub import locate
from longchart.index import Retriever, Search
from longchart.index.embedder import Text, embed
from longchart.load import load
from longchart.record import Block
from longchart.synth import synth
from longchart.workers import Workers

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


def measure(scratch: Path, cases: int = 5) -> Iterator[Result]:
    warehouse, checkpoint = new_warehouse(scratch / "retrieval.duckdb"), locate(EMBEDDER)
    synth(scratch / "retrieval", patients=40, seed=1)
    load(warehouse, "mimic3", scratch / "retrieval" / "mimic3")
    build(warehouse, "--quiet")
    groups = _searches(warehouse, cases)
    searches = [search for group in groups for search in group]
    model = SentenceTransformer(str(checkpoint.folder()))
    list(embed(checkpoint, [Text("Warm up.")]))

    def afresh(group: list[Search]) -> list[float]:
        """One index serves the sections of one input."""
        index = model.encode([text.content for _, text in group[0].passages()], normalize_embeddings=True)
        return (index @ model.encode([search.query for search in group], normalize_embeddings=True).T).max(0).tolist()

    baseline_seconds, expected = timed(lambda: [best for group in groups for best in afresh(group)])
    seconds, found = timed(lambda: Retriever(warehouse.folder("index"), checkpoint, Workers()).search(searches))
    assert all(abs(hits[0].similarity - best) < 1e-3 for hits, best in zip(found, expected, strict=True))
    note = f"{len(searches)} searches, for one of the grid's four models"
    yield Result("Indexing and retrieval", seconds, "at least 3x", "each input embedded afresh", baseline_seconds, note)


def _searches(warehouse: Warehouse, cases: int) -> list[list[Search]]:
    """For each input and retrieval setting, the searches for its sections."""
    wording = Wording(warehouse.sql("from seeds.prompts"), warehouse.sql("from seeds.retrieval_queries"))
    inputs = warehouse.sql(f"""
        with drawn as (
            from marts.inputs inner join marts.cases using (case_id)
            where (setting, window_hours) in (('combined', 48), ('multi_day', 24)) and not is_empty
            qualify row_number() over (partition by task order by md5(case_id)) <= {cases}
        )
        select task, list(blocks.text order by position) as texts
        from drawn inner join marts.input_blocks using (input_id) inner join marts.blocks using (block_hash)
        group by task, input_id
    """)
    return [
        [
            Search(record, ask.query or "", rag.top_k, rag.chunk_size, rag.chunk_overlap)
            for ask in wording.asks(row["task"], query=query)
        ]
        for row, rag in product(inputs, read_experiment("rag-search").rag)
        for record in [[Block("note", None, text) for text in row["texts"]]]
        for query in rag.query
    ]
