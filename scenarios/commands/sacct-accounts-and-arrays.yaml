name: sacct gives a step its job's account, and keeps one record for the cancelled rest of an array
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    AccountingStorageTRES=gres/fpga,license/cad
    AccountingStoreFlags=job_comment
    GresTypes=fpga
    Licenses=cad:4
    NodeName=n[1-2] CPUs=2 RealMemory=4000 Gres=fpga:2
    PartitionName=main Nodes=ALL Default=YES DefaultTime=10
steps:
  - run: sacctmgr -i -Q add account physics
  - run: sacctmgr -i -Q add user user1 account=physics
  - advance: 2s
  - run: sbatch -W --gres=fpga:1 -L cad:2 --comment=first --mem=1G --wrap 'srun true'
    user: user1
    stdout: Submitted batch job 1
  - advance: 2s
  - run: sbatch -a 1-5 -c2 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 2
  - await: squeue -h -t R -S i -o %i
    stdout: |
      2_1
      2_2
    within: 70s
  - advance: 3s
  - run: scancel 2
    user: user1
  - advance: 3s
  - run: sbatch -H --wrap true
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 6
  - run: squeue -S i -o '%a %q %l'
    stdout: |
      ACCOUNT QOS TIME_LIMIT
      physics normal 10:00
      root normal 10:00
  - advance: 8s
  - run: sacct -j 1 -P -o JobID,Account,QOS,Comment,Licenses,ReqTRES,AllocTRES,Timelimit
    stdout: |
      JobID|Account|QOS|Comment|Licenses|ReqTRES|AllocTRES|Timelimit
      1|physics|normal|first|cad:2|billing=1,cpu=1,gres/fpga=1,license/cad=2,mem=1G,node=1|billing=1,cpu=1,gres/fpga=1,license/cad=2,mem=1G,node=1|00:10:00
      1.batch|physics|||||cpu=1,gres/fpga=1,mem=1G,node=1|
      1.0|physics|||||cpu=1,gres/fpga=1,mem=1G,node=1|
  - run: sacct -j 2 -X -P -o JobID,State,ExitCode,NodeList
    stdout: |
      JobID|State|ExitCode|NodeList
      2_1|CANCELLED by 61001|0:0|n1
      2_2|CANCELLED by 61001|0:0|n2
      2_[3-5]|CANCELLED by 61001|0:0|None assigned
  - run: sacct -X -n -P -A physics -o JobID
    stdout: |
      1
      2_1
      2_2
      2_[3-5]
  - run: sacct -X -n -P -A root -o JobID
    stdout: ''
