import re

import pytest
import yaml

from longchart.cli import main
from longchart.experiment import Experiment, read_experiment
from longchart.paths import PROJECT
from longchart.query import query

README = (PROJECT / "README.md").read_text()
PAGES = {page: page.read_text() for page in [PROJECT / "README.md", *(PROJECT / "docs").glob("*.md")]}
MANUAL = "\n".join(PAGES.values())


def examples(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("command", main.commands)
def test_every_command_is_in_the_readme(command):
    assert re.search(rf"`(longchart )?{command}\b", README)


def test_the_readmes_queries_answer(studied):
    queries = examples("sql", README)
    assert len(queries) == 5
    for text in queries:
        assert query(studied, text)[1], text


def test_the_experiment_examples_are_valid_and_every_key_is_described():
    page = PAGES[PROJECT / "docs/experiments.md"]
    for example in examples("yaml", README + page + PAGES[PROJECT / "docs/models.md"]):
        assert read_experiment({"name": "example"} | yaml.safe_load(example)).name
    assert [name for name in Experiment.model_fields if f"| `{name}` |" not in page] == []


def test_every_dbt_variable_is_described_and_recorded(built):
    variables = yaml.safe_load((PROJECT / "dbt_project.yml").read_text())["vars"]
    assert [name for name in variables if f"`{name}" not in MANUAL] == []
    [build] = built.sql("from results.builds")
    assert yaml.safe_load(build["variables"]) == variables


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page, text in PAGES.items():
        assert page.name == "README.md" or f"docs/{page.name}" in README
        for link in re.findall(r"\]\((?!http)([^)#]+)", text):
            assert (page.parent / link).exists(), (page.name, link)
