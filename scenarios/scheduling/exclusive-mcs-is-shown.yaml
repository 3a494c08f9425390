name: --exclusive=mcs shows in a job's record, its variables and accounting
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: sbatch --exclusive=mcs --mcs-label=red -o out --wrap 'echo $SLURM_JOB_EXCLUSIVE; sleep 600'
    stdout: Submitted batch job 1
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -H --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: scontrol update job=3 MCSLabel=blue
  - advance: 8s
  - run: cat out
    stdout: MCS
  - run: squeue -h -S i -O jobid:3,nodelist:4,mcslabel:8,exclusive:5
    stdout: |
      1  n1  red     MCS
      2  n2  (null)  NO
      3      (null)  NO
  - run: sacct -nPX -o jobid,exclusive,mcslabel
    stdout: |
      1|MCS|red
      2|NO|
