# make render [DATA=table.csv] [ARGS="--lang ja"]. Each target first installs whatever it lacks.

# DATA and ARGS reach the program through the environment, so neither make nor the shell expands them.
export MAKE_DATA := $(value DATA)
export MAKE_ARGS := $(value ARGS)
unexport DATA ARGS
MAKEOVERRIDES :=

PY := .venv/bin/python
OLDEST := .venv/oldest
SET_UP := sh scripts/setup.sh
WITH_ARGS := $(PY) scripts/with_args.py

.PHONY: render test lint oldest bench pictures setup
.NOTPARALLEL:

render:
	@$(SET_UP) voice
	@$(WITH_ARGS) .venv/bin/lsq-video render {DATA} {ARGS}

test:
	@$(SET_UP) dev voice testing
	@$(WITH_ARGS) $(PY) -m pytest -n 2 {ARGS}

lint:
	@$(SET_UP) dev voice
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy
	$(PY) -m mypy --platform win32 --cache-dir .mypy_cache/win32

# The tests, on the oldest versions that pyproject.toml allows. Those have wheels for Python 3.11.
oldest:
	@$(SET_UP) testing
	$(PY) -m venv --clear $(OLDEST)
	$(PY) scripts/lower_bounds.py >$(OLDEST)/constraints.txt
	$(OLDEST)/bin/python -m pip install --quiet --constraint $(OLDEST)/constraints.txt --editable '.[dev,voice-en,voice-ja]'
	@$(WITH_ARGS) $(OLDEST)/bin/python -m pytest -n 2 {ARGS}

bench:
	@$(SET_UP) dev voice
	@$(WITH_ARGS) $(PY) -m benchmarks {ARGS}

pictures:
	@$(SET_UP)
	$(PY) scripts/pictures.py

setup:
	@$(SET_UP) dev voice retry
