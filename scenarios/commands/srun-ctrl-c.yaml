name: One Ctrl-C makes srun list its tasks, and two within a second end the step
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ClusterName=lab
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=2 RealMemory=1000
    PartitionName=main Nodes=n1 Default=YES
  job.sh: |
    #!/bin/sh
    srun -n2 sleep 60 &
    srun=$!
    sleep 3
    kill -INT $srun
    sleep 3
    kill -INT $srun
    sleep 0.2
    kill -INT $srun
    wait $srun
    echo status $?
steps:
  - run: sbatch -n2 job.sh
  - await: {job: 1, state: COMPLETED}
    within: 30s
  - run: cat slurm-1.out
    stdout: |
      srun: interrupt (one more within 1 sec to abort)
      srun: StepId=1.0 tasks 0-1: running
      srun: interrupt (one more within 1 sec to abort)
      srun: StepId=1.0 tasks 0-1: running
      srun: sending Ctrl-C to StepId=1.0
      srun: forcing job termination
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      [[..]] error: *** STEP 1.0 ON n1 CANCELLED AT [..] DUE to SIGNAL Killed ***
      status 137
