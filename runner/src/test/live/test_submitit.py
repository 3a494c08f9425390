"""submitit, unchanged, under `ctldsim live --execute`."""

import operator
import subprocess
import time
from pathlib import Path

import pytest
import submitit


@pytest.fixture
def executor(tmp_path: Path) -> submitit.AutoExecutor:
    executor = submitit.AutoExecutor(folder=tmp_path)
    executor.update_parameters(timeout_min=60, slurm_partition="main", cpus_per_task=2)
    assert executor.cluster == "slurm"
    return executor


def test_an_array_returns_its_results(executor: submitit.AutoExecutor) -> None:
    jobs = executor.map_array(operator.mul, [1, 2, 3], [10, 20, 30])

    assert [job.result() for job in jobs] == [10, 40, 90]


def test_a_cancelled_job_shows_as_cancelled(executor: submitit.AutoExecutor) -> None:
    job = executor.submit(time.sleep, 3000)
    subprocess.run(["ctldsim-step", f"await: {{job: {job.job_id}, state: RUNNING}}"], check=True)

    job.cancel()

    assert job.get_info(mode="force")["State"].startswith("CANCELLED")
