name: Under bf_hetjob_immediate the last component to be planned ends with the shortest limit, and shows its own
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=3,bf_hetjob_immediate
    NodeName=n[1-2] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: "sbatch -t 120 --time-min=1 --priority=100 : -t 1 --priority=900 --wrap 'sleep infinity'"
    stdout: Submitted batch job 1
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %l'
    stdout: |
      1+0 RUNNING 2:00:00
      1+1 RUNNING 1:00
  - advance: 100s
  - run: squeue -h -t all -j 1 -S i -o '%i %T %l'
    stdout: |
      1+0 TIMEOUT 2:00:00
      1+1 TIMEOUT 1:00
