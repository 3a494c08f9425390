name: EnforcePartLimits=ALL heeds AllowQos without enforcing QOS, and takes a job whose memory fits one partition
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits
    EnforcePartLimits=ALL
    NodeName=n[1-2] CPUs=1 RealMemory=1000
    PartitionName=a Nodes=n1 Default=YES
    PartitionName=b Nodes=n2
    PartitionName=c Nodes=n1 MaxMemPerCPU=100
steps:
  - run: sacctmgr -i add qos gold,tin
    user: root
    stdout: |2
       Adding QOS(s)
        gold
        tin
       Settings
        Description    = tin
  - run: sacctmgr -i add account lab
    user: root
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
  - run: sacctmgr -i add user user1 account=lab qos=gold,tin,normal
    user: root
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Non Default Settings
        QOS           = gold,normal,tin
  - advance: 3s
  - run: scontrol update PartitionName=a AllowQos=gold
    user: root
  - run: sbatch -p a,b -q tin --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    exit: 1
  - run: sbatch -p a -q tin --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    exit: 1
  - run: sbatch -p a -q gold --wrap true
    stdout: Submitted batch job 1
  - run: sbatch -p c,b --mem-per-cpu=150 --wrap true
    stdout: Submitted batch job 2
  - run: sbatch -p b,c --mem-per-cpu=150 --wrap true
    stdout: Submitted batch job 3
  - run: sbatch -p c --mem-per-cpu=150 --wrap true
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p b --mem-per-cpu=150 --wrap true
    stdout: Submitted batch job 5
