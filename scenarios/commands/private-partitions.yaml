name: PrivateData=partitions refuses every command that loads them
description: squeue complains, and lists the jobs all the same.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PrivateData=partitions
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sinfo
    user: user1
    stdout: ''
    stderr: 'slurm_load_partitions: Access/permission denied'
    exit: 1
  - run: sinfo -n n1
    user: user1
    stdout: ''
    stderr: 'slurm_load_partitions: Access/permission denied'
    exit: 1
  - run: sinfo -R
    user: user1
    stdout: ''
    stderr: 'slurm_load_partitions: Access/permission denied'
    exit: 1
  - run: scontrol show node
    user: user1
    stderr: 'slurm_load_partitions error: Access/permission denied'
    exit: 1
  - run: scontrol show node n1
    user: user1
    stderr: 'slurm_load_partitions error: Access/permission denied'
    exit: 1
  - run: scontrol show partition
    user: user1
    stderr: 'slurm_load_partitions error: Access/permission denied'
    exit: 1
  - run: scontrol show partition p
    user: user1
    stderr: 'slurm_load_partitions error: Access/permission denied'
    exit: 1
  - run: sbatch --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 4s
  - run: squeue -h -o '%i %T %P %N'
    user: user1
    stdout: 1 RUNNING p n1
    stderr: 'slurm_load_partitions: Access/permission denied'
  - run: srun true
    user: user1
  - run: sinfo -h
    stdout: p*           up   infinite      1    mix n1
