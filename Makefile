# Each target does its own set-up. Only Python 3.11 or later and make are needed.
PYTHON ?= python3
VENV := .venv
RUN := scripts/with-java $(VENV)/bin
# Little of the installed code is ever imported, so Python compiles it on first use, and must be let to keep that.
PIP := $(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-all lint bench setup setup-extras setup-local setup-system

demo: export PLANVET_WORKSPACE =
demo: setup
	@$(RUN)/python examples/demo.py

test: CHOSEN = -m "not sweep"
test test-all:
	$(MAKE) -j2 lint setup-system
	$(RUN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder $(CHOSEN)

lint: setup-local
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	scripts/typecheck $(VENV)/bin/mypy

setup-system:
	scripts/with-java scripts/with-browser scripts/get-owlapi

# One of them: make bench BENCH=speed
# ARGS go to that one, or among several to `loop`.
# With a hosted model, whose key is in PLANVET_API_KEY: make bench BENCH=loop ARGS="--planner NAME --base-url URL"
BENCH ?= pairs categories safeagentbench alfred conformance speed scaling open_scenes engines deferral faults world_faults loop requirements \
	wording instructions reading_speed panel_wording clauses retrieval drafting store review \
	noise photos directed beliefs panels guard guard_waits grounding panel_photos serving batches reports
HOSTED = $(findstring base-url,$(ARGS))$(PLANVET_BASE_URL)$(PLANVET_PLANNER_BASE_URL)$(OPENAI_BASE_URL)
bench: export PLANVET_WORKSPACE =
bench: $(if $(filter drafting photos directed beliefs $(if $(HOSTED),,loop),$(BENCH)),setup-local,setup-extras)
	@set -e; $(foreach name,$(BENCH),printf '\n## %s\n\n' $(name); \
		$(if $(filter review grounding reports,$(name)),scripts/with-browser) $(RUN)/python -m benchmarks.$(name) $(if $(filter loop,$(name))$(if $(word 2,$(BENCH)),,only),$(ARGS));)

setup: $(VENV)/installed
setup-extras: $(VENV)/installed-extras
setup-local: $(VENV)/installed-local

$(VENV)/bin/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(VENV)/bin/pip
	$(PIP) --editable ".[dev]"
	touch $@

EXTRAS := manuals,mcp,panels,photos,ray,robots,serve
$(VENV)/installed-extras: pyproject.toml | $(VENV)/bin/pip
	$(PIP) --editable ".[dev,$(EXTRAS)]"
	touch $@ $(VENV)/installed

# Adds the local model's libraries, with the release of torch that the tests and figures are made with.
TORCH ?= torch==2.13.0
$(VENV)/installed-local: pyproject.toml | $(VENV)/bin/pip
	$(PIP) "$(TORCH)" --editable ".[dev,$(EXTRAS),local]"
	@# The tests hold an adapter to this package's API. They start no engine, and need nothing that it depends on.
	$(PIP) --no-deps "ai2thor==5.0.0"
	touch $@ $(VENV)/installed $(VENV)/installed-extras
