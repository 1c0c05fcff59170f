import itertools
import random
import shutil
from contextlib import ExitStack
from datetime import date, timedelta

import pytest

from irisdesk import Consent, ConsentMethod, Gallery, IrisdeskError
from irisdesk.enrolment import Intent
from irisdesk.gallery.maintenance import receiving
from irisdesk.storage.cipher import connect, random_key
from tests.service.test_version_1 import PASSPHRASE
from tests.support.eyes import LEFT, RIGHT, random_template, small
from tests.support.galleries import VERBAL, actions, copy_stored, file_of, frame_counts, record, submit
from tests.support.pages import in_clear
from tests.support.stations import BUNDLE_KEY, cases_of, enrol, exchange, new_station, outcomes, people_of, sent, who


@pytest.fixture
def stations():
    with ExitStack() as closer:
        yield (closer.enter_context(new_station(f"s{number}")) for number in itertools.count())


def only_case(gallery, kind):
    (case,) = gallery.cases.open()
    assert case.kind == kind
    return case


def test_a_person_arrives_whole(stations):
    a, b = next(stations), next(stations)
    consent = Consent(True, ConsentMethod.GUARDIAN, "2026-03-01", "form 12", "v1")
    submit(a, "007", (LEFT, small(1)), name="Ñ", consent=consent, missing={RIGHT: "patched"})
    a.people.set_fields("007", {"Village": "North"})
    a.add_templates([("bare", LEFT, random_template(1))])
    assert who(a, 1) == "007"
    assert outcomes(b, sent(a)) == {"007": "added", "bare": "added"}
    assert people_of(b) == people_of(a)
    assert b.people.eyes("007")[0].history == a.people.eyes("007")[0].history != ()
    assert b.log.entries()[:-2] == a.log.entries()[:-1]
    assert (who(b, 1), b.identify(random_template(1)).subject, b.upkeep.check()) == ("007", "bare", [])


def test_receiving_again_or_an_older_bundle_changes_nothing(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1, name="old")
    old = sent(a)
    a.people.rename("A", "new")
    submit(a, "A", (LEFT, small(1, take=1)), consent=VERBAL, intent=Intent.REPLACE)
    new = sent(a)
    assert outcomes(b, new) == {"A": "added"}
    before = people_of(b), b.log.entries()
    assert outcomes(b, new) == outcomes(b, old) == {"A": "unchanged"}
    assert (people_of(b), b.log.entries()) == before
    assert people_of(b) == people_of(a)
    assert not b.cases.open()


def test_an_erasure_travels_and_no_old_bundle_undoes_it(stations):
    a, b, c = itertools.islice(stations, 3)
    enrol(a, "A", 1, name="Findable name", consent="findable note")
    old = sent(a)
    outcomes(b, old)
    record(b.recordings.start(), (small(1, take=2), ""), (small(2), ""))
    a.people.erase("A")
    assert outcomes(b, new := sent(a)) == outcomes(c, new) == {"A": "erased"}
    for gallery in (a, b, c):
        assert outcomes(gallery, old) == {"A": "erased"}
        assert b"indable" not in in_clear(gallery.path, gallery.passphrase)
        assert gallery.enroll("A", LEFT, small(1)).reason_code == "erased"
    assert frame_counts(b) == [1]
    enrol(b, "A", 1, take=1, consented_anew=True)
    exchange(a, b, c)
    outcomes(c, old)
    assert [(who(one, 1), one.cases.open()) for one in (a, b, c)] == [("A", [])] * 3


def test_one_person_under_one_id_at_two_stations_is_one_record(stations):
    a, b = next(stations), next(stations)
    enrol(a, "a1", 1)
    enrol(b, "a1", 1, take=1)
    enrol(b, "a1", 1, RIGHT)
    assert outcomes(a, sent(b)) == {"a1": "updated"}
    exchange(a, b)
    assert people_of(a) == people_of(b)
    assert (len(a.images.of("a1")), a.cases.open(), who(a, 1, RIGHT)) == (3, [], "a1")


