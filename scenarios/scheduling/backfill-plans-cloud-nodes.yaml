name: Backfill plans nodes that are off without booting them, and an array boots a node for each task
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=120
    NodeName=c[1-3] CPUs=2 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
nodes:
  c[1-3]:
    boot: 8s
steps:
  - run: sbatch -n2 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: squeue -h -S i -o %T
    stdout: RUNNING
    within: 60s
  - run: sbatch -N3 -n6 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -a 1-3 -n2 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None c1 (null)
      2 PENDING Resources  c[1-3]
      3_[1-3] PENDING Priority  c3
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      c1 alloc
      c2 idle~
      c3 idle~
  - expect: {program: ResumeProgram, calls: [c1]}
  - run: scancel 2
  - await: squeue -h -S i -t CF -o %N
    stdout: |
      c2
      c3
    within: 60s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None c1
      3_1 CONFIGURING None c2
      3_2 CONFIGURING None c3
      3_[3] PENDING Priority
  - await: squeue -h -S i -t CF -o %N
    stdout: ''
    within: 60s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None c1 (null)
      3_1 RUNNING None c2 (null)
      3_2 RUNNING None c3 (null)
      3_[3] PENDING Resources  c1
