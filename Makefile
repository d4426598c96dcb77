# Each command creates .venv if need be, and installs into it what it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Passed on to the command: make demo ARGS="--game nodwick"
ARGS ?=

.PHONY: run demo test bench train playthroughs wheels test-lowest requirements

run: $(VENV)/installed
	@exec $(BIN)/tablekeeper run

demo: $(VENV)/installed-demo
	@exec $(BIN)/tablekeeper demo $(ARGS)

test: $(VENV)/installed-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

bench: $(VENV)/installed-bench
	$(BIN)/python -m tests.benchmarks.engines
	$(BIN)/python -m tests.benchmarks.drawing
	$(BIN)/python -m tests.benchmarks.screens
	$(BIN)/python -m tests.benchmarks.storage
	$(BIN)/python -m tests.benchmarks.load $(ARGS)

# Trains the experts' models again: of all games, or with ARGS=nucleum of one.
train: $(VENV)/installed-train
	$(BIN)/python -m engines.training $(ARGS)

# Writes the golden playthroughs again: of all games, or with ARGS=nucleum of one.
playthroughs: $(VENV)/installed
	$(BIN)/python -m tests.engines.golden.record $(ARGS)

# Resolves the dependencies, as wheels alone, for each Python and platform.
wheels: $(BIN)/uv
	$(BIN)/python -m tests.wheels

# Runs the tests with each of the bot's dependencies at its lower bound.
test-lowest: $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(VENV)-lowest
	$(BIN)/uv pip compile --quiet --resolution lowest-direct --no-annotate pyproject.toml > $(VENV)-lowest/bounds.txt
	$(BIN)/uv pip install --quiet --python $(VENV)-lowest --constraint $(VENV)-lowest/bounds.txt --editable ".[test]"
	$(VENV)-lowest/bin/pytest -n 2 --dist worksteal $(ARGS)

# Pins the Docker image's dependencies anew.
requirements: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make requirements" --output-file requirements.txt pyproject.toml

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tablekeeper needs Python 3.11 or newer. Name one: make PYTHON=python3.13 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ $(VENV)/installed
