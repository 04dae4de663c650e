PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test lint sync bench bench-lecture bench-class screenshots picture book

# Options for `course start` go in ARGS: make lab ARGS="--no-browser --port 9000"
lab: .venv/.lab
	$(BIN)/course start work $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n 2 --dist loadscope

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

sync: .venv/.test
	$(BIN)/python -m tools.sync

# Each benchmark runs even if an earlier one has missed its target.
bench: .venv/.bench
	@missed=0; for each in mathematics growth rivals figures; do \
	    $(BIN)/python -m benchmarks.$$each $(ARGS) || missed=1; done; exit $$missed

bench-lecture: .venv/.test
	$(BIN)/python -m benchmarks.lecture $(ARGS)

bench-class: .venv/.bench
	$(BIN)/python -m benchmarks.classroom $(ARGS)

screenshots: .venv/.test
	$(BIN)/python -m tools.screenshots $(ARGS)

picture: .venv/.test
	$(BIN)/python -m tools.readme_picture

book: .venv/.test
	$(BIN)/python -m tools.book $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "The course needs Python 3.11 or newer. Name one: make lab PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.lab: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --editable .
	@touch $@

.venv/.test: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --editable '.[test]'
	@touch $@ .venv/.lab

.venv/.bench: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --editable '.[bench]'
	@touch $@ .venv/.test .venv/.lab
