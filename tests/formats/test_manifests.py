import csv
import io
import re
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import is_mangled, tidy
from irisdesk.formats import workbooks
from irisdesk.formats.dates import parse_dates
from irisdesk.formats.labels import label_notes
from irisdesk.formats.manifest import NOBODY, Labelling, read_manifest
from irisdesk.formats.tables import table_writer

TODAY = date(2024, 12, 31)


def read(text, encoding="utf-8", *, columns=(), **options):
    Path("m.csv").write_bytes(text.encode(encoding))
    return read_manifest(Path("m.csv"), Labelling.parse(columns), **options)


@pytest.mark.parametrize(
    "text",
    [
        "path,subject,eye\na/1.png,007,left\nb.png,Zoë,right\n",
        "\ufeffPath;Subject;Eye\r\na/1.png;007;L\r\nb.png;Zoë;R\r\n",
        "Visit of May, second day\n\nEYE\tSubject ID\tFile name\nOS\t007\ta/1.png\n\t\t\nOD\tZoe\u0308\tb.png",
        'sep=;\n"path";"subject";"eye";\n"a\\1.png";"007";"Left eye";\n"b.png";" Zoë ";"RIGHT";\n',
        "path,subject,eye\na/1.png,007,left\nFile name,Subject ID,Side\nb.png,Zoë,right",
        "```csv\npath,subject,eye\na/1.png,007,\uff2c\nb.png,Zoë,\uff32\n```",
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
        ["04 03 2024", "25 03 2024"],
        ["04032024", "25032024"],
        ["030424", "032524"],
        ["04/03/24", "25/03/24"],
        ["2024_03_04", "2024 03 25"],
        ["2024-03-04 09:10:11.5", "20240325T091011"],
    ],
)
def test_dates_in_any_spelling(column):
    assert parse_dates([*column, "", "N/A", "-"], TODAY) == [date(2024, 3, 4), date(2024, 3, 25), None, None, None]


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (["03/04/2024"], "could be 2024-03-04 or 2024-04-03"),
        (["05 03 2024"], "ambiguous"),
        (["05032024"], "ambiguous"),
        (["Tue 05/03/2024 09:30"], "ambiguous"),
        (["050324"], "could be 2005-03-24 or 2024-03-05 or 2024-05-03"),
        (["24-03-05"], "could be 2005-03-24 or 2024-03-05"),
        (["24/03/05"], "ambiguous"),
        (["50324"], "not a date"),
        (["2024-25-03"], "not a date"),
        (["25/03/2024", "03/25/2024"], "some"),
        (["soon"], "not a date"),
        (["2024"], "not a date"),
    ],
)
def test_unclear_dates_are_never_guessed(column, cause):
    with pytest.raises(InputError, match=cause):
        parse_dates(column, TODAY)


@pytest.mark.parametrize(
    ("subjects", "note"),
    [
        ("A a", "Only one subject was found, 'A'."),
        ("14 3 014", "'014' and '14' count as two"),
        ("É1 é1", "'É1' and 'é1' count as two"),
        ("1 2 #REF! #REF!", "2 images with no subject, since a spreadsheet wrote '#REF!'"),
    ],
)
def test_doubtful_subjects_are_pointed_out(subjects, note):
    (said,) = label_notes(read("path,eye,subject" + "".join(f"\na,l,{one}" for one in subjects.split())))
    assert note in said


@pytest.mark.parametrize("subject", ["#REF!", "#N/A", "#NAME?", "#Н/Д", "#####", "Err:502", "1.23457E+11", "1,2E+15"])  # noqa: RUF001
def test_a_mangled_id_is_no_subject(subject):
    (entry,) = read(f"path;subject\na.png;{subject}")
    assert (entry.subject, entry.stated_subject) == ("", subject)
    assert repr(subject) in entry.problem


def test_evaluate_and_ageing_leave_out_mangled_ids_and_say_so(cli, save):
    people = {1: "A", 2: "B", 3: "#REF!", 4: "#REF!"}
    rows = [
        f"{save(f'{person}-{take}.png', person, take=take)},{subject},l,{take // 2}"
        for person, subject in people.items()
        for take in range(3 if person < 3 else 1)
    ]
    read("\n".join(["path,subject,eye,session", *rows]))
    for command in ("evaluate", "ageing"):
        figures = cli(command, "m.csv", "--out", command, "--json").row
        assert (figures["images"], figures["subjects"]) == (6, 2)
        assert "Left out: 2 images with no subject, since a spreadsheet wrote '#REF!'" in figures["notes"][0]


@pytest.mark.parametrize("header", ["Consent", "consent_given", "Informed consent?", "Consented", "Consent (Y/N)"])
def test_a_plain_consent_column_is_passed_on_as_written(header):
    text = f"path,subject,{header},Consent note,Date of consent\na,1,não,by phone,2024-03-05\nb,2\n,,FALSE"
    assert [
        (one.consent, one.refusal, one.consent_note, one.consent_date) for one in read(text, for_enrolment=True)
    ] == [
        ("não", None, "by phone", "2024-03-05"),
        ("", None, "", ""),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Consent refused",
        "No consent",
        "Consent (refused)",
        "Consent ✗",
        "Opt-out",
        "Withdrawn",
        "Date (withdrawn)",
        "Consent given",
        "Einwilligung",
        "Consentimiento",
        "Hozzájárulás",
        "Согласие",
        "同意",
        "동의",
        "सहमति",
        "Onay",
    ],
)
def test_any_other_column_about_consent_stops_enrolment_until_it_is_settled(header):
    text = f"path,subject,Consent,{header}\na,1,yes,x"
    assert read(text)[0].subject == "1"
    with pytest.raises(InputError, match=f"{re.escape(header)}.*consent=.*refusal=.*ignore="):
        read(text, for_enrolment=True)
    for columns, cells in (
        ([f"refusal={header}"], ("yes", "x")),
        ([f"ignore={header}"], ("yes", None)),
        ([f"consent={header}", "ignore=consent"], ("x", None)),
    ):
        (entry,) = read(text, columns=columns, for_enrolment=True)
        assert (entry.consent, entry.refusal, entry.date) == (*cells, "")


