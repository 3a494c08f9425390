name: --spread-job takes as many nodes as it has tasks, and deals more tasks out evenly
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_CPU
    NodeName=n[1-4] CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -n3 --spread-job --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -N2 -n6 --spread-job --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: squeue -h -S i -o '%i|%N'
    stdout: |
      1|n[1-3]
      2|n[1-2]
  - run: sinfo -h -N -O 'NodeList:|,CPUsState:'
    stdout: |
      n1|4/4/0/8
      n2|4/4/0/8
      n3|1/7/0/8
      n4|0/8/0/8
