PYTHON ?= python3
BIN := .venv/bin
BENCHMARKS ?= playouts clicks shared_tables sizes strength balance

# An environment holds the path that it was made in, so a moved or copied folder needs a new one.
$(shell test ! -d .venv || grep -qsF '$(CURDIR)/.venv' .venv/pyvenv.cfg || rm -rf .venv)

.PHONY: run test quick lint translations manual benchmark

run: .venv/installed
	mkdir -p workspace
	$(BIN)/rulespec editor --workspace workspace $(ARGS)

# The engine is compiled once, before the tests' workers would each do it.
test: .venv/installed-dev
	$(BIN)/python -m rulespec.lab.warm_up
	$(BIN)/python -m pytest -n 2 --dist loadfile $(ARGS)

quick: .venv/installed-dev
	$(BIN)/python -m pytest -n 2 -m "not slow" --ignore tests/editor $(ARGS)

# The editor's folder is a part of the package `rulespec`, so mypy reads both through one tree.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typed && mkdir -p build/typed
	cp -R rulespec build/typed/ && cp -R editor build/typed/rulespec/
	$(BIN)/mypy --strict build/typed/rulespec benchmarks start.py

translations: .venv/installed-dev
	$(BIN)/python tests/catalog.py

manual: .venv/installed-dev
	$(BIN)/python tests/manual.py
	PYTHONPATH=tests $(BIN)/python tests/language/test_words.py
	$(BIN)/python tests/sentence_snapshot.py

benchmark: .venv/installed-dev
	$(BIN)/python -m pip install --quiet --editable '.[benchmark]'
	for name in $(BENCHMARKS); do PYTHONPATH=tests $(BIN)/python benchmarks/$$name.py || exit; done

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
