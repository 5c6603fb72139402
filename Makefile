IN_ENV := scripts/in-env
PYTHON ?= python3
OLDEST ?= $(CURDIR)/.dev/oldest
SOURCE := $(wildcard *.py) commands core ui

.PHONY: screenshots benchmark speed docs translations run test test-oldest test-windows lint format zip env

run: env  ## Build the demo study, print its scores and open QGIS on it
	@$(IN_ENV) scripts/run-demo

test: lint  ## Run every check and every test
	$(IN_ENV) pytest -n 2

test-oldest:  ## Run the tests on the oldest Python, QGIS and libraries, which it builds in OLDEST
	PYTHON=$(PYTHON) scripts/build-oldest-envs "$(OLDEST)"
	CONFLATION_QA_ENV="$(abspath $(OLDEST))/python" $(IN_ENV) pytest -n 2 $(ARGS)
	CONFLATION_QA_ENV="$(abspath $(OLDEST))/qgis" $(IN_ENV) pytest -n 2 $(ARGS) \
		tests/algorithms tests/desktop tests/report tests/strata tests/test_libraries.py

test-windows: env  ## Run the tests that need no QGIS on Python for Windows, under Wine
	$(IN_ENV) scripts/build-windows-env
	scripts/windows-python -m pytest $(ARGS)

lint: env
	$(IN_ENV) ruff check
	$(IN_ENV) ruff format --check
	$(IN_ENV) lint-imports --no-cache --no-logo
	$(IN_ENV) mypy
	$(IN_ENV) bandit --quiet --recursive $(SOURCE)

format: env
	$(IN_ENV) ruff check --fix-only
	$(IN_ENV) ruff format

benchmark: env  ## Measure labelling effort and the coverage of intervals; options go in ARGS
	$(IN_ENV) python -m conflation_qa.benchmarks.effort $(ARGS)

speed: env  ## Time the product beside its peers; options go in ARGS
	$(IN_ENV) python benchmarks/speed.py $(ARGS)

docs: env  ## Write the references of the command and of the Processing algorithms
	$(IN_ENV) python scripts/write_command_reference.py
	$(IN_ENV) python scripts/write_processing_reference.py

screenshots: env  ## Take the pictures in docs/images; needs Xvfb, xdotool and Chromium
	$(IN_ENV) python scripts/make_screenshots.py

translations: env  ## Update and compile i18n/, and print what is missing; answers go in FROM
	@$(IN_ENV) python scripts/translations.py $(FROM)

zip:  ## Write the plugin to dist/, for QGIS's "Install from ZIP"
	@$(PYTHON) scripts/make_zip.py dist

env:  ## Build the environment with QGIS in .dev/env, unless it is there
	@PYTHON=$(PYTHON) scripts/build-env
