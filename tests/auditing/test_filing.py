from tests.support.eyes import LEFT, seen
from tests.support.galleries import slip_in


def test_findings_about_a_gallery_are_filed_once_by_those_who_may(cli, gallery, monkeypatch):
    gallery.enroll("A", LEFT, seen())
    slip_in(gallery, "B", (LEFT, seen(take=1)))
    gallery.enroll("C", LEFT, seen(2))
    gallery.accounts.add("clerk", "operator", "a long password")
    audit = "audit", gallery.path, "--out", "out"
    duplicates = "gallery", "duplicates", "--gallery", gallery.path
    earlier = gallery.cases.open()

    with monkeypatch.context() as patch:
        patch.setenv("IRISDESK_PASSWORD", "a long password")
        ran = cli(*duplicates, "--operator", "clerk")
    assert (ran.status, "were not filed" in ran.err, gallery.cases.open()) == (0, True, earlier)

    assert all("not yet decided: 1." in cli(*command).err for command in (audit, duplicates))
    (case,) = gallery.cases.open()
    assert (case.kind, case.subjects) == ("duplicate", ["A", "B"])
    gallery.cases.dismiss(case, "twins")
    assert ("not yet decided: 0." in cli(*audit).err, gallery.cases.open()) == (True, [])
