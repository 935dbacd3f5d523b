"""The translations that are shipped: whole, true to their sources, and at work in real QGIS."""

import html
import json
import re
import shutil
import subprocess
import zipfile
from string import Formatter
from xml.etree import ElementTree as Xml

import demo
import pytest
import translations
import workbench
from layers import FIELDS, column, rows, run
from make_zip import make_zip
from qgis.core import QgsApplication
from workbench import ROOT, qgis_process

from trajsift.core.base.text import set_translator, tr
from trajsift.ui import translation
from trajsift.ui.bundled import BundledModel, model_texts

LOCALES = {"de": "de_AT", "es": "es_MX"}

# What a user types or the code looks for, which is the same in every language.
LITERALS = {
    "parameter ids and formats": r"\b(?!(?:CRS|KBS|SRC|ID)\b)[A-Z][A-Z_]+\b",
    "field names and stored values": r"\b[a-z]+(?:_[a-z]+)+\b",
    "time codes": r"%[A-Za-z]",
    "file patterns": r"\*\.\w+",
    "commands": r"(?:python -m|flatpak run) .*?\{package\}|--\w+|\|layername=|data=frame",
    "tags": r"</?\w[^>]*>|&\w+;",
    "quoted text of the user's": r"'\{\w+\}'",
    "spaces at the ends": r"\A +| +\Z",
    "paragraphs": r"\n",
}


