# Every target sets up what it needs, given micromamba, mamba or conda.
QGIS ?= 3.44
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
ENV := .envs/qgis-$(QGIS)
READY := $(ENV)/.ready
RUN := bash tools/in-env.sh $(ENV)
# Python and mypy find the checkout through this link, whatever its own folder is called.
LINK := build/path/trajsift
PYTHON := PYTHONPATH="$(CURDIR)/build/path:$(CURDIR)/tools:$(CURDIR)/tests" $(RUN) python
WINDOWS := .envs/windows

.PHONY: demo test lint pytest windows zip translations quality bench picture clean $(LINK)

demo: $(READY) $(LINK)
	@$(PYTHON) tools/demo.py build/demo

test: lint pytest

lint: $(READY) $(LINK)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) bandit -q --ignore-nosec -r __init__.py plugin.py archive core ui
	MYPYPATH=build/path $(RUN) mypy -m trajsift -m trajsift.plugin -p trajsift.archive -p trajsift.core -p trajsift.ui

pytest: $(READY)
	$(RUN) pytest -q $(ARGS)

windows: $(READY) $(WINDOWS)/.ready $(LINK)
	@command -v wine >/dev/null || $(if $(filter 0,$(shell id -u)),,sudo) sh -c 'apt-get update -q && \
		DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends wine wine64'
	bash tools/in-wine.sh $(WINDOWS) -m pytest -q -p no:cacheprovider tests/core $(ARGS)
	WINDOWS_PYTHON="bash tools/in-wine.sh $(WINDOWS)" $(RUN) pytest -q tests/windows

zip: $(READY)
	@$(RUN) python tools/make_zip.py dist

translations: $(READY)
	@$(RUN) python tools/translations.py

quality: $(ENV)/.peers $(LINK)
	@test -d "$(DATA)" || { echo "Give the folder of public data: make quality DATA=..."; exit 1; }
	@for script in benchmarks/quality_*.py; do $(PYTHON) $$script "$(DATA)" || exit; done

bench: $(ENV)/.peers $(LINK)
	@$(PYTHON) benchmarks/speed.py build/bench $(if $(DATA),--data "$(DATA)") $(ARGS)
	@$(if $(ARGS),true,$(PYTHON) benchmarks/speed_archive.py build/bench)

picture: $(READY) $(LINK)
	@$(PYTHON) benchmarks/picture.py "$(DATA)" docs/overview.png

clean:
	rm -rf build dist

$(READY): environment.yml
	@test -n "$(CONDA)" || { echo "Install micromamba, mamba or conda, then run make again."; exit 1; }
	rm -rf $(ENV)
	mkdir -p .envs
	sed 's/qgis=3.44/qgis=$(QGIS)/' environment.yml > $(ENV).yml
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$(CONDA)" env create -q -p "$(CURDIR)/$(ENV)" -f $(ENV).yml
	touch $@

# The versions are those of QGIS 3.44 for Windows. Its NumPy has 32-bit default integers.
$(WINDOWS)/.ready: | $(READY)
	rm -rf $(WINDOWS)
	CONDA_SUBDIR=win-64 "$(CONDA)" create -q -y -p "$(CURDIR)/$(WINDOWS)" --override-channels -c conda-forge python=3.12
	$(RUN) python -m pip install -q --platform win_amd64 --python-version 3.12 --only-binary :all: \
		--target $(WINDOWS)/Lib/site-packages "numpy==1.26.*" "scipy==1.13.*" shapely pywavelets \
		pandas tzdata pytest colorama
	# Python asks WMI for the version of Windows, which Wine cannot answer.
	echo 'import sys; sys.modules["_wmi"] = None' > $(WINDOWS)/Lib/site-packages/no_wmi.pth
	touch $@

$(ENV)/.peers: $(READY)
	@"$(CONDA)" install -q -y -p "$(CURDIR)/$(ENV)" --override-channels -c conda-forge scikit-learn dipy >&2
	@$(RUN) python -m pip install -q trackintel movingpandas >&2
	@touch $@

$(LINK):
	@mkdir -p $(@D) && ln -sfn ../.. $@
