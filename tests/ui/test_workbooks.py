"""Workbooks as Excel saves them."""

import zipfile

import pytest
import workbench
from layers import FIELDS, NOON, build, column, points, refusal, run, walk
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer

TWO = walk("a") + walk("b", y=51.5)
HEAD = ["id", "time", "lon", "lat"]
FULL = "yyyy-mm-dd hh:mm:ss"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
either_way = pytest.mark.parametrize("opened", [str, QgsVectorLayer], ids=["path", "layer"])


@pytest.fixture(scope="module")
def expected():
    return build(points(TWO), **FIELDS)


def cell(value):
    if isinstance(value, str):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
    number, style = value if isinstance(value, tuple) else (value, 0)
    return f'<c s="{style}"><v>{number!r}</v></c>'


def workbook(folder, sheets, formats=(FULL,), from_1904=False):
    """Write sheets of rows. A cell `(number, n)` has the nth of `formats`: a code or an id."""
    ids = [code if isinstance(code, int) else 164 + n for n, code in enumerate(formats)]
    own = "".join(
        f'<numFmt numFmtId="{n}" formatCode="{code}"/>' for n, code in zip(ids, formats) if n > 163
    )
    styles = "".join(f'<xf numFmtId="{n}"/>' for n in (0, *ids))
    names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{OFFICE}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
    with zipfile.ZipFile(folder / "book.xlsx", "w") as book:
        book.writestr("[Content_Types].xml", f'<Types><Override ContentType="{kind}"/></Types>')
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        book.writestr(
            "xl/styles.xml", f"<s><numFmts>{own}</numFmts><cellXfs>{styles}</cellXfs></s>"
        )
        book.writestr(
            "xl/workbook.xml",
            f'<workbook><workbookPr date1904="{from_1904:d}"/><sheets>{names}</sheets></workbook>',
        )
        for name, rows in sheets.items():
            data = "".join(
                f'<row r="{n}">{"".join(map(cell, row))}</row>' for n, row in enumerate(rows, 1)
            )
            sheet = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
            book.writestr(f"xl/worksheets/{name}.xml", sheet)
    return str(folder / "book.xlsx")


def serial(t, from_1904=False):
    return t / 86400 + 25569 - 1462 * from_1904


def fixes(from_1904=False):
    return [HEAD, *([name, (serial(t, from_1904), 1), x, y] for x, y, name, t in TWO)]


@either_way
@pytest.mark.parametrize("from_1904", [False, True])
@pytest.mark.parametrize("title", [[], [["Fleet positions"], []]])
@pytest.mark.parametrize("shown", [FULL, "m/d/yyyy h:mm:ss", "[$-409]h:mm\\ AM/PM;@", 14, 22, 47])
def test_times_are_what_the_cells_hold(opened, from_1904, title, shown, tmp_path, expected):
    path = workbook(tmp_path, {"Fixes": [*title, *fixes(from_1904)]}, [shown], from_1904)
    assert build(opened(path), **FIELDS) == expected


@pytest.mark.parametrize("from_1904", [False, True])
@pytest.mark.parametrize("shown", [21, "h:mm:ss\\ AM/PM"])
def test_a_date_and_a_time_in_two_columns(from_1904, shown, tmp_path, expected):
    day = serial(NOON - 43200, from_1904)
    rows = [[name, (t % 86400 / 86400, 2), x, y, (day, 1)] for x, y, name, t in TWO]
    path = workbook(tmp_path, {"Fixes": [[*HEAD, "day"], *rows]}, [14, shown], from_1904)
    assert build(path, **FIELDS) == expected


def test_serial_days_and_kept_dates_count_from_1904_too(tmp_path, expected):
    path = workbook(tmp_path, {"Fixes": fixes(True)}, [0], True)
    assert build(path, TIME_FORMAT="spreadsheet", **FIELDS) == expected
    path = workbook(tmp_path, {"Fixes": fixes(True)}, [FULL], True)
    kept = run("build", path, KEEP_FIELDS="time", **FIELDS)["OUTPUT"]
    assert next(kept.getFeatures())["time"].toString("yyyy-MM-dd") == "2021-03-20"


def test_a_selection_of_mended_times(tmp_path, project, expected):
    path = workbook(tmp_path, {"Fixes": fixes(True)}, ["m/d/yy h:mm"], True)
    source = project.addMapLayer(QgsVectorLayer(path))
    source.selectByExpression("id = 'b'")
    assert build(QgsProcessingFeatureSourceDefinition(source.id(), True), **FIELDS) == expected[1:]


@either_way
def test_the_sheet_with_the_fixes_is_found(opened, tmp_path, expected):
    path = workbook(tmp_path, {"Notes": [["See the next sheet"]], "Fixes": fixes()})
    assert build(opened(path), **FIELDS) == expected
    assert "X_FIELD" in refusal("build", opened(f"{path}|layername=Notes"), **FIELDS)


def test_stray_spaces_in_headings_do_not_count(tmp_path, expected):
    path = workbook(tmp_path, {"Fixes": [[f"{name} " for name in HEAD], *fixes()[1:]]})
    assert build(path, **FIELDS) == expected


def test_other_sheets_of_fixes_are_named(tmp_path):
    path = workbook(tmp_path, {"May": fixes()[:6], "June": fixes()})
    assert "first of the sheets May, June" in run("build", path, **FIELDS)["log"]
    assert column(build(f"{path}|layername=June", **FIELDS), "traj_id") == ["a", "b"]


def test_qgis_process_takes_fields_that_qgis_does_not_see(tmp_path, profile):
    sheets = {"Notes": [["See the next sheet"]], "Fixes": [["Fleet positions"], *fixes()]}
    values = {"INPUT": workbook(tmp_path, sheets), "OUTPUT": tmp_path / "lines.gpkg", **FIELDS}
    done = workbench.qgis_process(profile, "trajsift:build", values)
    assert done["results"]["TRAJECTORY_COUNT"] == 2
