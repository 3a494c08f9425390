name: Which waiting jobs have planned nodes, and how those nodes show
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    Licenses=lic:1
    NodeName=n[1-4] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -w n1 -n2 -t 30 -L lic
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -w n2 -n1 -t 60
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n2 are ready for job
  - run: sbatch -N3 -n6 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -N4 -n8 -t 2000 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -N4 -n8 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -t 600 -L lic --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -t 10 -b now+1000 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -t 10 -d afterok:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -t 10 -H --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %Y'
    stdout: |
      1 RUNNING None (null)
      2 RUNNING None (null)
      3 PENDING Resources n[1,3-4]
      4 PENDING Priority n[1-4]
      5 PENDING Priority (null)
      6 PENDING Priority (null)
      7 PENDING BeginTime (null)
      8 PENDING Dependency (null)
      9 PENDING JobHeldUser (null)
  - run: squeue --start -h -S i -o '%i %S'
    stdout: |
      3 [..]
      4 [..]
      5 N/A
      6 N/A
      7 [..]
      8 N/A
      9 N/A
  - run: sinfo -h -N -o '%N %t %T'
    stdout: |
      n1 alloc allocated
      n2 mix- mixed-
      n3 plnd planned
      n4 plnd planned
  - run: sbatch -t 27 -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -t 240 --time-min=20 -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - run: sbatch -t 240 --time-min=20 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None n1 (null)
      2 RUNNING None n2 (null)
      3 PENDING Resources  n[1,3-4]
      4 PENDING Priority  n[1-4]
      5 PENDING Priority  (null)
      6 PENDING Priority  (null)
      7 PENDING BeginTime  (null)
      8 PENDING Dependency  (null)
      9 PENDING JobHeldUser  (null)
      10 RUNNING None n3 (null)
      11 RUNNING None n4 (null)
      12 RUNNING None n2 (null)
  - run: scontrol hold 3
  - run: scancel 4 5
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None n1 (null)
      2 RUNNING None n2 (null)
      3 PENDING JobHeldAdmin  (null)
      6 PENDING Licenses  (null)
      7 PENDING BeginTime  (null)
      8 PENDING Dependency  (null)
      9 PENDING JobHeldUser  (null)
      10 RUNNING None n3 (null)
      11 RUNNING None n4 (null)
      12 RUNNING None n2 (null)
  - run: squeue --start -h -S i -o '%i %S'
    stdout: |
      3 N/A
      6 N/A
      7 [..]
      8 N/A
      9 N/A
  - run: sinfo -h -N -o '%N %t %T'
    stdout: |
      n1 alloc allocated
      n2 alloc allocated
      n3 alloc allocated
      n4 alloc allocated
