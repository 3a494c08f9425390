name: sprio lists the eligible jobs with their factors, and sshare the tree of shares
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    AccountingStorageTRES=gres/gpu
    GresTypes=gpu
    PriorityWeightAge=1000
    PriorityWeightFairshare=1000
    PriorityWeightQOS=1000
    PriorityWeightAssoc=100
    PriorityWeightJobSize=100
    PriorityWeightPartition=10
    PriorityWeightTRES=cpu=100,mem=50
    NodeName=n1 CPUs=2 RealMemory=1000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=two Nodes=ALL PriorityJobFactor=2
    PartitionName=shut Nodes=ALL AllowAccounts=chem AllowQos=normal
steps:
  - run: sacctmgr -i add qos plain
    exit: 0
  - run: sacctmgr -i add qos high Priority=10 MaxWall=1-00:00:00 MaxTRESPerUser=cpu=4,gres/gpu=2,mem=4G MaxJobsPerUser=2 MaxSubmitJobsPerUser=30 GrpTRES=node=2 GrpJobs=5 GrpSubmit=60 MaxTRESPerJob=cpu=4 MaxTRESPerNode=cpu=2 MaxTRESPerAccount=cpu=9 MinTRESPerJob=cpu=1 MaxJobsPerAccount=7 MaxSubmitJobsPerAccount=80 Flags=DenyOnLimit,OverPartQOS Preempt=plain PreemptMode=requeue GraceTime=30 UsageFactor=2 PreemptExemptTime=5:00 GrpTRESMins=cpu=9000 GrpTRESRunMins=cpu=8000 MaxTRESMinsPerJob=cpu=7000 GrpWall=9000 Description=Fast
    exit: 0
  - run: sacctmgr -i add account sci Description=Science Organization=Uni Fairshare=10 MaxJobs=3
    exit: 0
  - run: sacctmgr -i add account bio,chem Parent=sci GrpTRES=cpu=6 MaxWall=60 QOS=normal,high
    exit: 0
  - run: sacctmgr -i add user user1,user2 Account=bio
    exit: 0
  - run: sacctmgr -i add user user1 Account=chem Fairshare=5 MaxJobs=1 MaxSubmit=9 GrpJobs=4 GrpSubmit=20 MaxTRES=cpu=2 MaxTRESPerNode=cpu=2 Priority=5 QOS+=plain DefaultQOS=high
    exit: 0
  - run: sacctmgr -i create user name=user3 DefaultAccount=chem Partition=main AdminLevel=operator Fairshare=parent
    exit: 0
  - advance: 2s
  - run: sbatch -c2 -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -t 5 -A chem --nice=3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 5 -p main,two --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 3
  - run: sbatch -t 5 -H --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 4
  - run: sbatch -t 5 -d afterok:1 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 5
  - run: sbatch -t 5 -a 1-3 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 6
  - run: sbatch -t 5 -p shut --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 7
  - run: sbatch -t 5 -A chem -p shut --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 8
  - run: sbatch -t 500 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 9
  - run: sbatch -t 5 -p two --wrap 'sleep infinity'
    user: user3
    stderr: 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified'
    exit: 1
  - run: sbatch --priority=77 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -q high --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid qos specification'
    exit: 1
  - advance: 4s
  - run: sprio
    stdout: |2
                JOBID PARTITION   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION        QOS                 TRES
                    2 main            1277          0          0        100          0         75          5       1000        cpu=50,mem=50
                    3 main             180          0          0          0          0         75          5          0        cpu=50,mem=50
                    3 two              185          0          0          0          0         75         10          0        cpu=50,mem=50
                    6 main             180          0          0          0          0         75          5          0        cpu=50,mem=50
                    7 shut             180          0          0          0          0         75          5          0        cpu=50,mem=50
                    8 shut            1280          0          0        100          0         75          5       1000        cpu=50,mem=50
                    9 main             180          0          0          0          0         75          5          0        cpu=50,mem=50
                   10 main              77          0          0          0          0          0          0          0
  - run: sprio -l
    stdout: |2
                JOBID PARTITION     USER  ACCOUNT   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION    QOSNAME        QOS        NICE                 TRES
                    2 main         user1     chem       1277          0          0        100          0         75          5       high       1000           3        cpu=50,mem=50
                    3 main         user2      bio        180          0          0          0          0         75          5     normal          0           0        cpu=50,mem=50
                    3 two          user2      bio        185          0          0          0          0         75         10     normal          0           0        cpu=50,mem=50
                    6 main         user2      bio        180          0          0          0          0         75          5     normal          0           0        cpu=50,mem=50
                    7 shut         user2      bio        180          0          0          0          0         75          5     normal          0           0        cpu=50,mem=50
                    8 shut         user1     chem       1280          0          0        100          0         75          5       high       1000           0        cpu=50,mem=50
                    9 main         user2      bio        180          0          0          0          0         75          5     normal          0           0        cpu=50,mem=50
                   10 main          root     root         77          0          0          0          0          0          0     normal          0           0
  - run: sprio -n
    stdout: |2
                JOBID PARTITION PRIORITY   AGE        ASSOC      FAIRSHARE  JOBSIZE    PARTITION  QOS        TRES
                    2 main      0.00000029 0.0000000  1.0000000  0.0000000  0.7500000  0.5000000  1.0000000  cpu=0.50,mem=1.00
                    3 main      0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  0.0000000  cpu=0.50,mem=1.00
                    3 two       0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  1.0000000  0.0000000  cpu=0.50,mem=1.00
                    6 main      0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  0.0000000  cpu=0.50,mem=1.00
                    7 shut      0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  0.0000000  cpu=0.50,mem=1.00
                    8 shut      0.00000029 0.0000000  1.0000000  0.0000000  0.7500000  0.5000000  1.0000000  cpu=0.50,mem=1.00
                    9 main      0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  0.0000000  cpu=0.50,mem=1.00
                   10 main      77.0000000 0          0          0          0          0          0
  - run: sprio -l -n
    stdout: |2
                JOBID PARTITION     USER  ACCOUNT PRIORITY   AGE        ASSOC      FAIRSHARE  JOBSIZE    PARTITION  QOSNAME    QOS        TRES
                    2 main         user1     chem 0.00000029 0.0000000  1.0000000  0.0000000  0.7500000  0.5000000  high       1.0000000  cpu=0.50,mem=1.00
                    3 main         user2      bio 0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  normal     0.0000000  cpu=0.50,mem=1.00
                    3 two          user2      bio 0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  1.0000000  normal     0.0000000  cpu=0.50,mem=1.00
                    6 main         user2      bio 0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  normal     0.0000000  cpu=0.50,mem=1.00
                    7 shut         user2      bio 0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  normal     0.0000000  cpu=0.50,mem=1.00
                    8 shut         user1     chem 0.00000029 0.0000000  1.0000000  0.0000000  0.7500000  0.5000000  high       1.0000000  cpu=0.50,mem=1.00
                    9 main         user2      bio 0.00000004 0.0000000  0.0000000  0.0000000  0.7500000  0.5000000  normal     0.0000000  cpu=0.50,mem=1.00
                   10 main          root     root 77.0000000 0          0          0          0          0          normal     0
  - run: sprio -w
    stdout: |2
                JOBID PARTITION   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION        QOS                 TRES
              Weights                               1       1000        100       1000        100         10       1000       cpu=100,mem=50
  - run: sprio -w -l
    stdout: |2
                JOBID PARTITION     USER  ACCOUNT   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION    QOSNAME        QOS        NICE                 TRES
              Weights                                                 1       1000        100       1000        100         10                  1000                   cpu=100,mem=50
  - run: sprio -j 99
    stdout: '          JOBID PARTITION   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION        QOS                 TRES'
  - run: sprio -j 1
    stdout: '          JOBID PARTITION   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION        QOS                 TRES'
  - run: sprio -u user1 -o '%i|%y|%a|%b|%B|%c|%f|%j|%o|%p|%q|%t|%S|%10u|%.10u'
    stdout: |
      JOBID|PRIORITY|AGE|ASSOC|ASSOC|CLUSTER|FAIRSHARE|JOBSIZE|ACCOUNT|PARTITION|QOS|TRES|SITE|USER      |      USER
      2|0.00000029732473|0.0000000|1.0000000|100|(null)|0.0000000|0.7500000|chem|0.5000000|1.0000000|cpu=0.50,mem=1.00|0|user1     |     user1
      8|0.00000029802322|0.0000000|1.0000000|100|(null)|0.0000000|0.7500000|chem|0.5000000|1.0000000|cpu=0.50,mem=1.00|0|user1     |     user1
  - run: sprio -p two -S -y
    stdout: |2
                JOBID PARTITION   PRIORITY       SITE        AGE      ASSOC  FAIRSHARE    JOBSIZE  PARTITION        QOS                 TRES
                    3 two              185          0          0          0          0         75         10          0        cpu=50,mem=50
  - run: sshare
    stdout: |
      Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
      -------------------- ---------- ---------- ----------- ----------- ------------- ----------
      root                                          0.000000           0      1.000000
       root                      root          1    0.090909           0      0.000000   1.000000
       sci                                    10    0.909091           0      0.000000
        bio                                    1    0.500000           0      0.000000
        chem                                   1    0.500000           0      0.000000
  - run: sshare -a
    stdout: |
      Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
      -------------------- ---------- ---------- ----------- ----------- ------------- ----------
      root                                          0.000000           0      1.000000
       root                      root          1    0.090909           0      0.000000   1.000000
       sci                                    10    0.909091           0      0.000000
        bio                                    1    0.500000           0      0.000000
         bio                    user1          1    0.500000           0      0.000000   0.000000
         bio                    user2          1    0.500000           0      0.000000   0.000000
        chem                                   1    0.500000           0      0.000000
         chem                   user1          5    1.000000           0      0.000000   0.000000
         chem                   user3     parent    0.500000           0      0.000000   0.000000
  - run: sshare -U -u user1 -n -p
    stdout: |
      bio|user1|1|0.500000|0|0.000000|0.000000|
      chem|user1|5|1.000000|0|0.000000|0.000000|
  - run: sshare -A bio -a -m
    stdout: |
      Account                    User    Partition  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
      -------------------- ---------- ------------ ---------- ----------- ----------- ------------- ----------
      bio                                                   1    0.500000           0      0.000000
       bio                      user1                       1    0.500000           0      0.000000   0.000000
       bio                      user2                       1    0.500000           0      0.000000   0.000000
  - run: sshare
    user: user1
    stdout: |
      Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
      -------------------- ---------- ---------- ----------- ----------- ------------- ----------
      root                                          0.000000           0      1.000000
       sci                                    10    0.909091           0      0.000000
        bio                                    1    0.500000           0      0.000000
         bio                    user1          1    0.500000           0      0.000000   0.000000
        chem                                   1    0.500000           0      0.000000
         chem                   user1          5    1.000000           0      0.000000   0.000000
  - run: sshare -o bogus
    stdout: ''
    stderr: 'sshare: error: Invalid field requested: "bogus"'
    exit: 1
