name: Tied users share a rank and use up the next, and tied accounts pool their users
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    PriorityWeightFairshare=1000
    PriorityCalcPeriod=1
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account a,b,busy
    exit: 0
  - run: sacctmgr -i add user user1,user2 Account=a
    exit: 0
  - run: sacctmgr -i add user user3 Account=b
    exit: 0
  - run: sacctmgr -i add user user4,user5 Account=busy
    exit: 0
  - run: sacctmgr -i add user user6 Account=busy Fairshare=0
    exit: 0
  - advance: 2s
  - run: sbatch -t 30 --wrap 'sleep infinity'
    user: user4
    stdout: Submitted batch job 1
  - advance: 70s
  - run: sshare -a -P -o Account,User,NormShares,EffectvUsage,LevelFS,FairShare
    stdout: |
      Account|User|NormShares|EffectvUsage|LevelFS|FairShare
      root||0.000000|1.000000||
       root|root|0.250000|0.000000|inf|1.000000
       a||0.250000|0.000000|inf|
        a|user1|0.500000|0.000000|inf|1.000000
        a|user2|0.500000|0.000000|inf|1.000000
       b||0.250000|0.000000|inf|
        b|user3|1.000000|0.000000|inf|1.000000
       busy||0.250000|1.000000|0.250000|
        busy|user4|0.500000|1.000000|0.500000|0.285714
        busy|user5|0.500000|0.000000|inf|0.428571
        busy|user6|0.000000|0.000000|0.000000|0.142857