@pytest.fixture(scope="module", params=LOCALES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def file(language):
    return ROOT / "i18n" / f"trajsift_{language}.ts"


@pytest.fixture(scope="module")
def texts(file):
    messages = Xml.parse(file).iter("message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}


@pytest.fixture(scope="module")
def installed(language, tmp_path_factory):
    """A profile in that language, with the plugin installed from its zip."""
    folder = tmp_path_factory.mktemp(language)
    with zipfile.ZipFile(make_zip(folder)) as contents:
        contents.extractall(workbench.make_profile(folder, link=False))
    with open(folder / "profiles/default/QGIS/QGIS3.ini", "a") as settings:
        settings.write(f"[locale]\noverrideFlag=true\nuserLocale={LOCALES[language]}\n")
    return folder


@pytest.fixture(scope="module")
def in_english(tmp_path_factory):
    return demo_layers(tmp_path_factory.mktemp("en"))


def demo_layers(folder):
    """Run every algorithm as the demo does, and return the rows of each layer."""
    demo.write_inputs(folder)
    for algorithm in demo.RUNS:
        given = {name: str(value) for name, value in demo.parameters_of(algorithm, folder).items()}
        run(algorithm, None, **given)
    layers = {path.name: rows(path) for path in folder.glob("*.gpkg")}
    reasons = {"FIXES": "memory:", "SKIPPED": "memory:"}
    built = run("build", str(folder / "fixes.csv"), **FIELDS, **reasons)
    return layers | {name: rows(built[name]) for name in reasons}


def placeholders(text):
    return sorted(str(part[1:]) for part in Formatter().parse(text) if part[1] is not None)


def test_every_language_is_tested():
    files = (ROOT / "i18n").glob("trajsift_*.ts")
    assert {file.stem.removeprefix("trajsift_") for file in files} == set(LOCALES)


def test_a_file_is_up_to_date_and_still_says_how_it_was_made(file, language, tmp_path):
    fresh = shutil.copy(file, tmp_path / "fresh.ts")
    translations.refresh(fresh)
    assert fresh.read_bytes() == file.read_bytes(), "run: make translations"
    root = Xml.parse(fresh).getroot()
    assert root.get("language") == language
    assert root.findtext("extra-origin").startswith("Model-made")


def test_every_text_is_translated_and_finished(file, texts):
    assert not [source for source, text in texts.items() if not text.strip()]
    assert not Xml.parse(file).findall(".//translation[@type]")
    copied = [source for source, text in texts.items() if text == source]
    assert not [source for source in copied if len(re.findall(r"(?<!{)\b[a-zA-Z]+", source)) > 1]


def test_every_placeholder_survives_with_its_format(texts):
    assert not [text for text in texts if placeholders(text) != placeholders(texts[text])]


@pytest.mark.parametrize("kind", LITERALS)
def test_literals_survive(texts, kind):
    def found(text):
        return sorted(re.findall(LITERALS[kind], text))

    assert not [source for source, text in texts.items() if found(source) != found(text)]


def test_single_quotes_are_only_around_the_users_text(texts):
    """A dialog leaves what is between them alone, so a stray one would hide a parameter's id."""
    assert not [text for text in texts.values() if "'" in re.sub(r"'\{\w+\}'", "", text)]


def test_lists_that_the_code_splits_keep_their_length(texts):
    compass = texts["north,north-east,east,south-east,south,south-west,west,north-west"]
    assert len(set(compass.split(","))) == 8
    assert len(texts["M T W T F S S"].split()) == 7


def test_labels_stay_apart_in_a_dialogs_messages(texts):
    """Those messages name a parameter by its label, up to the bracket."""
    for algorithm in QgsApplication.processingRegistry().providerById("trajsift").algorithms():
        labels = [parameter.description() for parameter in algorithm.parameterDefinitions()]
        english = {label.partition(" (")[0] for label in labels}
        translated = {texts.get(label, label).partition(" (")[0] for label in labels}
        assert len(translated) >= len(english), algorithm.name()


def test_qt_finds_every_text(installed, language, texts, monkeypatch):
    (folder,) = installed.glob("profiles/default/python/plugins/trajsift/i18n")
    monkeypatch.setattr(translation, "_FOLDER", folder)
    monkeypatch.setattr(QgsApplication, "locale", lambda: language)
    try:
        translation.install_translation()
        assert {source: tr(source) for source in texts} == texts
    finally:
        set_translator(str)


def test_the_language_changes_no_field_name_and_no_stored_value(texts, in_english, tmp_path):
    set_translator(texts.__getitem__)
    try:
        assert demo_layers(tmp_path) == in_english
    finally:
        set_translator(str)
    assert len(in_english) >= len(demo.RUNS)


def test_qgis_process_shows_translated_names(installed, texts):
    command = ["qgis_process", "--json", "help", "trajsift:sample"]
    shown = json.loads(subprocess.check_output(command, env=workbench.environment(installed)))
    assert shown["algorithm_details"]["name"] == texts["Trajectory Sampling"]
    assert {each["description"] for each in shown["parameters"].values()} <= set(texts.values())


def test_the_models_labels_help_and_choices_are_translated(texts):
    def words(name):
        model = BundledModel(name)  # it owns its parameters
        for parameter in model.parameterDefinitions():
            yield from (parameter.description(), parameter.help())
            yield from parameter.options() if parameter.type() == "enum" else []

    for name in model_texts():
        english = list(words(name))
        set_translator(texts.__getitem__)
        try:
            assert list(words(name)) == [texts[text] for text in english]
        finally:
            set_translator(str)


def test_qgis_process_gives_a_translated_message(installed, texts, fixes):
    message = texts["STOP_RADIUS and STOP_DURATION define a stop together: give both or neither."]
    with pytest.raises(RuntimeError, match=re.escape(message)):
        qgis_process(installed, "trajsift:build", {"INPUT": fixes, "STOP_RADIUS": 50, **FIELDS})


def test_qgis_process_finds_the_routes_and_writes_a_translated_report(
    installed, texts, fixes, tmp_path
):
    outputs = {"OUTPUT": tmp_path / "tracks.gpkg", "REPORT": tmp_path / "report.html"}
    done = qgis_process(installed, "trajsift:cluster", {"INPUT": fixes, **FIELDS, **outputs})
    routes = column(done["results"]["OUTPUT"], "cluster_id")
    assert [routes.count(route) for route in (1, 2, 3)] == [50, 30, 20]
    report = html.unescape(outputs["REPORT"].read_text(encoding="utf-8"))
    for heading in ("The busiest routes", "The oddest tracks", "Settings used"):
        assert texts[heading] in report
        assert heading not in report
