import time
from pathlib import Path

import pytest

from irisdesk import Gallery, IrisdeskError
from irisdesk.core.errors import RoleError, SignInError
from irisdesk.enrolment import Intent, Refusal
from irisdesk.service import Right
from irisdesk.storage import keyslots
from irisdesk.storage.cipher import random_key
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, small
from tests.support.galleries import HERE, VERBAL, file_of, frame_counts, record_under_passphrase, submit
from tests.support.stations import BUNDLE_KEY, enrol, new_station

PASSWORD = "long enough"
ROLES = ("operator", "supervisor", "auditor")


@pytest.fixture
def site():
    with new_station("people") as gallery:
        enrol(gallery, "A", 1)
        for role in ROLES:
            gallery.accounts.add(role, role, PASSWORD)
        yield gallery


@pytest.mark.real_keys
def test_an_account_opens_the_gallery_without_learning_its_passphrase(gallery):
    record_under_passphrase(gallery, (small(1, take=1), "A"))
    enrol(gallery, "A", 1)
    gallery.accounts.add("Zoë", "supervisor", "pässword 1")
    slots = Path("people.irisdb.accounts")
    assert (slots.stat().st_mode & 0o077, b"argon2id" in slots.read_bytes()) == (0, True)
    with Gallery.sign_in(gallery.path, "ZOË", "pa\u0308ssword 1") as supervisor:
        assert (supervisor.operator, supervisor.role) == ("Zoë", "supervisor")
        assert PASSPHRASE not in file_of(supervisor).passphrase
        with pytest.raises(RoleError):
            _ = supervisor.passphrase
        supervisor.upkeep.backup("backup")
        assert supervisor.people.erase("A").operator == "Zoë"
        assert supervisor.as_owner(PASSPHRASE).role == "owner"
    assert frame_counts(gallery) == [0]
    Gallery.open("backup", PASSPHRASE).close()


def test_accounts_outlive_a_new_passphrase_and_a_lost_file_but_old_slots_do_not(site):
    slots = Path("people.irisdb.accounts")
    old = slots.read_bytes()
    site.upkeep.change_passphrase(new := random_key())
    Gallery.sign_in(site.path, "operator", PASSWORD).close()
    for broken, cause in ((old, "another key"), (b"{", "damaged"), (None, "no accounts")):
        slots.write_bytes(broken) if broken else slots.unlink()
        with pytest.raises(IrisdeskError, match=cause):
            Gallery.sign_in(site.path, "operator", PASSWORD)
        Gallery.open(site.path, new).close()
        Gallery.sign_in(site.path, "operator", PASSWORD).close()


def test_a_removed_account_stops_at_once_also_with_a_copy_of_its_slot(site):
    slots, operator = Path("people.irisdb.accounts"), site.signed_in("operator", PASSWORD)
    old = slots.read_bytes()
    site.accounts.remove("OPERATOR")
    with pytest.raises(RoleError, match="removed"):
        operator.enroll("B", LEFT, small(2))
    slots.write_bytes(old)
    with pytest.raises(SignInError):
        Gallery.sign_in(site.path, "operator", PASSWORD)


def test_guesses_are_slowed_and_logged(site, monkeypatch):
    now = time.time()
    monkeypatch.setattr(keyslots.time, "time", lambda: now)
    for _ in range(keyslots.FREE_GUESSES):
        with pytest.raises(SignInError, match="wrong name or password"):
            site.signed_in("operator", "wrong")
    with pytest.raises(SignInError, match="try again in 5 s"):
        Gallery.sign_in(site.path, "operator", PASSWORD)
    site.signed_in("auditor", PASSWORD)
    now -= 3600  # a clock that is set back locks nobody out for longer
    site.signed_in("operator", PASSWORD)
    assert [(one.operator, one.facts) for one in site.log.entries() if one.action == "sign_in_failed"] == [
        ("operator", {"guesses": keyslots.FREE_GUESSES})
    ]


def test_nobody_is_logged_under_anothers_account(site):
    for impostor in (site, site.signed_in("operator", PASSWORD)):
        with pytest.raises(RoleError):
            impostor.acting_as("Supervisor")


def test_passing_a_duplicate_needs_a_supervisor_and_names_both(site):
    operator = site.signed_in("operator", PASSWORD)
    again = {"consent": VERBAL, "overruled": {(Refusal.DUPLICATE, "A"): "twins"}}
    with pytest.raises(RoleError, match="duplicate"):
        submit(operator, "B", (LEFT, small(1, take=1)), **again)
    with pytest.raises(RoleError):
        operator.approved_by(operator)
    approved = operator.approved_by(site.signed_in("supervisor", PASSWORD))
    assert not submit(approved, "B", (LEFT, small(1, take=1)), **again).objection
    entry = site.log.entries()[-1]
    assert (entry.operator, entry.facts["approved_by"], approved.may(Right.ERASE)) == ("operator", "supervisor", False)
    assert [(case.kind, case.subjects) for case in site.cases.open()] == [("duplicate", ["A", "B"])]


