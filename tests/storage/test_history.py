"""Earlier versions, under a clock that the test turns."""

from datetime import UTC, datetime, timedelta

from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.history import History
from sea_desktop.storage.store import Store
from tests.support import make

START = datetime(2020, 1, 1, tzinfo=UTC)
ANA, FILE = make("story", id="a", name="Ana"), "ana.sea.json"


def test_versions_thin_with_age_and_the_first_and_last_stay(tmp_path):
    history, end = History(tmp_path), START + timedelta(days=800)
    ages = [timedelta(days=days) for days in (*range(800, 40, -10), *range(40, 1, -1))]
    ages += [timedelta(minutes=minutes) for minutes in (*range(1440, 60, -30), *range(60, -1, -1))]
    for age in ages:
        history.record(FILE, str(age).encode(), end - age)
    kept = [end - version.saved for version in history.versions(FILE)]
    assert (kept[0], kept[-1]) == (ages[-1], ages[0])

    def between(young, old):
        return sum(young <= age < old for age in kept)

    hour, day = timedelta(hours=1), timedelta(days=1)
    assert between(0 * hour, hour) in (12, 13)
    assert between(hour, day) in (23, 24)
    assert between(day, 30 * day) in (28, 29, 30)
    assert between(365 * day, 801 * day) in (15, 16, 17)


def test_a_clock_set_back_keeps_the_order(tmp_path):
    history = History(tmp_path)
    history.record(FILE, b"first", START)
    history.record(FILE, b"second", START - timedelta(days=1))
    assert [version.path.read_bytes() for version in history.versions(FILE)] == [b"second", b"first"]


def test_a_damaged_file_is_kept_and_gets_its_last_good_version(tmp_path):
    (tmp_path / FILE).write_bytes(to_bytes(ANA))
    store = Store(tmp_path, clock=lambda: START)
    (tmp_path / FILE).write_bytes(b"{")
    store.refresh()
    assert (tmp_path / ".sea" / ".gitignore").read_text() == "*\n"
    store.mend(FILE, store.history.last_good(FILE).path.read_bytes())
    store.refresh()
    assert (store.get("a"), store.problems) == (ANA, {})
    assert [path.read_bytes() for path in (tmp_path / ".sea" / "damaged").iterdir()] == [b"{"]


def test_a_new_document_does_not_inherit_the_history_of_a_namesake(tmp_path):
    store, namesake = Store(tmp_path), ANA.but(id="b")
    for change in ({"a": (None, ANA)}, {"a": (ANA, None)}, {"b": (None, namesake)}):
        store.apply(change)
    assert [version.document() for version in store.history.versions(store.records["b"].file)] == [namesake]
