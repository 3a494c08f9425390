name: Environment variables preset the format and filters of squeue, sinfo and sacct, and options override them
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=other Nodes=ALL
steps:
  - run: sbatch -H -J first --wrap true
  - run: sbatch -H -J second -p other --wrap true
  - run: SQUEUE_FORMAT=%j SQUEUE_PARTITION=other squeue -h
    stdout: second
  - run: SQUEUE_FORMAT=%j SQUEUE_PARTITION=other squeue -h -p main -O JobID
    stdout: '1'
  - run: SINFO_FORMAT=%R SINFO_SORT=-P sinfo -h
    stdout: |
      other
      main
  - run: SINFO_FORMAT=%R SINFO_PARTITION=other sinfo -h -N
    stdout: n1             1     other idle
  - run: SACCT_FORMAT=JobName sacct -n -P -j 1
    stdout: first
  - run: SACCT_FORMAT=JobName sacct -n -P -j 1 -b
    stdout: 1|PENDING|0:0
