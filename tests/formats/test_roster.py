import csv
import io
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from irisdesk.core.errors import InputError
from irisdesk.core.subjects import tidy
from irisdesk.formats.labelling import Labelling
from irisdesk.formats.roster import read_roster, read_titles


def read(text, *columns):
    Path("list.csv").write_text(text, "utf-8")
    return read_roster(Path("list.csv"), Labelling.parse(columns))


def people(listed):
    return [(row.subject, row.name, row.fields) for row in listed.rows if not row.fault]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("ID,Name,Role\n007,Zoë Adé,Volunteer", ()),
        ("\ufeffOur list;;\n\nParticipant No.;FULL NAME;Role;\r\n007; Zoë  Adé ;Volunteer;\r\n;;;\r\n", ()),
        ("Site ID,12,\nID,Name,Role\n007,Zoë Adé,Volunteer\nID,Name,Role\n007,Zoë Adé,Volunteer\nTotal,,1", ()),
        (",Role,Name,Student ID\n0,Volunteer,Zoë Adé,007", ()),
        ("Nr\tWer\tRole\tPay\n007\tZoë Adé\tVolunteer\t9", ("subject=Nr", "name=wer", "ignore=Pay")),
    ],
)
def test_a_list_is_read_as_people_save_it(text, columns):
    assert people(read(text, *columns)) == [("007", "Zoë Adé", {"Role": "Volunteer"})]


def test_no_column_is_lost_and_none_means_anything():
    listed = read("id,First name,Surname,Date,Date,,Consent\n1,A,B,x,y,z,no")
    fields = {"First name": "A", "Surname": "B", "Date": "x", "Date (column 5)": "y", "column 6": "z", "Consent": "no"}
    assert (people(listed), [one.code for one in listed.remarks]) == ([("1", "A B", fields)], ["consent_columns"])


def test_rows_that_cannot_be_trusted_are_named():
    rows = [
        "ID,Name,Card",
        "1.23457E+11,A",
        ",B",
        "a1,C",
        "A1,D",
        "x\u200by,E",
        f"5,{'n' * 201}",
        "5,F",
        "7,G,4E+12",
        "07",
    ]
    listed = read("\n".join(rows))
    faults = [(row.line, row.fault.code) for row in listed.rows if row.fault]
    assert faults == [(2, "mangled_id"), (3, "no_id"), (4, "listed_twice"), (6, "hidden_in_id"), (7, "listed_twice")]
    assert [one.code for one in listed.remarks] == ["zeros", "mangled_fields"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nr,Name,Role\n1,A,Volunteer\n2,B,Cook", "'Nr', 'Name', 'Role', give --column subject=HEADER"),
        ("Household ID,Name\n1,A\n1,B", "different people share a 'Household ID'"),
        ("Household ID,Member ID\n1,2", "two columns could be the subject"),
        ("ID,Name\n1,Two, Person", "line 2: more cells"),
        ("ID,Name\n1,A\nName,ID\nB,2", "line 3: a second header"),
        ("ID,Name\n", "lists nobody"),
    ],
)
def test_an_unclear_list_is_refused(text, cause):
    with pytest.raises(InputError, match=f"^list.csv: .*{cause}"):
        read(text)


def test_a_workbook_is_read_as_its_author_saw_it():
    book = Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("People")
    for row in (["ID", "Name", "Born"], [7, "A", date(1990, 3, 25)], [date(2024, 3, 1), "B"], [10**16, "C"]):
        sheet.append(row)
    sheet["A2"].number_format = "000"
    book.save("list.xlsx")
    listed = read_roster(Path("list.xlsx"))
    assert people(listed) == [("007", "A", {"Born": "1990-03-25"})]
    assert [row.fault.code for row in listed.rows[1:]] == ["mangled_id"] * 2
    assert read_titles(Path("list.xlsx")) == (["ID", "Name", "Born"], ["People", "Sheet"])


@given(st.lists(st.text('aZ é,;"\n=|', max_size=8), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_text_in_a_field_comes_back(values, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [("ID", "Name", "Note"), *((n, "x", v) for n, v in enumerate(values))]
    )
    assert [row.fields.get("Note", "") for row in read(text.getvalue()).rows] == list(map(tidy, values))
