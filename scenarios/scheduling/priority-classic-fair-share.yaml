name: With NO_FAIR_TREE the factor is 2 to the power of minus usage over shares
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    PriorityFlags=NO_FAIR_TREE
    PriorityWeightFairshare=1000
    PriorityCalcPeriod=1
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account busy Fairshare=2
    exit: 0
  - run: sacctmgr -i add account quiet
    exit: 0
  - run: sacctmgr -i add user user1,user2 Account=busy
    exit: 0
  - run: sacctmgr -i add user user3 Account=quiet
    exit: 0
  - advance: 2s
  - run: sbatch -t 30 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 130s
  - run: sshare -a -P -o Account,User,NormShares,EffectvUsage,FairShare
    stdout: |
      Account|User|NormShares|EffectvUsage|FairShare
      root||1.000000|1.000000|
       root|root|0.250000|0.000000|1.000000
       busy||0.500000|1.000000|
        busy|user1|0.250000|1.000000|0.062500
        busy|user2|0.250000|0.500000|0.250000
       quiet||0.250000|0.000000|
        quiet|user3|0.250000|0.000000|1.000000
