name: scontrol changes the nodes of one record at a time, and takes a heterogeneous job for an array
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: "sbatch -N2 : -N2 --wrap 'sleep infinity'"
    stdout: Submitted batch job 1
  - advance: 6s
  - run: scontrol update JobId=1 NumNodes=1
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: scontrol update JobId=1 NodeList=n1 Comment=x
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: scontrol update JobId=1+1 NumNodes=1
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: squeue -h -S i -o '%i %D %k'
    stdout: |
      1+0 2 (null)
      1+1 2 (null)
  - run: scontrol update JobId=2 NumNodes=1
  - run: squeue -h -S i -o '%i %D %k'
    stdout: |
      1+0 2 (null)
      1+1 1 (null)
  - run: scancel 1
  - run: 'sbatch -H -N2 : -N2 --wrap true'
    stdout: Submitted batch job 3
  - run: scontrol update JobId=3 NumNodes=1
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: scontrol update JobId=3+1 NumNodes=1
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: scontrol update JobId=4 NumNodes=3
  - run: sbatch -H -N2 --array=1-3 --wrap true
    stdout: Submitted batch job 5
  - run: scontrol update JobId=5 NumNodes=1
  - run: scontrol update JobId=5_1 NumNodes=3
  - run: scontrol update JobId=5 NumNodes=2
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: scontrol update JobId=5_2 NumNodes=4
  - advance: 3s
  - run: squeue -h -r -S i -o '%i %D'
    stdout: |
      3+0 2
      3+1 3
      5_1 3
      5_2 4
      5_3 1
  - run: scontrol update JobId=99 NumNodes=1
    stderr: 'scontrol: error: Could not load state information for job 99: Invalid job id specified'
    exit: 1
  - run: scontrol update JobId=4,6 NumNodes=1
    stderr: 'scontrol: error: Invalid job ID 4,6'
    exit: 1
  - run: scontrol update JobId=5_[2-3] NumNodes=1
    stderr: 'scontrol: error: Invalid job ID 5_[2-3]'
    exit: 1
  - run: scontrol update JobName=wrap NumNodes=1
    stderr: 'scontrol: error: Invalid job ID 1,2,3,4,5_1,5_2,5'
    exit: 1
  - run: squeue -h -r -S i -o '%i %D'
    stdout: |
      3+0 2
      3+1 3
      5_1 3
      5_2 4
      5_3 1
