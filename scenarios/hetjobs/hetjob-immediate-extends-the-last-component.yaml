name: With bf_hetjob_immediate, the component that is planned last is not held to its --time-min
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=7,bf_hetjob_immediate
    NodeName=n[1-3] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 10s
  - run: "sbatch -t 60 --time-min=10 : -t 120 --wrap 'sleep infinity'"
    stdout: Submitted batch job 1
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %l'
    stdout: |
      1+0 RUNNING 10:00
      1+1 RUNNING 2:00:00
  - run: scancel 1
  - advance: 3s
  - run: sbatch -w n1 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -N2 -w n[1-2] -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: "sbatch -t 120 --time-min=10 -w n3 : -w n2 --wrap 'sleep infinity'"
    stdout: Submitted batch job 5
  - advance: 10s
  - run: squeue -h -j 5 -S i -o '%i %T %l'
    stdout: |
      5+0 RUNNING 10:00
      5+1 RUNNING 2:00:00
