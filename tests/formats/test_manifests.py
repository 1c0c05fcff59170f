import csv
import io
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import is_mangled, tidy
from irisdesk.formats.dates import parse_dates
from irisdesk.formats.folders import list_folder
from irisdesk.formats.labels import label_notes
from irisdesk.formats.manifest import NOBODY, read_manifest
from irisdesk.formats.tables import table_writer


def read(text, encoding="utf-8"):
    Path("m.csv").write_bytes(text.encode(encoding))
    return read_manifest(Path("m.csv"))


@pytest.mark.parametrize(
    "text",
    [
        "path,subject,eye\na/1.png,007,left\nb.png,Zoë,right\n",
        "\ufeffPath;Subject;Eye\r\na/1.png;007;L\r\nb.png;Zoë;R\r\n",
        "Visit of May, second day\n\nEYE\tSubject ID\tFile name\nOS\t007\ta/1.png\n\t\t\nOD\tZoe\u0308\tb.png",
        'sep=;\n"path";"subject";"eye";\n"a\\1.png";"007";"Left eye";\n"b.png";" Zoë ";"RIGHT";\n',
        "path,subject,eye\na/1.png,007,left\nFile name,Subject ID,Side\nb.png,Zoë,right",
        "ID,Participant No.,Eye (L/R),File (PNG)\n1,007,L,a/1.png\n2,Zoë,R,b.png",
        "File (KB),Image,Person,Person ID,Side\n9,a/1.png,Ann,007,L\n9,b.png,Bo,Zoë,R",
        "Path (old),Path,Volunteer,Laterality [OD/OS]\nx,a/1.png,007,OS\ny,b.png,Zoë,OD",
        "path, subject, eye, note\ra/1.png, 007, left, x\r# checked\rpath, subject, eye, note\rb.png, Zoë, right\r",
    ],
)
def test_manifests_as_people_save_them(text):
    assert [(entry.path, entry.subject, entry.eye) for entry in read(text)] == [
        (Path("a/1.png"), "007", "left"),
        (Path("b.png"), "Zoë", "right"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header"),
        ("picture,who\na,b", "no header"),
        ("path,subject\n", "no images"),
        ("path,subject,eye\na,1,lefft", "line 2: 'lefft' is not an eye"),
        ("path,subject\n,1", "line 2: the path is empty"),
        ("path,subject\na,Doe, Jo", "line 2: more cells"),
        ("path,subject,Subject\na,1,2", "two columns"),
        ("subject,Image (left),Image (right)\n1,a,b", "two columns could be the path"),
        ("ID,path,Patient\n7,a,Ann", "could be the subject, 'ID' and 'Patient'"),
        ("ID,path,Who\n1,a,Ann\n2,b,Ann\n3,c,Bo", "column 'Who', since 'ID' counts the rows"),
        ("ID,path,Name\n0,a,Ann\n1,b,Ann\n2,c,Bo", "column 'Name', since 'ID' counts the rows"),
        ('path,subject\na,"1\nb,2\nc,3', "not a readable table"),
    ],
)
def test_faults_name_the_file_and_the_cause(text, cause):
    with pytest.raises(InputError, match=f"m.csv: .*{cause}"):
        read(text)


@pytest.mark.parametrize("rows", ["1,a,l,Ann\n2,b,l,Bo\n3,c,l,Cy", "1,a,l,Ann\n1,b,r,Ann\n2,c,l,Bo"])
def test_a_column_called_id_is_the_subject_where_it_can_be_nothing_else(rows):
    assert [entry.subject for entry in read(f"ID,path,eye,name\n{rows}")] == [row[0] for row in rows.split()]


def test_another_encoding_is_refused_with_the_fix():
    with pytest.raises(InputError, match="CSV UTF-8"):
        read("path,subject\na,Zoë", "cp1252")