def test_one_person_under_two_ids_is_held_until_merged(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1, name="Kept")
    assert submit(b, "B", (RIGHT, small(1, take=1)), (LEFT, small(1, RIGHT)), name="Other").to_store  # sides swapped
    b.people.set_fields("B", {"Village": "North"})
    assert outcomes(a, old := sent(b)) == {"B": "conflict"}
    assert (who(a, 1), a.identify(small(1, RIGHT, 2).template).outcome) == (None, "held_for_review")
    with pytest.raises(IrisdeskError, match="held for review"):
        a.verify(small(1, RIGHT, 2).template, "B")
    evidence = a.cases.evidence(case := only_case(a, "duplicate"))
    assert [pair.comparison.match for pair in evidence.pairs] == [True, False]
    a.cases.merge(case, "A", "same passport")
    assert outcomes(a, old) == {"B": "unchanged"}
    exchange(a, b)
    for gallery in (a, b):
        assert [(one.id, one.name, one.eyes) for one in gallery.people] == [("A", "Kept", (LEFT, RIGHT))]
        assert (gallery.people.fields("A"), gallery.cases.open()) == ({"Village": "North"}, [])
        assert gallery.verify(small(1, RIGHT, 2).template, "A", RIGHT).match
    b.people.erase("A")
    assert outcomes(a, sent(b)) == {"A": "erased"}
    assert (outcomes(a, old), len(a.people)) == ({"B": "erased"}, 0)


def test_two_people_under_one_id_are_never_taken_for_each_other(stations):
    a, b, hub = itertools.islice(stations, 3)
    enrol(a, "7", 1)
    enrol(b, "7", 2, RIGHT)  # no side in common, so nothing can show that they are one
    from_a, from_b = sent(a), sent(b)
    assert outcomes(a, from_b) == {"7": "conflict"}
    assert (who(a, 1), who(a, 2, RIGHT), a.people.get("7").eyes) == ("7", None, (LEFT,))
    assert [outcomes(hub, from_a), outcomes(hub, from_b)] == [{"7": "added"}, {"7": "conflict"}]
    assert hub.enroll("7", LEFT, small(3)).reason_code == "held"
    with pytest.raises(IrisdeskError, match="held for review"):
        hub.people.erase("7")
    case = only_case(a, "shared_id")
    assert (case.subjects, cases_of(hub)) == (["7", "7"], cases_of(a))
    with pytest.raises(IrisdeskError, match="not settled"):
        a.cases.dismiss(case, "no")
    a.cases.correct(case, case.people[1].id, "mistyped", new_id="8")
    exchange(a, b, hub)
    assert [(who(one, 1), who(one, 2, RIGHT), one.cases.open()) for one in (a, b, hub)] == [("7", "8", [])] * 3


def test_any_order_gives_the_same_gallery(stations):
    a, b, c = itertools.islice(stations, 3)
    enrol(a, "1", 1), enrol(b, "1", 2), enrol(c, "2", 1, take=1), enrol(c, "3", 3), enrol(a, "3", 3, take=1)
    bundles = [sent(a), sent(b), sent(c)]
    c.people.erase("2")
    bundles.append(sent(c))
    results = []
    for order in random.Random(0).sample(list(itertools.permutations(bundles)), 5):
        hub = next(stations)
        for bundle in order:
            outcomes(hub, bundle)
        results.append(([(one.id, one.held) for one in hub.people], people_of(hub), cases_of(hub)))
    assert all(result == results[0] for result in results)
    assert [kind for _, kind, _ in results[0][2]] == ["shared_id"]


def test_an_id_erased_elsewhere_is_neither_erased_nor_let_back_on_a_guess(stations):
    a, b = next(stations), next(stations)
    enrol(a, "7", 1), enrol(b, "7", 2)
    a.people.erase("7")
    assert outcomes(a, sent(b)) == {"7": "conflict"} == outcomes(b, sent(a))
    assert (who(a, 2), a.people.find("7"), who(b, 2)) == (None, None, "7")
    b.cases.dismiss(only_case(b, "erased_id"), "another person")
    exchange(b, a)
    assert (who(a, 2), a.cases.open()) == ("7", [])


def test_different_eyes_added_at_two_stations_are_held_until_split(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1)
    exchange(a, b)
    enrol(a, "A", 1, RIGHT), enrol(b, "A", 2, RIGHT)
    exchange(a, b)
    assert (who(a, 1), who(b, 2, RIGHT), cases_of(a)) == (None, None, cases_of(b))
    eyes = a.cases.evidence(case := only_case(a, "mixed_eyes")).eyes
    (stranger,) = [eye.number for eye in eyes if eye.operator == b.operator]
    a.cases.split(case, "A", [stranger], "B", "wrong person at the camera")
    exchange(a, b)
    assert [(who(one, 1, RIGHT), who(one, 2, RIGHT), one.cases.open()) for one in (a, b)] == [("A", "B", [])] * 2
    assert b.people.get("B").consent.given is None


