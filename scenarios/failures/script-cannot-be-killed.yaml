name: A script that outlives SIGKILL by UnkillableStepTimeout drains its node, and its job stays COMPLETING
description: UnkillableStepProgram runs first. Setting the node DOWN lets the job end.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    UnkillableStepTimeout=90
    UnkillableStepProgram=/opt/stuck
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
programs:
  UnkillableStepProgram: echo $SLURM_JOB_ID $SLURM_STEP_ID >>stuck.log
steps:
  - run: sbatch --wrap 'io-hang infinity'
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: scancel 1
  - await: {node: n1, has: DRAIN}
    after: 90s
    within: 91s
  - run: sinfo -h -n n1 -o '%T %E'
    stdout: draining Kill task failed (JobId=1 StepId=batch)
  - run: cat slurm-1.out stuck.log
    stdout: |
      [2026-01-01T00:00:03.000] error: *** JOB 1 ON n1 CANCELLED AT 2026-01-01T00:00:03 DUE to SIGNAL Terminated ***
      [2026-01-01T00:01:33.000] error: *** JOB 1 STEPD TERMINATED ON n1 AT 2026-01-01T00:01:33 DUE TO JOB NOT ENDING WITH SIGNALS ***
      1 4294967291
  - advance: 1h
  - run: squeue -h -o '%T %N'
    stdout: COMPLETING n1
  - run: why job 1
    contains: [n1 cannot kill step 1.batch]
  - run: scontrol update NodeName=n1 State=DOWN Reason=stuck
  - expect: {job: 1, state: CANCELLED}