def test_an_operator_neither_renames_by_enrolling_again_nor_adds_an_eye_that_is_missing(site):
    operator = site.signed_in("operator", PASSWORD)
    submit(operator, "B", (LEFT, small(2)), name="Right", missing={RIGHT: "lost"})
    with pytest.raises(RoleError):
        submit(operator, "B", (LEFT, small(2, take=1)), name="Wrong", consent=VERBAL, intent=Intent.REPLACE)
    with pytest.raises(RoleError):
        operator.enroll("B", RIGHT, small(3, RIGHT))
    assert operator.enroll("A", RIGHT, small(1, RIGHT)).enrolled


def test_an_operators_exception_is_saved_and_waits_for_approval(site):
    operator = site.signed_in("operator", PASSWORD)
    submit(site, "B", (LEFT, small(2)), missing={RIGHT: "patched"})
    submit(operator, "C", (LEFT, small(3)), missing={RIGHT: "patched"})
    (case,) = operator.cases.open()
    assert (case.subjects, case.facts["missing"]) == (["C"], ["right"])
    assert operator.identify(small(3, take=1).template).subject == "C"
    with pytest.raises(RoleError):
        operator.cases.dismiss(case, "mine")
    site.signed_in("supervisor", PASSWORD).cases.dismiss(case, "seen")
    assert not site.cases.open()


ENROL = ("enroll", "b.png", "--subject", "B", "--eye", "left", *HERE)
COMMANDS = {
    ENROL: "operator supervisor",
    ("identify", "a.png", *HERE): "operator supervisor",
    ("identify", "a.png", "--fmr", "0.01", *HERE): "supervisor",
    (*ENROL, "--policy", "iso"): "supervisor",
    (*ENROL, "--override", "trust me"): "supervisor",
    ("gallery", "list", *HERE): "operator supervisor auditor",
    ("gallery", "log", *HERE): "operator supervisor auditor",
    ("gallery", "check", *HERE): "operator supervisor auditor",
    ("gallery", "review", *HERE): "operator supervisor auditor",
    ("quality", "people.irisdb"): "operator supervisor auditor",
    ("segment", "people.irisdb", "--out", "pictures"): "supervisor",
    ("gallery", "export", "--out", "export", *HERE): "supervisor",
    ("gallery", "backup", "backup", *HERE): "supervisor",
    ("gallery", "restore", "backup", *HERE): "supervisor",
    ("gallery", "send", "bundle", *HERE): "supervisor",
    ("gallery", "receive", "bundle", *HERE): "supervisor",
    ("gallery", "rename", "A", "name", *HERE): "supervisor",
    ("gallery", "correct", "A", "C", *HERE): "supervisor",
    ("gallery", "erase", "C", *HERE): "supervisor",
    ("operators", "add", "new", *HERE): "supervisor",
    ("operators", "add", "boss", "--role", "supervisor", *HERE): "",
    ("gallery", "passphrase", *HERE): "",
}


def test_roles_hold_in_the_commands(site, cli, save, monkeypatch):
    """The passphrase is set too, and must not stand in for the account."""
    save("a.png", small(1, take=1).image), save("b.png", small(2).image)
    secrets = {"PASSPHRASE": site.passphrase, "NEW_PASSPHRASE": PASSWORD, "BUNDLE_PASSPHRASE": BUNDLE_KEY}
    for name, secret in {**secrets, "PASSWORD": PASSWORD, "NEW_PASSWORD": PASSWORD}.items():
        monkeypatch.setenv(f"IRISDESK_{name}", secret)
    for command, allowed in COMMANDS.items():
        for role in ("operator", "auditor", "supervisor"):
            before = set(Path().iterdir())
            ran = cli(*command, "--operator", role)
            if role in allowed:
                assert ran.status == 0, (command, role, ran.err)
            else:
                assert ran.is_one_line_fault(role, "may not"), (command, role, ran.err)
                assert set(Path().iterdir()) == before
    assert cli("gallery", "list", *HERE, "--operator", "nobody").is_one_line_fault("wrong name or password")
    monkeypatch.delenv("IRISDESK_PASSWORD")
    assert cli("gallery", "list", *HERE, "--operator", "operator").is_one_line_fault("IRISDESK_PASSWORD")
    assert {row["name"] for row in cli("operators", "list", *HERE, "--json").rows} == {*ROLES, "new"}