def test_two_names_typed_apart_are_both_kept_until_one_is_chosen(stations):
    a = next(stations)
    enrol(a, "A", 1, name="First")
    shutil.copy(a.path, "copy.irisdb")  # as a second station is often set up
    with Gallery.open("copy.irisdb", a.passphrase) as b:
        a.people.rename("A", "Second")
        exchange(a, b)
        assert (b.people.get("A").name, b.cases.open(), a.cases.open()) == ("Second", [], [])
        a.people.rename("A", "One"), b.people.rename("A", "Two")
        exchange(a, b)
        case = only_case(a, "details_differ")
        assert a.cases.evidence(case).disputed == {"name": ["One", "Two"]}
        a.cases.correct(case, "A", "asked them", name="One")
        exchange(a, b)
        assert (b.people.get("A").name, b.cases.open()) == ("One", [])


@pytest.mark.parametrize("by_case", [True, False])
def test_erasing_a_duplicate_leaves_the_remaining_persons_frames(stations, by_case):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1), enrol(b, "B", 1, take=1)
    frames = [(small(1, take=2), label) for label in ("A", "B", "")]
    record(a.recordings.start(), *frames), record(b.recordings.start(), *frames)
    exchange(a, b)
    a.cases.erase(only_case(a, "duplicate"), "B", "enrolled twice") if by_case else a.people.erase("B")
    exchange(a, b)
    if not by_case:  # it may have been a withdrawal
        assert (who(a, 1), who(b, 1), cases_of(a)) == ("A", None, cases_of(b))
        a.cases.dismiss(only_case(a, "erased_eyes"), "only the duplicate went")
        exchange(a, b)
    assert [(frame_counts(one), who(one, 1), one.cases.open()) for one in (a, b)] == [([3], "A", [])] * 2
    assert b.enroll("B", LEFT, small(2)).enrolled == by_case  # the ID may be that of someone who is still to come
    a.people.erase("A")
    assert frame_counts(a) == [0]


@pytest.mark.parametrize("eraser_knew", [True, False])
def test_a_withdrawal_under_one_of_two_ids_does_not_release_the_other(stations, eraser_knew):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1), enrol(b, "B", 1, take=1)
    exchange(a, b) if eraser_knew else outcomes(b, sent(a))
    a.people.erase("A")
    exchange(a, b)
    assert (who(a, 1), cases_of(a)) == (None, cases_of(b))
    b.cases.erase(only_case(b, "erased_eyes"), "B", "withdrew")
    exchange(b, a)
    assert (len(a.people), a.cases.open()) == (0, [])


def test_a_wrong_merge_can_be_asked_about_and_split(stations):
    a = next(stations)
    enrol(a, "A", 1), enrol(a, "B", 2, RIGHT)
    a.cases.merge(a.cases.ask(["A", "B"]), "A", "thought so")
    assert who(a, 2, RIGHT) == "A"
    a.cases.split(a.cases.ask(["A"]), "A", [1], "B", "was wrong")
    assert (who(a, 1), who(a, 2, RIGHT), a.cases.open()) == ("A", "B", [])


def test_a_dismissed_duplicate_stays_dismissed_everywhere(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1), enrol(b, "B", 1, take=1)
    exchange(a, b)
    a.cases.dismiss(case := only_case(a, "duplicate"), "checked")
    with pytest.raises(IrisdeskError, match="decided already"):
        a.cases.merge(case, "A", "late")
    a.people.set_fields("B", {"seen": "again"})
    exchange(a, b)
    assert (b.cases.report(["A", "B"]), b.cases.open(), b.people.get("A").held) == (False, [], False)
    assert [one.notes for one in b.log.entries() if one.action == "case_decided"] == [{"reason": "checked"}]


def test_a_corrected_id_takes_its_notes_and_frames_and_stays_erased_after_a_restore(stations):
    a = next(stations)
    enrol(a, "O07", 1, consent="findable note")
    record(a.recordings.start(), (small(2), "O07"))  # only the label ties this frame to them
    a.upkeep.backup("backup")
    a.people.correct_id("O07", "007")
    enrol(a, "O07", 3)
    with pytest.raises(IrisdeskError, match="taken"):
        a.people.correct_id("O07", "007")
    a.people.erase("007")
    assert frame_counts(a) == [0]
    assert a.upkeep.restore("backup", discard_newer=True).still_erased == ("O07",)
    assert (len(a.people), b"findable" in in_clear(a.path, a.passphrase)) == (0, False)


