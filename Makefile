# Every target sets up what it needs, given micromamba, mamba or conda.
QGIS ?= 3.44
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
ENV := .envs/qgis-$(QGIS)
READY := $(ENV)/.ready
RUN := bash tools/in-env.sh $(ENV)
# Python and mypy find the checkout through this link, whatever its own folder is called.
LINK := build/path/trajsift
PYTHON := PYTHONPATH="$(CURDIR)/build/path:$(CURDIR)/tools" $(RUN) python

.PHONY: demo test lint pytest zip translations quality bench picture clean $(LINK)

demo: $(READY) $(LINK)
	@$(PYTHON) tools/demo.py build/demo

test: lint pytest

lint: $(READY) $(LINK)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	MYPYPATH=build/path $(RUN) mypy -m trajsift -m trajsift.plugin -p trajsift.core -p trajsift.ui

pytest: $(READY)
	$(RUN) pytest -q $(ARGS)

zip: $(READY)
	@$(RUN) python tools/make_zip.py dist

translations: $(READY)
	@$(RUN) python tools/translations.py

quality: $(ENV)/.peers $(LINK)
	@test -d "$(DATA)" || { echo "Give the folder of public data: make quality DATA=..."; exit 1; }
	@for script in benchmarks/quality_*.py; do $(PYTHON) $$script "$(DATA)" || exit; done

bench: $(ENV)/.peers $(LINK)
	@$(PYTHON) benchmarks/speed.py build/bench $(if $(DATA),--data "$(DATA)") $(ARGS)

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

$(ENV)/.peers: $(READY)
	@"$(CONDA)" install -q -y -p "$(CURDIR)/$(ENV)" --override-channels -c conda-forge scikit-learn dipy >&2
	@touch $@

$(LINK):
	@mkdir -p $(@D) && ln -sfn ../.. $@
