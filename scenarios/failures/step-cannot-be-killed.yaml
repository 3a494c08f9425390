name: A step that cannot be killed holds only its own node, until its process ends after all
description: srun passes its SIGTERM on as SIGKILL, and gives up on the step after KillWait.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    UnkillableStepTimeout=90
    UnkillableStepProgram=/opt/stuck
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'srun -N1 -n1 -w n2 io-hang 10m'
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: scancel 1
  - await: {node: n2, has: DRAIN}
    after: 90s
    within: 91s
  - run: squeue -h -o '%T %N'
    stdout: COMPLETING n2
  - run: cat slurm-1.out
    stdout: |
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      [2026-01-01T00:00:03.000] error: *** STEP 1.0 ON n2 CANCELLED AT 2026-01-01T00:00:03 DUE to SIGNAL Terminated ***
      [2026-01-01T00:00:03.000] error: *** JOB 1 ON n1 CANCELLED AT 2026-01-01T00:00:03 DUE to SIGNAL Terminated ***
      srun: forcing job termination
      srun: error: Timed out waiting for job step to complete
      [2026-01-01T00:01:33.000] error: *** STEP 1.0 STEPD TERMINATED ON n2 AT 2026-01-01T00:01:33 DUE TO JOB NOT ENDING WITH SIGNALS ***
  - await: {job: 1, state: CANCELLED}
    after: 510s
    within: 511s
  - run: sinfo -h -N -o '%N %T %E'
    stdout: |
      n1 idle none
      n2 drained Kill task failed (JobId=1 StepId=0)
