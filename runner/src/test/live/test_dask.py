"""dask-jobqueue, unchanged, under `ctldsim live --execute`."""

import os
from pathlib import Path

from dask_jobqueue import SLURMCluster
from distributed import Client

LOOPBACK = "127.0.0.1"


def test_a_worker_starts_and_computes(tmp_path: Path) -> None:
    with (
        SLURMCluster(
            cores=1,
            memory="1GB",
            nanny=False,
            log_directory=str(tmp_path),
            local_directory=str(tmp_path),
            scheduler_options={"host": LOOPBACK, "dashboard_address": f"{LOOPBACK}:0"},
            worker_extra_args=["--host", LOOPBACK, "--dashboard-address", f"{LOOPBACK}:0"],
        ) as cluster,
        Client(cluster) as client,
    ):
        cluster.scale(jobs=1)

        assert client.submit(sum, [1, 2, 3]).result() == 6
        assert client.submit(os.getenv, "SLURM_JOB_NAME").result() == "dask-worker"
