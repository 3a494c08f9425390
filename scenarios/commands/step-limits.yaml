name: A step has a time limit of its own, and a job no more steps than MaxStepCount
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    MaxStepCount=2
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    srun -t1 sleep 600
    echo status $?
    srun true
    srun true
steps:
  - run: sbatch -W job.sh
    stdout: Submitted batch job 1
    exit: 1
  - run: cat slurm-1.out
    stdout: |
      [[..]] error: *** STEP 1.0 ON n1 CANCELLED AT [..] DUE TO TIME LIMIT ***
      srun: error: n1: task 0: Terminated
      srun: Force Terminated StepId=1.0
      status 143
      srun: error: Unable to create step for job 1: Step limit reached for this job
