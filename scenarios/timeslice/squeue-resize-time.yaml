name: The ResizeTime of squeue is INVALID once a job has shrunk
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: squeue -h -O ResizeTime:30
    stdout: N/A
  - run: scontrol update JobId=1 NumNodes=1
  - run: squeue -h -O ResizeTime:30
    stdout: INVALID
