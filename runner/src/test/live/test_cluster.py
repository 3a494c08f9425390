import subprocess


def run(*words: str) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def test_a_job_survives_the_loss_of_its_machine() -> None:
    job = run("sbatch", "--parsable", "--gres=gpu:1", "--wrap", "sleep 3600")
    run("ctldsim-step", f"await: {{job: {job}, state: RUNNING}}")

    node = run("squeue", "--noheader", "--job", job, "--format=%N")
    run("ctldsim-step", f"stop: {node}")
    run("ctldsim-step", "advance: 30m")

    assert run("squeue", "--noheader", "--job", job, "--format=%T") == "RUNNING"
    assert "Restarts=1" in run("scontrol", "show", "job", job)
