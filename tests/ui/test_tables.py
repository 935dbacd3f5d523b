"""Tables with no geometry, and text files as people really save them."""

import pytest
from layers import FIELDS, NOON, build, column, layer, parts, points, refusal, rows, run, save, walk
from qgis.core import QgsApplication, QgsProcessingFeatureSourceDefinition, QgsVectorLayer
from qgis.gui import QgsProcessingMapLayerComboBox
from qgis.PyQt.QtCore import QDate, QTime

TWO = walk("007") + walk("7", y=51.5)
HEAD = "id,time,lon,lat"
LINES = [f"{name},{t:.0f},{x},{y}" for x, y, name, t in TWO]


@pytest.fixture(scope="module")
def expected():
    return build(points(TWO), **FIELDS)


def written(folder, lines, end="\n", encoding="utf-8"):
    path = folder / "fixes.csv"
    path.write_bytes((end.join(lines) + end).encode(encoding))
    return str(path)


def as_delimited(path, options=""):
    return f"delimitedtext://file://{path}?xField=lon&yField=lat&crs=EPSG:4326{options}"


either_way = pytest.mark.parametrize("opened", [str, as_delimited], ids=["table", "delimited"])


@either_way
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n"])
def test_a_csv_file_gives_what_its_points_do(opened, end, tmp_path, expected):
    path = written(tmp_path, [HEAD, *LINES], end, "utf-8-sig")
    assert build(opened(path), **FIELDS) == expected


@pytest.mark.parametrize("options", [None, "&delimiter=;&decimalPoint=,"])
def test_semicolons_and_decimal_commas(options, tmp_path, expected):
    path = written(tmp_path, [s.replace(",", ";").replace(".", ",") for s in [HEAD, *LINES]])
    assert build(as_delimited(path, options) if options else path, **FIELDS) == expected