def test_a_consent_date_alone_may_be_the_record_of_consent():
    text = "path,subject,Consent date\na,1,2024-03-05"
    with pytest.raises(InputError, match="'Consent date' may be about consent"):
        read(text, for_enrolment=True)
    (entry,) = read(text, columns=["consent="], for_enrolment=True)
    assert (entry.consent, entry.consent_date) == (None, "2024-03-05")


def test_a_second_header_cannot_change_what_a_column_means():
    with pytest.raises(InputError, match=r"line 3: .*'Consent refused'"):
        read("path,subject,Consent\na,1,yes\npath,subject,Consent refused\nb,2,yes", for_enrolment=True)
    with pytest.raises(InputError, match="line 3: a second header"):
        read("path,subject,name\na,1,x\npath,name,subject\nb,y,2")


def test_columns_can_be_stated_and_the_rest_are_reported():
    columns = ["path=bild", "subject=Nr.", "eye=", "ignore=Alter"]
    listing = read("Titel\nBild;Nr.;Side;Alter;Photo name\na.png;007;north;9;x", columns=columns, for_enrolment=True)
    assert [(entry.name, entry.subject, entry.eye) for entry in listing] == [("a.png", "007", "unknown")]
    assert listing.notes == ["Columns that were not used: 'Side', 'Photo name'."]


@pytest.mark.parametrize(
    ("columns", "layout", "cause"),
    [
        (["who=ID"], "", "one of path, subject"),
        (["subject"], "", "FIELD=HEADER"),
        (["subject=Nr"], "", "the columns are 'path', 'ID'"),
        (["eye=a", "eye=b"], "", "both 'a' and 'b'"),
        (["consent=ID", "refusal=ID"], "", "two meanings"),
        ([], "person/eye", "choose from subject"),
        ([], "subject/eye", "is for a folder"),
        ([], "skip/eye", "must be the subject"),
    ],
)
def test_a_wrong_mapping_says_what_there_is(columns, layout, cause):
    read("path,ID\na,1")
    with pytest.raises(InputError, match=cause):
        read_manifest(Path("m.csv"), Labelling.parse(columns, layout))


def workbook(**sheets):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, form = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(number, column, value)
                written.number_format = form or written.number_format
    book.save("m.xlsx")
    return Path("m.xlsx")


@pytest.mark.parametrize(
    ("cell", "subject"),
    [
        ("007", "007"),
        (7, "7"),
        ((7, "000"), "007"),
        ((1234, "000"), "1234"),
        ((7, '"P0"\\-00'), "P0-07"),
        ((1.1, "0.00"), "1.10"),
        (123456789012, "123456789012"),
        (1234567890123456789, ""),
        ("#REF!", ""),
        (date(2024, 1, 2), ""),
    ],
)
def test_a_workbook_gives_ids_as_its_author_saw_them(cell, subject):
    rows = [["Study"], [], ["File", "Subject", "Date", "Consent"], ["a.png", cell, date(2024, 3, 5), True, "aside"]]
    (entry,) = listing = read_manifest(workbook(Help=[["Image"], ["is the file"]], List=rows))
    assert (entry.subject, bool(entry.problem), entry.date, entry.consent) == (
        subject,
        not subject,
        "2024-03-05",
        "TRUE",
    )
    assert listing.unused_sheets == ["Help"]


def test_one_of_several_sheets_must_be_chosen():
    path = workbook(Old=[["path", "subject"], ["a", 1]], New=[["path", "subject"], ["a", 2]])
    with pytest.raises(InputError, match="both 'New' and 'Old' list images"):
        read_manifest(path)
    assert read_manifest(path, Labelling.parse(["sheet=Old"]))[0].subject == "1"


def test_workbooks_that_cannot_be_read(monkeypatch):
    path = workbook(List=[["path", "subject"], ["a", "=1+1"]])
    with pytest.raises(InputError, match="formula in B2 has no saved result"):
        read_manifest(path)
    for limit, cause in (("MAX_CELLS", "over 3 cells"), ("MAX_UNPACKED_BYTES", "unpacks to over")):
        monkeypatch.setattr(workbooks, limit, 3)
        with pytest.raises(InputError, match=cause):
            read_manifest(path)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(InputError, match=r"m\.xlsx: .*damaged"):
        read_manifest(path)


@given(
    st.lists(st.dates(date(1990, 1, 1), TODAY), min_size=1, max_size=4),
    st.sampled_from(["%d %m %y", "%m %d %y", "%y %m %d", "%d %m %Y", "%m %d %Y", "%Y %m %d"]),
    st.sampled_from(["", " ", "-", "/"]),
)
def test_dates_are_right_or_ambiguous(days, form, separator):
    try:
        outcome = parse_dates([day.strftime(form.replace(" ", separator)) for day in days], TODAY)
    except InputError as error:
        outcome = str(error)
    assert outcome == days or "ambiguous" in outcome
