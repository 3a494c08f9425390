name: A reconfigure without GANG resumes the jobs that waited for their turn
description: One that scontrol has suspended stays so.
slurm: "26.05"
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    PreemptMode=GANG
    NodeName=n1 CPUs=1
    PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE
steps:
  - run: sbatch -a 1-3 --wrap 'sleep infinity'
  - advance: 5s
  - run: scontrol suspend 1_3
  - run: squeue -h -r -S i -o %t
    stdout: |
      R
      S
      S
  - write: slurm.conf
    text: |
      SelectTypeParameters=CR_CPU
      NodeName=n1 CPUs=1
      PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE
  - run: scontrol reconfigure
  - run: squeue -h -r -S i -o %t
    stdout: |
      R
      R
      S
