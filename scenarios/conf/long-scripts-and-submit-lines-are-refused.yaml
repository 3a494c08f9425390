name: max_script_size and max_submit_line_size refuse what is longer, and no job id is used up
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=max_script_size=15,max_submit_line_size=30
    NodeName=n1
    PartitionName=main Nodes=ALL Default=YES
  fits.sh: |
    #!/bin/sh
    true
  long.sh: |
    #!/bin/sh
    false
steps:
  - run: sbatch long.sh
    exit: 1
    stderr: "sbatch: error: Batch job submission failed: Pathname of a file, directory or other parameter too long"
  - run: sbatch --comment=0123456789 fits.sh
    exit: 1
    stderr: "sbatch: error: Batch job submission failed: Pathname of a file, directory or other parameter too long"
  - run: sbatch fits.sh
    stdout: Submitted batch job 1
