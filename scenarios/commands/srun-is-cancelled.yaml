name: srun says whether its job or only its step was cancelled
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    srun sleep 600
    echo status $?
steps:
  - run: sbatch -n2 job.sh
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - advance: 2s
  - run: scancel 1.0
  - advance: 2s
  - run: cat slurm-1.out
    contains:
      - "srun: Job step aborted: Waiting up to 32 seconds for job step to finish."
      - "STEP 1.0 ON n1 CANCELLED AT [..] DUE to SIGNAL Killed"
      - "srun: error: n1: tasks 0-1: Killed"
      - status 137
  - run: sbatch -n2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
    within: 20s
  - run: srun -n2 -K sh -c 'sleep $SLURM_PROCID; sleep $SLURM_PROCID; exit 2'
    stderr: |
      srun: error: n1: task 0: Exited with exit code 2
      srun: Terminating StepId=3.0
      [[..]] error: *** STEP 3.0 ON n1 CANCELLED AT [..] DUE TO TASK FAILURE ***
      srun: error: n1: task 1: Terminated
      srun: Force Terminated StepId=3.0
    exit: 143
  - run: srun -n2 sh -c 'sleep $SLURM_PROCID; sleep $SLURM_PROCID; exit 2'
    stderr: |
      srun: error: n1: task 0: Exited with exit code 2
      srun: error: n1: task 1: Exited with exit code 2
    exit: 2
  - run: srun sh -c 'scancel $SLURM_JOB_ID; sleep 60'
    stderr: |
      ...
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      ...
    exit: 143
