name: A job that must wait for another's plan chooses its nodes as they will be by then
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -w n1 -n2 -t 60
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -w n2 -n1 -t 30
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -w n3 -n2 -t 20
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n3 are ready for job
  - run: sbatch -N4 -n8 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -n1 -t 120 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -N2 -t 120 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -n2 -t 120 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -n3 -t 25 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -n2 -t 15 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None n1 (null)
      2 RUNNING None n2 (null)
      3 RUNNING None n3 (null)
      4 PENDING Resources  n[1-4]
      5 PENDING Priority  n1
      6 PENDING Priority  n[2-3]
      7 PENDING Priority  n4
      8 RUNNING None n[2,4] (null)
      9 PENDING Priority  n3
