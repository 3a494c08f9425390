name: ResetAccrueTime takes away a job's age, relative times follow the day, and --helpformat lists the fields
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityType=priority/multifactor
    PriorityWeightAge=1000
    PriorityMaxAge=100
    NodeName=n1
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 90000'
  - run: sbatch --wrap true
  - run: sbatch --wrap true
  - advance: 50m
  - run: scontrol update JobId=2 ResetAccrueTime
  - advance: 10m
  - run: SLURM_TIME_FORMAT=relative squeue -h -t pending -S i -O JobId:2,PriorityLong:4,AccrueTime
    stdout: |
      2 100 00:50:00
      3 600 00:00:00
  - run: sbatch -b now+1day --wrap true
  - run: sbatch -b now+3days --wrap true
  - run: sbatch -b now+30days --wrap true
  - run: SLURM_TIME_FORMAT=relative squeue -h -j 4,5,6 -S i -o %S
    stdout: |
      Tomorr 01:00
      Sun 01:00
      31 Jan 01:00
  - run: sinfo --helpFormat
    stdout: |
      AllocMem            AllocNodes          Available           Cluster
      ...
  - run: squeue --helpformat
    stdout: |
      %A    %B    %C    %D    %E    %F    %G    %H
      ...
