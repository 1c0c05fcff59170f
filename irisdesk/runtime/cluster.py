"""Where blocks of comparisons run: on this machine's cores, or on a Dask cluster."""

import ipaddress
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from urllib.parse import urlsplit

from irisdesk.core.errors import InputError, IrisdeskError
from irisdesk.runtime.threads import Job, Result, in_order, results_of
from irisdesk.version import __version__

_CONNECT_WITHIN_S = 10
_THIS_MACHINE = "127.0.0.1"  # a whole host, so that a worker here may be restarted on another port
_client: ContextVar[Any] = ContextVar("client", default=None)


def secure_address(address: str) -> str:
    """Templates leave this machine only under TLS."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port or parts.scheme not in ("", "tcp", "tls"):
        raise InputError(f"{address}: write a scheduler's address as tls://HOST:PORT")
    loopback = _is_loopback(host)
    if parts.scheme == "tcp" and not loopback:
        raise InputError(f"{address}: templates are sent to another machine only over tls://")
    return f"{parts.scheme or ('tcp' if loopback else 'tls')}://{parts.netloc}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _safe_workers(client: Any) -> list[str]:
    """The addresses of all the workers. The scheduler passes templates on, so its own address proves nothing."""
    encrypted, workers = client.scheduler.address.startswith("tls://"), sorted(client.nthreads())
    for worker in workers:
        if not _is_loopback(urlsplit(worker).hostname or "") and not (encrypted and worker.startswith("tls://")):
            raise InputError(
                f"the worker at {worker} would be sent templates unencrypted; "
                "run the scheduler and every worker with tls://, or all of them on localhost"
            )
    return workers


class _Block:
    """A job that only the workers known to be safe may take, whoever joins the cluster while it waits."""

    def __init__(self, client: Any, work: Callable[[Job], Result], job: Job) -> None:
        self._client = client
        self._allowed = {*_safe_workers(client), _THIS_MACHINE}
        self._future = client.submit(
            _checked, __version__, work, job, pure=False, workers=sorted(self._allowed), allow_other_workers=False
        )

    def result(self) -> Any:
        while True:
            try:
                return self._future.result(timeout=_CONNECT_WITHIN_S)
            except TimeoutError:
                if self._future.status == "error":  # the job's own
                    raise
                alive = {name for worker in _safe_workers(self._client) for name in (worker, urlsplit(worker).hostname)}
                if not (alive & self._allowed or self._future.done()):
                    raise IrisdeskError("every worker that it began with has gone") from None


@contextmanager
def on_cluster(address: str | None) -> Iterator[None]:
    """Within the block, comparisons run on the Dask scheduler at `address`; with None, locally."""
    if address is None:
        yield
        return
    address = secure_address(address)
    try:
        from distributed import Client, Security
    except ImportError:
        raise IrisdeskError("--scheduler needs Dask: install irisdesk with its 'dask' extra") from None
    encrypted = address.startswith("tls")
    security = Security(require_encryption=encrypted)
    if encrypted and not (security.tls_ca_file and security.tls_client_cert):
        raise InputError(f"{address}: TLS needs distributed.comm.tls.ca-file and client.cert in Dask's configuration")
    try:
        client = Client(
            address, timeout=_CONNECT_WITHIN_S, security=security, direct_to_workers=False, set_as_default=False
        )
    except OSError as error:
        raise IrisdeskError(f"{address}: cannot reach the scheduler ({error})") from None
    token = _client.set(client)
    try:
        _safe_workers(client)  # refuse now, not after the images are analysed
        yield
    finally:
        _client.reset(token)
        client.close()


def is_remote() -> bool:
    return _client.get() is not None


def run_blocks(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Like `map`. Each job carries its own data, so Dask can rerun it when a worker dies."""
    if (client := _client.get()) is None:
        yield from in_order(work, jobs)
        return
    try:
        client.wait_for_workers(1, timeout=_CONNECT_WITHIN_S)
        ahead = 3 * max(sum(client.nthreads().values()), 2)
        blocks: Iterable[Any] = (_Block(client, work, job) for job in jobs)
        yield from results_of(blocks, ahead)
    except InputError:
        raise
    except Exception as error:  # noqa: BLE001 - whatever went wrong on another machine arrives here
        raise IrisdeskError(f"the cluster failed: {str(error) or repr(error)}") from None


def _checked(version: str, work: Callable[[Job], Result], job: Job) -> Result:
    """Dask compares only its own packages' versions."""
    if version != __version__:
        raise IrisdeskError(f"a worker has irisdesk {__version__}, not {version}")
    return work(job)
