# Each target does its own set-up. Only Python 3.11 or later and make are needed.
PYTHON ?= python3
VENV := .venv
RUN := scripts/with-java $(VENV)/bin

.PHONY: demo test bench setup setup-extras setup-local

demo: export PLANVET_WORKSPACE =
demo: setup
	@$(RUN)/python examples/demo.py

test: setup-local
	scripts/get-owlapi
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	scripts/typecheck $(VENV)/bin/mypy
	scripts/with-browser $(RUN)/pytest -n 2 --dist loadgroup --no-loadscope-reorder

# One of them: make bench BENCH=speed
# ARGS go to that one, or among several to `loop`.
# With a hosted model, whose key is in PLANVET_API_KEY: make bench BENCH=loop ARGS="--planner NAME --base-url URL"
BENCH ?= safeagentbench alfred conformance speed engines faults loop requirements clauses retrieval drafting store review
HOSTED = $(findstring base-url,$(ARGS))$(PLANVET_BASE_URL)$(PLANVET_PLANNER_BASE_URL)$(OPENAI_BASE_URL)
bench: export PLANVET_WORKSPACE =
bench: $(if $(filter drafting $(if $(HOSTED),,loop),$(BENCH)),setup-local,setup-extras)
	@set -e; $(foreach name,$(BENCH),printf '\n## %s\n\n' $(name); \
		$(if $(filter review,$(name)),scripts/with-browser) $(RUN)/python -m benchmarks.$(name) $(if $(filter loop,$(name))$(if $(word 2,$(BENCH)),,only),$(ARGS));)

setup: $(VENV)/installed

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

setup-extras: $(VENV)/installed-extras

$(VENV)/installed-extras: $(VENV)/installed
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".[manuals,serve]"
	touch $@

# Adds the local model's libraries, with the release of torch that the tests and figures are made with.
TORCH ?= torch==2.13.0
setup-local: $(VENV)/installed-local

$(VENV)/installed-local: $(VENV)/installed-extras
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check "$(TORCH)" --editable ".[local]"
	touch $@
