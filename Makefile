# Each target installs what it needs into .venv/, node_modules/ and .build/.
# The recipes need a POSIX shell: Linux, macOS, or WSL on Windows.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NODE_BIN := node_modules/.bin
PYTHON_READY := .venv/.installed
NODE_READY := node_modules/.installed
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal
INSTALL := $(BIN)/python -m tests.bench.browsers
SITE_SOURCES := docs game snippets LICENSE mkdocs.yml $(PYTHON_READY) $(NODE_READY)
# The last file that a build writes.
SITE_READY := site/offline.js

export NO_MKDOCS_2_WARNING := 1

.PHONY: wheel serve site fresh-site play test test-slow unit lint format bench browser
.NOTPARALLEL:

serve: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/mkdocs serve --livereload --dev-addr 127.0.0.1:$(PORT)

site: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/mkdocs build

# Builds the site unless it is newer than each source, and each folder, which shows a deletion.
fresh-site: $(PYTHON_READY) $(NODE_READY)
	@newer=$$(find $(SITE_SOURCES) -name __pycache__ -prune -o -newer $(SITE_READY) -print 2>&1); \
	  [ -z "$$newer" ] || $(MAKE) site

play: $(PYTHON_READY)
	$(BIN)/python -m game

# The quickest checks come first. Between them, test and test-slow run each test once.
test: lint unit site
	$(INSTALL) shell
	$(PYTEST) -m "not slow" tests/browser

unit: $(PYTHON_READY) $(NODE_READY)
	$(PYTEST) -m "not slow" tests/game
	$(BIN)/python -m snippets.build.typescript
	$(NODE_BIN)/vitest run --dir tests/web --pool threads --maxWorkers 2
	$(PYTEST) -m "not slow" --ignore tests/game --ignore tests/browser

test-slow: fresh-site
	$(INSTALL) shell firefox webkit xdotool
	$(PYTEST) -m slow

lint: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m snippets.build.typescript
	$(NODE_BIN)/biome ci --error-on-warnings
	@if command -v actionlint >/dev/null; then actionlint; fi
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc --project snippets/page/offline

format: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

wheel: $(PYTHON_READY) $(NODE_READY)
	$(BIN)/python -m build --wheel --no-isolation

bench: site
	$(INSTALL) chromium
	$(BIN)/python -m tests.bench.speed
	$(BIN)/python -m tests.bench.program
	$(BIN)/python -m tests.bench.large_programs
	$(BIN)/python -m tests.bench.long_play
	$(BIN)/python -m tests.bench.inside
	$(BIN)/python -m tests.bench.names
	$(BIN)/python -m tests.bench.store
	$(BIN)/python -m tests.bench.web_page
	$(BIN)/python -m tests.bench.marking
	$(BIN)/python -m tests.bench.slow_line
	$(BIN)/python -m tests.bench.fairness
	$(BIN)/python -m tests.bench.islands
	$(BIN)/python -m tests.bench.dodger
	$(BIN)/python -m tests.bench.lander
	$(BIN)/python -m tests.bench.desktop
	$(BIN)/python -m tests.bench.pygame_score

browser: $(PYTHON_READY)
	$(INSTALL)

$(PYTHON_READY): requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	  { echo "Upriver needs Python 3.11 or newer, as $(PYTHON) (or: make PYTHON=...)."; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
	  { echo "Upriver needs Python's venv module (on Debian: apt install python3-venv)."; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt
	@touch $@

$(NODE_READY): package-lock.json
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || \
	  { echo "Upriver needs Node.js 20 or newer, as node."; exit 1; }
	@command -v npm >/dev/null || { echo "Upriver needs npm, which comes with Node.js."; exit 1; }
	npm ci --ignore-scripts
	@touch $@
