PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test test-install lint bench constraints

install: .venv/installed

# torch goes first, at its pinned version: left open, other packages pull in several GB of CUDA libraries.
.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --upgrade pip
	$(BIN)/pip install --quiet --constraint constraints.txt torch
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/longchart demo

test: install
	$(BIN)/pytest

test-install: install
	$(BIN)/pytest -m install

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	LONGCHART_WAREHOUSE=$$(mktemp -d)/lint.duckdb $(BIN)/sqlfluff lint models tests/data_tests

bench: install
	$(BIN)/python -m benchmarks $(ONLY)

# Pins what is installed now.
constraints:
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu//' > constraints.txt
