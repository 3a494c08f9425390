name: With preempt/qos and SUSPEND, a preemptor takes turns with its victim in one partition, and displaces it from a higher tier
description: FORCE:1 lets in one job more.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    PreemptType=preempt/qos
    PreemptMode=SUSPEND,GANG
    SchedulerTimeSlice=8
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE:1
    PartitionName=q Nodes=ALL PriorityTier=2 PreemptMode=GANG,SUSPEND
steps:
  - run: sacctmgr -i add qos low PreemptMode=suspend
    stdout: |2
       Adding QOS(s)
        low
       Settings
        Description    = low
        PreemptMode              = SUSPEND
  - run: sacctmgr -i add qos high Preempt=low
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
        Preempt                  = low
  - run: sinfo -h -o '%P %M'
    stdout: |
      p* GANG,SUSPEND
      q SUSPEND
  - run: sbatch -q low -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: sbatch -q high -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -q high -c 2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - await: {job: 1, state: SUSPENDED}
    within: 30s
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 RUNNING None 1
      2 SUSPENDED None 1
      3 PENDING Resources 1
  - run: scancel 3 2
  - await: {job: 2, state: CANCELLED}
    within: 30s
  - run: sbatch -p q -q high --exclusive --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - await: {job: 4, state: RUNNING}
    within: 30s
  - advance: 20s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 SUSPENDED None 1
      4 RUNNING None 1
