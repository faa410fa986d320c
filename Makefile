PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PLUGINS = $(wildcard plugins/hangwords-*)
SOURCE = hangwords benchmarks tools $(wildcard plugins/*/hangwords_*.py)
NODE_MODULES = web/node_modules/.package-lock.json
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test lint soak bench web play-web test-web lint-web bench-web
.PHONY: test-install test-wine picture cldr lexicon catalogues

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

web: $(NODE_MODULES) $(VENV)/.game
	@$(BIN)/python tools/web.py

play-web: $(NODE_MODULES) $(VENV)/.game
	@$(BIN)/python tools/web.py --serve

test-web: web $(VENV)/.playwright
	$(BIN)/pytest --numprocesses auto web/tests

lint-web: $(NODE_MODULES)
	npm run --silent --prefix web lint

bench-web: web $(VENV)/.playwright
	$(BIN)/python -m web.tests.benchmark

# It installs the game with pipx and with uv, so it needs the package index.
test-install: $(VENV)/.installers
	$(BIN)/pytest --numprocesses auto tests/cli/installing/under_pipx_and_uv.py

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

$(VENV)/.installers: $(VENV)/.tools
	@$(PIP) -e '.[test-install]'
	@touch $@

$(VENV)/.playwright: $(VENV)/.tools
	@$(PIP) -e '.[test-web]'
	@touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { \
		echo "The browser version is built with npm, which is not installed."; \
		echo "Install Node.js 20 or later and npm (see https://nodejs.org), and try again."; \
		exit 1; }
	npm ci --prefix web --no-audit --no-fund
