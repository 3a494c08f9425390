name: why names the factor by which another job is ahead
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,qos
    PriorityType=priority/multifactor
    PriorityWeightFairshare=10000
    PriorityWeightQOS=2000
    PriorityWeightAge=1000
    PriorityMaxAge=100
    PriorityCalcPeriod=1
    NodeName=n1 CPUs=1
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=urgent Nodes=ALL PriorityTier=5
steps:
  - run: sacctmgr -i add qos fast priority=10
  - run: sacctmgr -i add account lab
  - run: sacctmgr -i add user user1,user2 account=lab qos=normal,fast
  - {run: "sbatch --wrap 'sleep infinity'", user: user1}
  - advance: 10m

  - say: user1 has used the machine, and user2 has not.
  - {run: sbatch --wrap true, user: user1}
  - {run: sbatch --wrap true, user: user2}
  - advance: 5s
  - run: why job 2
    contains: ["Job 3 is ahead by fair share: 6666 points against 3333, with PriorityWeightFairShare=10000."]
  - run: scancel 3

  - advance: 50m
  - {run: sbatch --wrap true, user: user1}
  - advance: 5s
  - run: why job 4
    contains: ["Job 2 is ahead by age: 500 points against 0, with PriorityWeightAge=1000."]

  - {run: sbatch --qos=fast --wrap true, user: user1}
  - {run: sbatch -p urgent --wrap true, user: user1}
  - {run: sbatch --nice=3000 --wrap true, user: user1}
  - advance: 5s
  - run: why job 4
    contains:
      - "Job 6 is ahead by partition tier: PriorityTier=5 in urgent against PriorityTier=1 in main, which counts before any priority."
      - "Job 5 is ahead by the priority of its QOS: 2000 points against 0, with PriorityWeightQOS=2000."
      - Job 2 is ahead by age
  - run: why job 7
    contains: ["Job 5 is ahead by its nice value: 0 against 3000, taken off the priority."]

  - run: scontrol update job 7 priority=99999
  - advance: 70s
  - run: why job 5
    contains: ["Job 7 is ahead by a priority that was set by hand: 99999 against"]
