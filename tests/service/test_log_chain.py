import pytest

from irisdesk import IrisdeskError
from tests.support.galleries import file_of
from tests.support.stations import new_station, outcomes, sent

TAMPERINGS = {
    "UPDATE log SET operator = 'someone else' WHERE id = 2": 2,
    "UPDATE log SET at = '2020-01-01T00:00:00+00:00' WHERE id = 3": 3,
    "UPDATE log SET seal = 'text' WHERE id = 3": 3,
    "UPDATE log SET id = 9 WHERE id = 1": 1,
    "DELETE FROM log WHERE id = 1": 1,
    "DELETE FROM log WHERE id = 3": 3,
    "DELETE FROM log": 1,
    "INSERT INTO log SELECT NULL, uid, at, operator, action, subject, facts, station, seal FROM log WHERE id = 3": 4,
}


@pytest.fixture
def logged():
    with new_station("a") as gallery:
        for name in "abc":
            gallery.site.name_station(name)
        with file_of(gallery).writing() as db:
            db.execute("DROP TRIGGER log_is_never_edited")
            db.execute("DROP TRIGGER log_is_never_cut")
        yield gallery


def tamper(gallery, sql):
    with file_of(gallery).writing() as db:
        db.execute(sql)


@pytest.mark.parametrize(("sql", "place"), TAMPERINGS.items())
def test_tampering_shows_and_later_entries_do_not_hide_it(logged, sql, place):
    assert logged.upkeep.check() == []
    tamper(logged, sql)
    assert logged.log.breaks()[0] == place
    logged.site.name_station("d")
    assert "log was altered" in logged.upkeep.check()[0]
    with pytest.raises(IrisdeskError, match="log was altered"):
        sent(logged)


def test_an_accepted_break_stays_on_record_and_covers_no_later_one(logged):
    tamper(logged, "DELETE FROM log WHERE id = 2")
    assert logged.upkeep.accept_log("a disk was repaired")
    assert (logged.upkeep.check(), logged.upkeep.accept_log("again")) == ([], False)
    with new_station("b") as other:
        outcomes(other, sent(logged))
        assert "log_break_accepted" in [entry.action for entry in other.log.entries()]
        assert other.upkeep.check() == []
    tamper(logged, "UPDATE log SET operator = 'x' WHERE id = 3")
    assert logged.log.breaks()


def test_a_seal_that_was_noted_shows_a_log_chained_anew(logged):
    seal = logged.log.seal
    logged.site.name_station("d")
    assert logged.upkeep.check(seal) == logged.upkeep.check(seal[:16]) == []
    with pytest.raises(IrisdeskError, match="not a seal"):
        logged.upkeep.check(seal[:4])
    tamper(logged, "DELETE FROM log WHERE id > 2")
    tamper(logged, "UPDATE log_seal SET seal = (SELECT seal FROM log WHERE id = 2)")
    assert logged.upkeep.check() == []
    assert "no such seal" in logged.upkeep.check(seal)[0]