@pytest.mark.parametrize("suffix", ["", ".xlsx", ".ods", ".gpkg"])
def test_a_spreadsheet_with_a_date_and_a_time_column(suffix, tmp_path, expected):
    given = [
        (None, name, QDate(2021, 3, 20), QTime(12, int(t - NOON) // 60), x, y)
        for x, y, name, t in TWO
    ]
    source = layer("None", "id day:date time:time Longitude:double Latitude:double", given)
    source = save(source, tmp_path / f"book{suffix}") if suffix else source
    assert build(source, **FIELDS) == expected


@pytest.mark.parametrize(
    "names",
    [
        "LON,LAT,a,b",
        "location-long,location-lat,utm-easting,utm-northing",
        "Longitude (deg),Latitude (deg),dest_lon,dest_lat",
        "decimalLongitude,decimalLatitude,x,y",
        "veh_lng,veh_lat,latency,along",
    ],
)
def test_coordinates_are_found_by_name(names, tmp_path, expected):
    path = written(tmp_path, [f"id,time,{names}", *(f"{line},1,2" for line in LINES)])
    assert build(path, **FIELDS) == expected


def test_x_and_y_have_no_crs_unless_it_is_given(tmp_path, expected):
    path = written(tmp_path, ["id,time,x,y", *LINES])
    result = run("build", path, **FIELDS)
    assert not result["OUTPUT"].crs().isValid()
    assert column(result["OUTPUT"], "length") == pytest.approx([0.004] * 2)
    assert "set CRS" in result["log"]
    assert build(path, CRS="EPSG:4326", **FIELDS) == expected


def test_unclear_coordinates_are_named_and_can_be_chosen(tmp_path, expected):
    head = "id,time,end_lon,end_lat,start_lon,start_lat"
    path = written(tmp_path, [head, *(f"{line},1,2" for line in LINES)])
    assert "Likely fields: end_lon, start_lon, end_lat, start_lat" in refusal("build", path)
    assert build(path, X_FIELD="end_lon", Y_FIELD="end_lat", **FIELDS) == expected
    assert "swap" in refusal("build", path, X_FIELD="end_lat", Y_FIELD="end_lon")


def test_a_tables_unusable_rows_are_skipped_and_its_fields_kept(tmp_path):
    lines = [f"{HEAD},name", *(f"{line},n{line[0]}" for line in LINES), "7,1,,,a", "7,2,n/a,5,b"]
    result = run("build", written(tmp_path, lines), KEEP_FIELDS="name", SKIPPED="memory:", **FIELDS)
    assert column(result["OUTPUT"], "name") == ["n0", "n7"]
    assert [(r["name"], r["reason"]) for r in rows(result["SKIPPED"])] == [
        ("a", "no geometry"),
        ("b", "no geometry"),
    ]


@either_way
@pytest.mark.parametrize("quotes", [[3], [3, 7]])
def test_rows_lost_to_a_stray_quote_stop_the_run(opened, quotes, tmp_path):
    notes = {i: ',"odd' if i == 3 else ',odd"' for i in quotes}
    lines = [f"{HEAD},note", *(line + notes.get(i, ",ok") for i, line in enumerate(LINES))]
    message = refusal("build", opened(written(tmp_path, lines)), **FIELDS)
    assert "of the file's 10 rows. Line 5 has a quote" in message


@either_way
def test_a_note_of_several_lines_is_no_lost_row(opened, tmp_path, expected):
    lines = [f"{HEAD},note", *(f'{line},"calm,\nthen ""rough"""' for line in LINES)]
    assert build(opened(written(tmp_path, lines)), **FIELDS) == expected


def test_mixed_line_ends_are_read_as_a_table_and_refused_as_delimited_text(tmp_path, expected):
    lines = [line + ",ok" + "\r" * (i < 4) for i, line in enumerate([HEAD, *LINES])]
    path = written(tmp_path, lines)
    assert build(path, **FIELDS) == expected
    assert "line ends" in refusal("build", as_delimited(path), **FIELDS)


@either_way
def test_ids_in_another_encoding_never_merge(opened, tmp_path):
    lines = [HEAD, *(s.replace("007,", "Måge,").replace("7,", "Møge,", s[0] == "7") for s in LINES)]
    path = written(tmp_path, lines, encoding="cp1252")
    assert "encoding UTF-8" in refusal("build", opened(path), **FIELDS)
    source = as_delimited(path, "&encoding=windows-1252")
    if opened is str:
        source = QgsVectorLayer(path)
        source.setProviderEncoding("windows-1252")
    assert column(build(source, **FIELDS), "traj_id") == ["Måge", "Møge"]


@either_way
def test_movebanks_outliers_are_skipped_and_never_win_a_tie(opened, tmp_path, expected):
    marked = [f"7,{NOON + 60:.0f},10.0011,51.5,FALSE", f"7,{NOON + 90:.0f},10.002,51.5,false"]
    lines = [f"{HEAD},visible", *marked, *(f"{line},true" for line in LINES)]
    source = opened(written(tmp_path, lines))
    result = run("build", source, **FIELDS)
    assert rows(result["OUTPUT"]) == expected
    assert "marked as an outlier: 2" in result["log"]
    assert column(build(source, MAX_SPEED=0, **FIELDS), "n_points") == [5, 6]


@either_way
@pytest.mark.parametrize(
    ("head", "marked", "rest", "fixes"),
    [
        ("visible,event-id", "0,1", "1,1", 2),
        ("manually-marked-outlier", "1", "0", 2),
        ("algorithm.marked.outlier,manually.marked.valid", "TRUE,", ",", 2),
        ("algorithm-marked-outlier,manually-marked-valid", "true,true", "false,", 5),
        ("visible,manually-marked-valid", "false,1", "true,0", 5),
        ("visible", "false", "true", 5),
    ],
)
def test_movebanks_flags_in_each_spelling(opened, head, marked, rest, fixes, tmp_path):
    lines = [f"{line},{marked if i < 3 else rest}" for i, line in enumerate(LINES)]
    built = build(opened(written(tmp_path, [f"{HEAD},{head}", *lines])), **FIELDS)
    assert column(built, "n_points") == [fixes, 5]


def test_a_long_spell_out_of_sight_is_not_outliers(tmp_path):
    fixes = enumerate(walk("a", 100))
    lines = [f"a,{t},{x},{y},{not 40 <= i < 50}" for i, (x, y, _, t) in fixes]
    path = written(tmp_path, [f"{HEAD},visible", *lines[::2], *lines[1::2]])
    assert column(build(path, **FIELDS), "n_points") == [100]


@either_way
@pytest.mark.parametrize(
    ("head", "letters", "start"),
    [
        ("N/S,E/W", "S,W", (-10, -50)),
        ("a,b", "west,North", (-10, 50)),
        ("lat_dir,direction", "s,x", (10, -50)),
        ("direction,EW", "x,W", (-10, 50)),
        ("direction,note", "S,x", (10, 50)),
    ],
)
def test_hemispheres_sign_coordinates(opened, head, letters, start, tmp_path):
    path = written(tmp_path, [f"{HEAD},{head}", *(f"{line},{letters}" for line in LINES)])
    first = parts(build(opened(path), **FIELDS)[0])[0][0]
    assert (first.x(), first.y()) == start


def test_hemispheres_go_by_the_row_and_leave_signed_coordinates_alone(tmp_path):
    lines = [f"{HEAD},NS,EW", "a,1,-10,0.001,S,W", "a,2,-10,0.001,N,W"]
    (line,) = parts(build(written(tmp_path, lines), **FIELDS)[0])
    assert [(point.x(), point.y()) for point in line] == [(-10, -0.001), (-10, 0.001)]


@pytest.mark.parametrize("opened", [str, QgsVectorLayer])
@pytest.mark.parametrize(
    ("title", "separator"),
    [
        (["Fleet positions", "Exported 15 May 2023", ""], ","),
        (["Fleet positions,,,", ",,,"], ","),
        (["Log of lon and lat"], "\t"),
        (["sep=;"], ";"),
        (["", ""], ","),
    ],
)
def test_what_comes_before_the_headings_is_passed_over(
    opened, title, separator, tmp_path, expected
):
    lines = [line.replace(",", separator) for line in (HEAD, *LINES)]
    path = written(tmp_path, [*title, *lines], "\r\n", "utf-8-sig")
    assert build(opened(path), **FIELDS) == expected


def test_below_a_title_no_row_is_lost_and_no_filter_ignored(tmp_path):
    lines = [line + (',"odd' if i == 3 else ",ok") for i, line in enumerate(LINES)]
    path = written(tmp_path, ["Fleet positions", f"{HEAD},note", *lines])
    assert "Line 6 has a quote" in refusal("build", path, **FIELDS)
    limited = QgsProcessingFeatureSourceDefinition(path, featureLimit=4)
    assert "selection, filter or edits" in refusal("build", limited, **FIELDS)


def nights(head, date):
    return [head] + [
        f"a,{date(day)},{hour:02}:10:00,{10 + i / 100},50,2020-01-01"
        for i, (day, hour) in enumerate([(1, 22), (1, 23), (2, 0), (2, 23), (3, 1)])
    ]


@either_way
@pytest.mark.parametrize(
    ("date", "time_format"),
    [
        ("2021-03-{:02}".format, ""),
        ("202103{:02}".format, ""),
        (lambda day: 44255 + day, ""),
        ("{} Mar 2021".format, ""),
        ("{:02}/03/2021".format, "%d/%m/%Y"),
        ("{:02}/03/2021".format, "%d/%m/%Y %H:%M:%S"),
    ],
)
def test_the_only_column_of_dates_goes_with_a_time_of_day(opened, date, time_format, tmp_path):
    lines = [line.rpartition(",")[0] for line in nights("id,date,time,lon,lat,", date)]
    (row,) = build(opened(written(tmp_path, lines)), TIME_FORMAT=time_format, MAX_GAP=0, **FIELDS)
    assert (row["start_time"], row["duration"]) == (1614636600, 27 * 3600)


@either_way
def test_several_columns_of_dates_need_date_field(opened, tmp_path):
    source = opened(written(tmp_path, nights("id,day,time,lon,lat,born", "2021-03-{:02}".format)))
    assert "set DATE_FIELD to one of day, born" in refusal("build", source, **FIELDS)
    (row,) = build(source, DATE_FIELD="day", TIME_ZONE="Asia/Tokyo", MAX_GAP=0, **FIELDS)
    assert (row["start_time"], row["duration"]) == (1614636600 - 9 * 3600, 27 * 3600)


@either_way
def test_times_that_are_bare_numbers(opened, tmp_path):
    source = opened(written(tmp_path, [HEAD, "a,095950,10,50", "a,100010,10.001,50"]))
    assert column(build(source, TIME_FORMAT="%H%M%S", **FIELDS), "duration") == [20]
    source = opened(written(tmp_path, [HEAD, "a,44275.5,10,50", "a,44275.5208333333,10.1,50"]))
    (row,) = build(source, TIME_FORMAT="spreadsheet", **FIELDS)
    assert (row["start_time"], row["duration"]) == (NOON, 1800)
    assert "Time is a counter" in (log := run("build", source, **FIELDS)["log"])
    assert "spreadsheet" in log


@either_way
def test_padding_and_accents_do_not_part_an_object_but_letter_case_does(opened, tmp_path):
    names = ["Zoé", " Zoé ", "Zoe\u0301", "ZOÉ", "ZOÉ"]
    lines = [f"{name},{i},{10 + i / 100},50" for i, name in enumerate(names)]
    result = run("build", opened(written(tmp_path, [HEAD, *lines])), **FIELDS)
    assert [(r["traj_id"], r["n_points"]) for r in rows(result["OUTPUT"])] == [
        ("ZOÉ", 2),
        ("Zoé", 3),
    ]
    assert "'ZOÉ' and 'Zoé' look alike" in result["log"]


def test_a_dialog_offers_tables_beside_points_and_lines(project):
    shapes = ("None", "Point", "LineString")
    layers = [project.addMapLayer(layer(shape, "id", [])) for shape in shapes]
    algorithm = QgsApplication.processingRegistry().algorithmById("trajsift:build")
    chooser = QgsProcessingMapLayerComboBox(algorithm.parameterDefinition("INPUT"))
    for given in layers:
        chooser.setLayer(given)
        assert chooser.currentLayer() == given


@pytest.mark.parametrize("options", ["", "&skipLines=1", "&type=whitespace"])
@pytest.mark.parametrize("geometry", ["geomType=none", "xField=lon&yField=lat&crs=EPSG:4326"])
def test_delimited_text_with_other_settings(options, geometry, tmp_path, expected):
    lines = ["A title"] * ("skip" in options) + [HEAD, *LINES]
    path = written(tmp_path, [s.replace(",", "  ") if "white" in options else s for s in lines])
    assert build(f"delimitedtext://file://{path}?{geometry}{options}", **FIELDS) == expected