def test_a_damaged_or_altered_bundle_changes_nothing(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1, name="Findable")
    whole = (bundle := sent(a)).read_bytes()
    assert b"Findable" not in whole
    before, rng = b.path.read_bytes(), random.Random(1)
    flipped = (
        whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in (0, 9, *rng.sample(range(len(whole)), 6))
    )
    for broken in (b"", whole[:-1], whole[:-16384], whole + b"x", whole + whole[-16384:], *flipped):
        bundle.write_bytes(broken)
        with pytest.raises(IrisdeskError, match=bundle.name):
            outcomes(b, bundle)
    bundle.write_bytes(whole)
    with pytest.raises(IrisdeskError, match="wrong passphrase"):
        b.bundles.receive(bundle, random_key())
    connect(bundle, BUNDLE_KEY).executescript("DROP TRIGGER log_is_never_edited; UPDATE log SET operator = 'x'")
    with pytest.raises(IrisdeskError, match="log was altered"):
        outcomes(b, bundle)
    assert b.path.read_bytes() == before


def test_a_bundle_holds_no_key_or_account(stations):
    a = next(stations)
    a.accounts.add("sam", "operator", "long enough")
    ((key,),), ((lock,),) = (
        file_of(a).query(sql) for sql in ("SELECT key FROM recording_keys", "SELECT lock FROM accounts")
    )
    pages = in_clear(sent(a), BUNDLE_KEY)
    assert key.encode() not in pages
    assert lock.encode() not in pages


def test_an_interrupted_merge_leaves_whole_people_and_is_finished_by_another(stations, monkeypatch):
    a, b = next(stations), next(stations)
    for person in (1, 2, 3):
        enrol(a, f"P{person}", person, consent="noted")
    bundle, calls, settle = sent(a), itertools.count(), receiving.settle
    with monkeypatch.context() as patch:
        patch.setattr(receiving, "_PEOPLE_A_COMMIT", 2)
        patch.setattr(receiving, "settle", lambda *args, **named: (settle(*args, **named), 1 / (2 - next(calls)))[0])
        with pytest.raises(ZeroDivisionError):
            outcomes(b, bundle)
    assert (people_of(b), b.upkeep.check()) == (people_of(a)[:2], [])
    assert outcomes(b, bundle) == {"P1": "unchanged", "P2": "unchanged", "P3": "added"}
    assert b.log.entries()[:-2] == a.log.entries()[:-1]


def test_a_bundle_since_a_day_leaves_out_people_without_news_but_no_erasure(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1), enrol(a, "B", 2)
    a.people.erase("B")
    assert outcomes(b, sent(a, since=date.today() + timedelta(1))) == {"B": "erased"}
    assert outcomes(b, sent(a, since=date.today())) == {"A": "added"}


def test_a_station_whose_log_was_chained_anew_is_noticed_by_the_next(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1)
    outcomes(b, sent(a))
    with file_of(a).writing() as db:
        db.execute("DROP TRIGGER log_is_never_cut")
        db.execute("DELETE FROM log")
        db.execute("UPDATE log_seal SET seal = x''")
    assert a.upkeep.check() == []
    outcomes(b, sent(a))
    assert only_case(b, "log_differs").facts == {"station": a.site.station_name}
    assert "enrol" in actions(b)


def test_the_commands_merge_and_decide(cli, save, monkeypatch, tmp_path):
    monkeypatch.setenv("IRISDESK_PASSPHRASE", random_key())
    monkeypatch.setenv("IRISDESK_BUNDLE_PASSPHRASE", BUNDLE_KEY)
    for take, name in enumerate("AB"):
        cli("enroll", save(f"{name}.png", 1, take=take), "--subject", name, "--eye", "left", "--gallery", name)
        assert cli("gallery", "send", f"{name}.bundle", "--gallery", name).status == 0
    hub = "--gallery", "hub", "--json"
    assert cli("gallery", "receive", "A.png", *hub).is_one_line_fault("A.png", "not an irisdesk bundle")
    assert not (tmp_path / "hub").exists()
    assert cli("gallery", "receive", "A.bundle", *hub).row == {"subject": "A", "outcome": "added"}
    assert cli("gallery", "receive", "B.bundle", *hub).row == {"subject": "B", "outcome": "conflict"}
    case = cli("gallery", "review", *hub).row
    assert (case["kind"], case["subjects"]) == ("duplicate", ["A", "B"])
    assert cli("gallery", "review", "show", case["id"], *hub).row["pairs"][0]["match"]
    assert "distance" in cli("gallery", "review", "show", case["id"], *hub[:2]).out
    assert cli("gallery", "review", "merge", case["id"], "B", "--reason", "same", *hub).row["still_open"] == 0
    assert cli("identify", "A.png", *hub).row["subject"] == "B"