@given(
    st.lists(st.text(st.characters(exclude_categories=["Cs", "Cc"])), min_size=1, max_size=5), st.sampled_from(",;\t|")
)
def test_any_subject_survives_any_separator(subjects, separator):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows([("path", "subject"), *(("a.png", name) for name in subjects)])
    assert [entry.subject for entry in read(buffer.getvalue())] == [
        "" if tidy(name).casefold() in NOBODY or is_mangled(tidy(name)) else tidy(name) for name in subjects
    ]


@pytest.mark.parametrize(
    ("name", "subject", "eye"),
    [
        ("007/L/S2007L01.jpg", "007", "left"),
        ("012/06_R.bmp", "012", "right"),
        ("3/right/1.bmp", "3", "right"),
        ("site/ann/Left/day2/a.PNG", "site/ann", "left"),
        ("001/001_1_2.jpg", "001", "unknown"),
        ("left/007/day1/a.png", "007", "left"),
        ("carl/portrait.png", "carl", "unknown"),
    ],
)
def test_folder_layouts_label_their_images(tmp_path, name, subject, eye):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).touch()
    (tmp_path / "._resource.jpg").touch()
    assert [(entry.subject, entry.eye) for entry in list_folder(tmp_path)] == [(subject, eye)]


@pytest.mark.parametrize(
    ("name", "subject", "session"),
    [
        ("007/Visit 2/a.png", "007", "Visit 2"),
        ("session1/007/left/a.png", "007", "session1"),
        ("007/2026-03-25/R/a.png", "007", "2026-03-25"),
        ("001/2/001_2_4.bmp", "001", "2"),
        ("day1/007/a.png", "day1/007", ""),
        ("12/3/a.png", "12/3", ""),
    ],
)
def test_a_visit_is_not_another_subject(tmp_path, name, subject, session):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).touch()
    (entry,) = list_folder(tmp_path)
    assert (entry.subject, entry.session) == (subject, session)
    assert any("were read as" in note for note in label_notes([entry])) == ("/" in subject)


def test_frames_are_listed_in_counting_order(tmp_path):
    for number in (10, 9, 100):
        (tmp_path / f"frame{number}.png").touch()
    assert [entry.path.stem for entry in list_folder(tmp_path)] == ["frame9", "frame10", "frame100"]


def test_a_table_keeps_formulas_as_text_and_numbers_as_numbers():
    with table_writer(Path("t.csv")) as write:
        write({"name": "=1+1", "other": "@x", "value": -2.5})
    assert Path("t.csv").read_text("utf-8-sig").splitlines()[1] == "'=1+1,'@x,-2.5"


@pytest.mark.parametrize(
    "column",
    [
        ["2024-03-04", "2024-03-25"],
        ["04/03/2024", "25/03/2024"],
        ["3/4/24", "3/25/24"],
        ["4.3.2024", "2024/03/25 14:05"],
        ["4 Mar 2024", "March 25, 2024"],
        ["20240304", "2024-03-25T09:00:00+01:00"],
        ["45355", "45376.5"],
    ],
)
def test_dates_in_any_spelling(column):
    assert parse_dates([*column, "", "N/A", "-"]) == [date(2024, 3, 4), date(2024, 3, 25), None, None, None]


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (["03/04/2024"], "day or the month"),
        (["25/03/2024", "03/25/2024"], "some"),
        (["soon"], "not a date"),
        (["2024"], "not a date"),
    ],
)
def test_unclear_dates_are_never_guessed(column, cause):
    with pytest.raises(InputError, match=cause):
        parse_dates(column)


@pytest.mark.parametrize(
    ("subjects", "note"), [("A a", "Only one subject was found, 'A'."), ("14 3 014", "'014' and '14' count as two")]
)
def test_doubtful_subjects_are_pointed_out(subjects, note):
    (said,) = label_notes(read("path,eye,subject" + "".join(f"\na,l,{one}" for one in subjects.split())))
    assert note in said
