"""A real Dask cluster, on this machine's loopback interface only."""

import os
import signal
from types import SimpleNamespace

import numpy as np
import pytest

from irisdesk.core.errors import InputError, IrisdeskError
from irisdesk.evaluation import pairs
from irisdesk.runtime import cluster as workers
from irisdesk.runtime.cluster import on_cluster, secure_address
from tests.support.eyes import LEFT, RIGHT, random_template

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as running:
        yield running


@pytest.mark.parametrize(
    ("typed", "used"),
    [
        ("localhost:8786", "tcp://localhost:8786"),
        ("tcp://[::1]:1", "tcp://[::1]:1"),
        ("cluster.invalid:1", "tls://cluster.invalid:1"),
    ],
)
def test_tls_is_the_default_off_this_machine(typed, used):
    assert secure_address(typed) == used


@pytest.mark.parametrize(
    "typed", ["tcp://cluster.invalid:1", "tcp://127.0.0.1.invalid:1", "ws://localhost:1", "localhost", ""]
)
def test_any_other_address_is_refused_before_connecting(typed):
    with pytest.raises(InputError, match="tls://"):
        secure_address(typed)


def test_results_are_identical_although_a_worker_is_killed_midway(cluster, monkeypatch):
    monkeypatch.setattr(pairs, "_REMOTE_BLOCK", 40)
    templates = [None if number == 7 else random_template(number) for number in range(400)]

    def killing(steps, total, label):
        for done, step in enumerate(steps):
            if done == total // 3:
                os.kill(cluster.workers[0].pid, signal.SIGTERM)
            yield step

    with on_cluster(cluster.scheduler_address):
        remote = pairs.all_pairs(templates, killing)
    assert np.array_equal(remote, pairs.all_pairs(templates), equal_nan=True)


def test_the_commands_take_a_scheduler(cli, cluster, gallery, save):
    gallery.add_templates((f"N{number}", LEFT, random_template(number % 5)) for number in range(6))
    for subject, eye, take in (("A", LEFT, 0), ("A", RIGHT, 0), ("B", LEFT, 1)):
        save(f"set/{subject}/{eye}/1.png", 1, eye, take)
    for command in ("gallery duplicates --gallery people.irisdb", "audit set --out out", "evaluate set --out out"):
        assert (
            cli(*command.split(), "--json", "--scheduler", cluster.scheduler_address).row
            == cli(*command.split(), "--json").row
        )


def test_tls_needs_certificates_and_gives_the_same_distances():
    import dask

    keys, templates = distributed.Security.temporary(), [random_template(number) for number in range(5)]
    certificates = {"ca-file": keys.tls_ca_file, "client.cert": keys.tls_client_cert, "client.key": keys.tls_client_key}
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "security": keys, "protocol": "tls://"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as running:
        with pytest.raises(InputError, match="TLS needs"), on_cluster(running.scheduler_address):
            pass
        with (
            dask.config.set({f"distributed.comm.tls.{name}": value for name, value in certificates.items()}),
            on_cluster(running.scheduler_address),
        ):
            remote = pairs.all_pairs(templates)
    assert np.array_equal(remote, pairs.all_pairs(templates))


def test_a_cluster_without_workers_or_with_another_version_is_named(cluster, monkeypatch):
    templates = [random_template(number) for number in range(3)]
    monkeypatch.setattr(workers, "__version__", "0.0.0")
    with on_cluster(cluster.scheduler_address), pytest.raises(IrisdeskError, match=r"not 0\.0\.0"):
        pairs.all_pairs(templates)
    with (
        distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as idle,
        on_cluster(idle.scheduler_address),
    ):
        monkeypatch.setattr(workers, "_CONNECT_WITHIN_S", 0.2)
        with pytest.raises(IrisdeskError, match="Only 0/1 workers"):
            pairs.all_pairs(templates)


class MockClient:
    """Stands for a scheduler and its workers. It opens no connection."""

    def __init__(self, *addresses):
        self.workers, self.sent = list(addresses), []

    def __call__(self, address, **_):
        self.scheduler = SimpleNamespace(address=address)
        return self

    def nthreads(self):
        return dict.fromkeys(self.workers, 1)

    def submit(self, *_, workers, allow_other_workers, pure):
        self.sent.append((workers, allow_other_workers))
        return SimpleNamespace(result=self.wait, status="pending", done=lambda: False)

    def wait(self, timeout):
        self.workers = ["tls://other.invalid:1"]
        raise TimeoutError

    def wait_for_workers(self, *_, **__):
        pass

    def close(self):
        pass


@pytest.mark.parametrize("worker", ["tcp://worker.invalid:1", "tls://worker.invalid:1"])
def test_a_local_scheduler_may_not_pass_templates_to_another_machine(monkeypatch, worker):
    monkeypatch.setattr(distributed, "Client", MockClient("tcp://127.0.0.1:1", worker))
    with pytest.raises(InputError, match=f"{worker} would be sent templates unencrypted"), on_cluster("localhost:1"):
        pass


def test_a_worker_that_joins_later_is_sent_nothing(monkeypatch):
    monkeypatch.setattr(distributed, "Client", client := MockClient("tcp://127.0.0.1:1"))

    def jobs():
        yield 1
        client.workers.append("tcp://worker.invalid:1")
        yield 2

    with on_cluster("localhost:1"), pytest.raises(InputError, match="unencrypted"):
        list(workers.run_blocks(abs, jobs()))
    assert client.sent == [(["127.0.0.1", "tcp://127.0.0.1:1"], False)]


def test_a_block_does_not_wait_for_ever_when_its_workers_have_gone():
    block = workers._Block(MockClient("tls://worker.invalid:1")("tls://scheduler.invalid:1"), abs, 1)
    with pytest.raises(IrisdeskError, match="has gone"):
        block.result()
