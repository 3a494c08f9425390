name: A job with --time-min gets the whole minutes up to the next plan, and an unlimited one a year
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-2] CPUs=2
    NodeName=spare CPUs=1 Features=slow
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -w n1 -n2 -t 60
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: sbatch -n4 -N2 -t 60 -x spare --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -t 240 --time-min=70 -x spare --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -t 240 --time-min=20 -x spare --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -C slow --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING Resources
      3 PENDING Priority
      4 RUNNING None n2
      5 RUNNING None spare
  - expect: squeue -h -j 4,5 -S i -o %l
    stdout: "5[..]:00\n365-00:00:00"
  - expect: {log: JobId=4 time limit changed from 240 to 5}
