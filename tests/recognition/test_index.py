import pickle
from itertools import combinations

import numpy as np
import pytest

from irisdesk.recognition import index as indexing
from irisdesk.recognition.index import PROMISING, QUICK, Index
from irisdesk.recognition.search_space import MOST_SHIFT
from irisdesk.recognition.sketch import FINE_WORDS, Query, sketches
from tests.support.eyes import noisy, random_template, seen

CROWD = 600
STORED = (
    "0000c47e8100206240cc42113100c01866cc8302cecf34018847c418000600308001cfb4648e32836b766e88579a4132"
    "f2212cca7c1fbdb8c40984779390c5db906fde1ee1cf0bc4bea587f861093647ca08bc3c4db28eadc57c60c179f6dcd2"
    "61a4d9a5bdc3e965636d33e370683eefce0437b6e71839e3f1bc833de7a0c33e"
)


def add(index, numbers, templates):
    index.add(np.array(numbers), sketches([one.words for one in templates]).tobytes())


@pytest.fixture(scope="module")
def crowd():
    return [random_template(number) for number in range(1, CROWD + 1)]


@pytest.fixture
def index(crowd, monkeypatch):
    """Three shards, the last with room left, searched on threads."""
    monkeypatch.setattr(indexing, "SHARD", 256)
    monkeypatch.setattr(indexing, "_WORTH_THREADS", 500)
    add(index := Index(), range(1, CROWD + 1), crowd)
    return index


def test_a_rendered_eye_is_found_at_every_rotation(index):
    add(index, [1000], [seen().template])
    for shift in range(-MOST_SHIFT, MOST_SHIFT + 1):
        probe = noisy(seen(take=1).template, 0.2, shift)
        assert index.shortlist(probe, length=1) == [1000]
        assert abs(shift) > 27 or index.shortlist(probe, length=1, sweep=QUICK, least=PROMISING) == [1000]


def test_strangers_are_seldom_promising(index):
    assert sum(len(index.shortlist(seen(person).template, length=9, least=PROMISING)) for person in (1, 2)) == 0


def test_an_eye_that_is_added_is_appended_to_the_first_pass(index):
    index.shortlist(random_template(1), length=1)
    packed = [shard.pack() for shard in index._shards]
    for number in range(1001, 1041):  # past the end of one of FAISS's blocks
        add(index, [number], [random_template(number)])
        assert index.shortlist(noisy(random_template(number), 0.3), length=1) == [number]
    assert [shard.pack() for shard in index._shards] == packed


def test_what_is_replaced_or_erased_is_overwritten(index, crowd):
    add(index, [1], [random_template(999)])
    index.keep_only(np.setdiff1d(np.arange(1, CROWD + 1), [17, *range(257, 513)]))
    assert (len(index), len(index._shards)) == (CROWD - 257, 2)
    assert index.shortlist(random_template(999), length=1) == [1]
    for gone in (crowd[0], crowd[16]):
        assert index.shortlist(gone, length=CROWD, least=PROMISING) == []
        assert sketches([gone.words]).tobytes() not in index._shards[0]._sketches.tobytes()
    index.keep_only(np.zeros(0, int))
    assert index.shortlist(crowd[1], length=5) == []


def test_a_blank_probe_finds_nothing_promising(index):
    assert index.shortlist(random_template(1, visible=0), length=5, least=PROMISING) == []


def test_the_triangle_holds_every_pair_and_can_be_sent_away(index):
    met = np.zeros((CROWD + 1, CROWD + 1), bool)
    for ids, shards in pickle.loads(pickle.dumps(list(index.triangle(100)))):
        met[np.ix_(np.concatenate([shard.ids for shard in shards]), ids)] = True
    assert all(met[pair] for pair in combinations(range(1, CROWD + 1), 2))


def test_a_probe_at_rest_is_its_own_sketch():
    words = seen().template.words
    (row,), query = sketches([words]), Query(words)
    assert np.array_equal(query.fine[len(query.fine) // 2].ravel(), row[:FINE_WORDS])
    signs = np.packbits(query.coarse(np.array([0])) > 0, bitorder="little")
    assert signs.tobytes() == row[FINE_WORDS:].tobytes()


def test_sketches_stay_as_galleries_have_stored_them():
    """If this fails, add a migration that calls `resketch`. Rounding may differ by a bit or two."""
    words = np.random.PCG64(1).random_raw(512).reshape(2, 16, 16)
    stored = np.frombuffer(bytes.fromhex(STORED), "<u8")
    (row,) = sketches([words])
    assert np.bitwise_count(np.append(row[:FINE_WORDS:9], row[FINE_WORDS:]) ^ stored).sum() <= 2


def test_searching_leaves_the_callers_threads_as_they_were(index):
    import faiss

    before = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(3)
    index.shortlist(random_template(1), length=1)
    after = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(before)
    assert after == 3
