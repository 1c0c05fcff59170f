"""Reading people and the log a page at a time."""

from itertools import product

from irisdesk.gallery import Action, history
from irisdesk.gallery.history import LogFilter
from irisdesk.gallery.listing import Listing, Only, Order
from tests.support.eyes import LEFT, RIGHT, random_template, seen
from tests.support.galleries import VERBAL, submit


def listed(gallery, listing, size=2):
    people = []
    while page := gallery.people.listed(listing, people[-1] if people else None, size):
        people += page
    return [person.id for person in people]


def test_pages_hold_everyone_once_in_every_order(gallery):
    gallery.add_templates(
        [(subject, LEFT, random_template(0)) for subject in "aBcDe"] + [("c", RIGHT, random_template(1))]
    )
    for subject, name in zip("aBcD", ("zed", "Ann", "ann", "Bo"), strict=True):
        gallery.people.rename(subject, name)
    expected = dict.fromkeys(Order, "aBcDe") | {Order.NAME: "eBcDa", Order.EYES: "aBDec"}
    for order, descending in product(Order, (False, True)):
        found = "".join(listed(gallery, Listing(order=order, descending=descending)))
        assert found == expected[order][:: -1 if descending else 1]


def test_filters_and_an_override_on_both_records(gallery):
    submit(gallery, "A", (LEFT, seen()), consent=VERBAL, missing={RIGHT: "patch"})
    objection = submit(gallery, "B", (LEFT, seen(take=1))).objection
    submit(gallery, "B", (LEFT, seen(take=1)), overruled={objection.key: "twins"})
    assert gallery.enroll("C", LEFT, seen(2, radius=40), consent=True, exception="cannot come closer").enrolled
    gallery.people.set_fields("A", {"Village": "Öst", "Note": "b*"})
    gallery.people.correct_id("B", "B2")

    assert {only: listed(gallery, Listing(only=only)) for only in Only} == {
        Only.EVERYONE: ["A", "B2", "C"],
        Only.HELD: [],
        Only.POOR_IMAGE: ["C"],
        Only.MISSING_EYE: ["A"],
        Only.OVERRIDE: ["A", "B2"],
        Only.NO_CONSENT: ["B2"],
    }
    searches = Listing("öS"), Listing("b"), Listing("*"), Listing("b", "Village"), Listing("", "Village")
    assert [listed(gallery, one) for one in searches] == [["A"], ["A", "B2"], ["A"], [], ["A"]]
    for subject, other in (("A", "B2"), ("b2", "A")):
        assert [one[3:] for one in gallery.people.overrides(subject)] == [(objection.code, other, "twins")]
    about_b = [entry.action for _, entry in gallery.history.since(LogFilter(person="b"))]
    assert about_b == [Action.ENROL, Action.OVERRIDE, Action.CORRECT_ID]


def test_the_log_is_filtered_and_paged_across_its_strides(gallery, monkeypatch):
    monkeypatch.setattr(history, "_STRIDE", 3)
    gallery.add_templates([("A", LEFT, random_template(0))])
    with gallery.transaction():
        for number in range(10):
            gallery.acting_as("odd" if number % 2 else "even").people.rename("A", str(number))
    wanted = LogFilter(operator="odd", actions=[Action.RENAME], subjects=["a"])
    assert [place for place, _ in gallery.history.since(wanted)] == [3, 5, 7, 9, 11]
    assert [place for place, _ in gallery.history.latest(wanted, 3)] == [11, 9, 7]
    assert [place for place, _ in gallery.history.latest(wanted, 3, before=7)] == [5, 3]
    assert gallery.history.latest(LogFilter(station="elsewhere"), 3) == []
    assert gallery.history.stations_and_operators()[1] == sorted(["even", "odd", gallery.operator])
