name: A start beyond bf_window protects nothing, and a later job may be planned ahead of an earlier one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,bf_window=100
    NodeName=n[1-3] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -w n1 -n2 -t 90
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -w n2 -n2 -t 20
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -w n3 -n1 -t 20
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n3 are ready for job
  - run: sbatch -N3 -n6 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -n2 -N1 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -N2 -n4 -t 200 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %Y'
    stdout: |
      1 RUNNING None (null)
      2 RUNNING None (null)
      3 RUNNING None (null)
      4 PENDING Resources n[1-3]
      5 PENDING Priority n2
      6 PENDING Priority (null)
  - run: squeue --start -h -S i -o '%i %S'
    stdout: |
      4 [..]
      5 [..]
      6 N/A
  - run: sinfo -h -N -o '%N %t %T'
    stdout: |
      n1 alloc allocated
      n2 alloc allocated
      n3 mix- mixed-
  - run: scontrol update job=1 timelimit=200
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %Y'
    stdout: |
      1 RUNNING None (null)
      2 RUNNING None (null)
      3 RUNNING None (null)
      4 PENDING Resources (null)
      5 PENDING Priority n2
      6 PENDING Priority n[2-3]
  - run: squeue --start -h -S i -o '%i %S'
    stdout: |
      4 [..]
      5 [..]
      6 [..]
  - run: scancel 5 6
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - advance: 7s
  - run: squeue -h -S i -O JobID:3,State:9,TimeLimit:14
    stdout: |
      1  RUNNING  3:20:00
      2  RUNNING  20:00
      3  RUNNING  20:00
      4  PENDING  1:00:00
      7  RUNNING  365-00:00:00
  - expect: scontrol show job 7
    contains: Scheduler=Backfill
  - expect: {no_log: Allocate JobId=7}
