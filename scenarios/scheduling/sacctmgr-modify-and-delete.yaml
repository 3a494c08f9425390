name: sacctmgr modifies and deletes, but not what a job uses or a default account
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
  - advance: 10s
  - run: sacctmgr -i modify user user1 set MaxJobs=5
    stdout: |2
       Modified user associations...
        C = cluster    A = bio                  U = user1
        C = cluster    A = chem                 U = user1
  - run: sacctmgr -i modify user where name=user1 account=chem set MaxJobs=-1 QOS-=plain Fairshare=3
    stdout: |2
       Modified user associations...
        C = cluster    A = chem                 U = user1
  - run: sacctmgr -i modify user user1 set DefaultAccount=chem
    stdout: |2
       Modified users...
        user1
  - run: sacctmgr -i modify user user2 set DefaultAccount=chem
    stdout: |2
       Modified users...
       Can't modify because these users aren't associated with new default account 'chem'...
        U = user2 C = cluster
    exit: 1
  - run: sacctmgr -i modify user user2 set AdminLevel=admin
    stdout: |2
       Modified users...
        user2
  - run: sacctmgr -i modify user nope set MaxJobs=5
    stdout: |2
       Modified user associations...
        Nothing modified
    exit: 1
  - run: sacctmgr -i modify account bio set GrpTRES=cpu=-1,node=3
    stdout: |2
       Modified account associations...
        C = cluster    A = bio of sci
  - run: sacctmgr -i modify account bio set Description=Life
    stdout: |2
       Modified accounts...
        bio
  - run: sacctmgr -i modify account nope set MaxJobs=1
    stdout: |2
       Modified account associations...
        Nothing modified
    exit: 1
  - run: sacctmgr -i modify qos high set Priority=20 Flags-=OverPartQOS MaxWall=-1
    stdout: |2
       Modified qos...
        high
  - run: sacctmgr -i modify qos nope set Priority=20
    stdout: '  Nothing modified'
    exit: 1
  - run: sacctmgr -i modify qos plain set Preempt=high
    stderr: |
      sacctmgr: error: QOS Preemption loop detected
       Error with request: QOS Preemption loop detected
    exit: 1
  - run: sacctmgr -i modify qos high
    stderr: " You didn't give me anything to set"
    exit: 1
  - run: sacctmgr -i delete user user1 account=bio
    stderr: |2
       Error with request: Job(s) active, cancel job(s) before remove
        JobID = 1          C = cluster    A = bio        U = user1     Q = normal
    exit: 1
  - run: sacctmgr -i delete user user3
    stdout: |2
       Deleting users...
        user3
  - run: sacctmgr -i delete user nope
    stdout: ' Nothing deleted'
    exit: 1
  - run: scancel 1
  - advance: 8s
  - run: sacctmgr -i delete user user1 account=chem
    stderr: |2
       Error with request: You can not remove the default account of a user
        C = cluster         A = chem       U = user1
       You must change the default account of these users or remove the users completely from the affected clusters to allow these changes.
       Changes Discarded
    exit: 1
  - run: sacctmgr -i delete user user1 account=bio
    stdout: |2
       Deleting user associations...
        C = cluster    A = bio        U = user1
  - run: sacctmgr -i delete qos plain
    stdout: |2
       Deleting QOS(s)...
        plain
  - run: sacctmgr -i delete qos nope
    stdout: '  Nothing deleted'
    exit: 1
