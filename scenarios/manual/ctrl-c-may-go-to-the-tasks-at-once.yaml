name: With -X the first Ctrl-C goes to the tasks, and with --quit-on-interrupt it ends the step
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/sh
    for option in -X --quit-on-interrupt; do
      srun $option sh -c 'trap "" INT; sleep 5' &
      srun=$!
      sleep 2
      kill -INT $srun
      wait $srun
      echo status $?
    done
steps:
  - run: sbatch -W job.sh
    stdout: Submitted batch job 1
  - run: cat slurm-1.out
    stdout: |
      srun: sending Ctrl-C to StepId=1.0
      status 0
      srun: sending Ctrl-C to StepId=1.1
      srun: forcing job termination
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      [[..]] error: *** STEP 1.1 ON n1 CANCELLED AT [..] DUE to SIGNAL Killed ***
      status 137
