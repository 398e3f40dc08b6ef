import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from faults.pipeline import experiment
from faults.results import assert_same_results, without_results
from longchart import LongchartError
from longchart.parts import Parts
from longchart.run import run
from longchart.workers import connect, require_private


@contextmanager
def dask(*arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command, env=os.environ | {"OMP_NUM_THREADS": "1"}) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_cluster_that_loses_a_worker_gives_the_local_results(undisturbed, model, tmp_path, monkeypatch):
    from distributed import Client

    warehouse = without_results(undisturbed, tmp_path)
    with ExitStack() as stack:
        file = str(tmp_path / "scheduler.json")
        stack.enter_context(dask("scheduler", "--port", "0", "--scheduler-file", file))
        options = ["--scheduler-file", file, "--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path)]
        workers = [stack.enter_context(dask("worker", *options)) for _ in range(2)]
        client = stack.enter_context(Client(scheduler_file=file, timeout=120))
        client.wait_for_workers(2, timeout=120)
        save = Parts.save

        def save_and_kill(parts, **tables):
            if "calls" in tables:
                workers[0].send_signal(signal.SIGKILL)
            save(parts, **tables)

        monkeypatch.setattr(Parts, "save", save_and_kill)
        run(warehouse, experiment(model), scheduler=client.scheduler.address)
        assert workers[0].poll() == -signal.SIGKILL
        loaded = client.run(lambda: len(sys.modules["longchart.llm.weights"]._loaded))
        assert list(loaded.values()) == [1]
    assert_same_results(warehouse, undisturbed)


@pytest.mark.parametrize("address", ["tcp://head.invalid:8786", "head.invalid:8786", "ws://127.0.0.1@head.invalid:1"])
def test_another_host_without_tls_is_refused_before_any_socket_opens(address, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    with pytest.raises(LongchartError, match="TLS"), connect(address):
        pass


def test_a_cluster_with_tls_works(tmp_path):
    import dask.config
    from distributed import LocalCluster, Security

    key, certificate = str(tmp_path / "key.pem"), str(tmp_path / "certificate.pem")
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    files = {role: {"key": key, "cert": certificate} for role in ("scheduler", "worker", "client")}
    files["ca-file"] = certificate
    with dask.config.set({f"distributed.comm.tls.{name}": value for name, value in files.items()}):
        options = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tls://", "n_workers": 1}
        with (
            LocalCluster(security=Security(require_encryption=True), **options) as cluster,
            connect(cluster.scheduler_address) as workers,
        ):
            assert sorted(workers.map(map, abs, [-3, 1, -2])) == [1, 2, 3]
    require_private("tls://head.invalid:8786")
