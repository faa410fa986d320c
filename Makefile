PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PLUGINS = $(wildcard plugins/hangwords-*)
SOURCE = hangwords benchmarks tools $(wildcard plugins/*/hangwords_*.py)
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test lint soak bench test-wine picture cldr lexicon catalogues

play: $(VENV)/.game
	@$(BIN)/hangwords

test: $(VENV)/.tools
	$(BIN)/pytest --numprocesses auto

lint: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy $(SOURCE)
	$(BIN)/lint-imports

soak: $(VENV)/.tools
	HANGWORDS_SOAK=1 $(BIN)/pytest --numprocesses auto -m soak

# Measures an ordinary install, as users have. An editable one slows every start of Python.
bench:
	$(PYTHON) -m venv build/bench
	rm -rf build/lib
	build/bench/bin/pip install --quiet --disable-pip-version-check . $(PLUGINS)
	build/bench/bin/python -m benchmarks $(ONLY)

test-wine: $(VENV)/.tools
	sh tools/prepare_wine.sh .wine $(BIN)/python
	$(BIN)/pytest tests/wine/play_under_wine.py

picture: $(VENV)/.tools
	$(BIN)/python tools/picture.py docs/game.svg

cldr: $(VENV)/.tools
	npm install --silent --no-save --prefix build/cldr \
		$(foreach part,misc annotations localenames,cldr-$(part)-full@48.2.0)
	$(BIN)/python tools/cldr.py build/cldr/node_modules

lexicon: $(VENV)/.tools
	$(BIN)/python tools/lexicon.py

catalogues: $(VENV)/.tools
	$(BIN)/python tools/catalogues.py $(ADD)

$(VENV)/.game: setup.cfg $(PLUGINS:=/pyproject.toml)
	@echo "Installing Hangwords into $(VENV)..."
	@$(PYTHON) -m venv $(VENV)
	@$(PIP) -e . $(addprefix -e ,$(PLUGINS))
	@$(BIN)/python -m compileall -q hangwords
	@touch $@

$(VENV)/.tools: $(VENV)/.game
	@echo "Installing the development tools..."
	@$(PIP) -e '.[dev]'
	@touch $@
