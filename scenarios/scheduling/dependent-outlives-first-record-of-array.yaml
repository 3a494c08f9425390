name: A job that waits for an array starts, even if the last task completes long after MinJobAge
description: Task 2 has the array's own id, and is old enough to be forgotten while task 1 is still in its Epilog.
slurm: "26.05"
files:
  slurm.conf: |
    Epilog=/opt/site/epilog
    MinJobAge=10
    NodeName=n[1-2]
    PartitionName=main Nodes=ALL Default=YES
programs:
  Epilog: sleep 60
steps:
  - run: sbatch --array=1-2 --wrap 'sleep $(( (2 - SLURM_ARRAY_TASK_ID) * 200 ))'
    stdout: Submitted batch job 1
  - advance: 5s
  - run: sbatch --dependency=afterany:1 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 4m
  - run: squeue -h -r -S i -o '%i|%T|%r'
    stdout: |
      1_1|COMPLETING|None
      3|PENDING|Dependency
  - await: {job: 3, state: RUNNING}
    within: 90s