def test_a_duplicates_frames_stay_at_a_station_that_first_hears_of_the_other_record_with_the_erasure(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1), enrol(b, "B", 1, take=1)
    record(b.recordings.start(), (small(1, take=2), "B"))
    outcomes(a, sent(b))
    a.cases.erase(only_case(a, "duplicate"), "B", "twice")
    assert outcomes(b, sent(a, since=date.today() + timedelta(1))) == {"A": "added", "B": "erased"}
    assert (frame_counts(b), who(b, 1), b.cases.open()) == ([1], "A", [])


def test_a_withdrawal_is_not_lost_in_another_stations_erasure_of_the_same_record_as_a_duplicate(stations):
    a, b = next(stations), next(stations)
    enrol(a, "A", 1), enrol(b, "B", 1, take=1)
    outcomes(a, sent(b))
    a.cases.erase(only_case(a, "duplicate"), "B", "twice"), b.people.erase("B")
    exchange(a, b), exchange(a, b)
    assert only_case(a, "erased_eyes").id == only_case(b, "erased_eyes").id


def test_an_erasure_reaches_frames_of_someone_never_stored_and_an_id_that_was_corrected(stations):
    a, b = next(stations), next(stations)
    record(b.recordings.start(), (small(2), "X"))
    enrol(a, "D", 1)
    exchange(a, b)
    b.people.correct_id("D", "B"), enrol(a, "X", 2), a.people.erase("X"), a.people.erase("D")
    exchange(a, b)
    assert frame_counts(b) == [0]
    assert [one.enroll("B", LEFT, small(1)).reason_code for one in (a, b)] == ["erased", "erased"]


def test_new_consent_is_not_merged_into_a_record_that_may_yet_be_erased(stations):
    a, b, c = itertools.islice(stations, 3)
    enrol(a, "X", 1), enrol(b, "X", 1, take=1)
    outcomes(c, sent(a)), outcomes(c, sent(b))
    a.people.erase("X"), enrol(a, "X", 1, take=3, consented_anew=True)
    outcomes(b, sent(a)), outcomes(b, sent(c))
    assert [image.digest for image in b.images.of()] == [small(1, take=3).digest]


def test_a_restore_brings_back_nobody_who_was_split_off_or_given_up_and_then_erased(stations):
    a = next(stations)
    enrol(a, "P", 1), enrol(a, "P", 2, RIGHT)
    a.upkeep.backup("backup")
    a.cases.split(a.cases.ask(["P"]), "P", [1], "Q", "this is findable Quin")
    a.people.erase("Q"), enrol(a, "X", 3)
    old = sent(a)
    assert b"findable" not in in_clear(old, BUNDLE_KEY)
    a.upkeep.restore("backup", discard_newer=True)
    a.people.erase("X")
    assert (who(a, 1), who(a, 2, RIGHT), outcomes(a, old)["X"]) == ("P", None, "erased")


def test_a_merge_keeps_the_consent_that_was_given(stations):
    a = next(stations)
    enrol(a, "A", 1, consent=Consent(note="only a note")), enrol(a, "B", 1, RIGHT)
    a.cases.merge(a.cases.ask(["A", "B"]), "A", "one person")
    assert a.people.get("A").consent.given


@pytest.mark.real_keys
def test_a_released_gallery_and_its_backup_agree_on_who_was_erased():
    copy_stored("1-history")
    with Gallery.open("people.irisdb", PASSPHRASE) as now, Gallery.open("backup.irisdb", PASSPHRASE) as earlier:
        assert outcomes(now, sent(earlier))["Gone"] == outcomes(earlier, sent(now))["Gone"] == "erased"
        assert earlier.people.find("Gone") is None
        outcomes(now, sent(earlier))
        with new_station("other") as other:
            enrol(other, "Gone", 9)
            outcomes(now, sent(other))
        (case,) = [case for case in now.cases.open() if case.kind == "erased_id"]
        now.cases.dismiss(case, "another person")
        assert who(now, 9) == "Gone"
