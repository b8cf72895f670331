# Each target does its own set-up. Only Python 3.11 or later and make are needed.
PYTHON ?= python3
VENV := .venv
RUN := scripts/with-java $(VENV)/bin

.PHONY: demo test bench setup

demo: setup
	@$(RUN)/python examples/demo.py

test: setup
	scripts/get-owlapi
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	scripts/typecheck $(VENV)/bin/mypy
	$(RUN)/pytest

# One of them: make bench BENCH=speed
BENCH ?= safeagentbench alfred conformance speed engines
bench: setup
	@set -e; for name in $(BENCH); do echo; echo "## $$name"; echo; $(RUN)/python -m benchmarks.$$name; done

setup: $(VENV)/installed

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
