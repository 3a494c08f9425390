name: "Lesson 11: fair share ranks by what was used"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    PriorityWeightFairshare=10000
    NodeName=node1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - say: Two accounts have equal shares. user1 of physics fills the cluster.
  - run: sacctmgr -i add account physics,biology
  - run: sacctmgr -i add user user1,user2 Account=physics
  - run: sacctmgr -i add user user3 Account=biology
  - {run: sbatch -c4 --time=30 --wrap 'sleep 1200', user: user1}
  - advance: 10m
  - say: Each of the three users submits a job, user3 last.
  - {run: sbatch -c4 --time=30 --wrap 'sleep 600', user: user1}
  - {run: sbatch -c4 --time=30 --wrap 'sleep 600', user: user2}
  - {run: sbatch -c4 --time=30 --wrap 'sleep 600', user: user3}
  - advance: 6m
  - say: |
      Fair Tree ranks accounts first, and then the users within each. So user2, who has run nothing,
      is behind user3 for a colleague's usage.
  - run: sshare -a -o Account,User,RawUsage,FairShare
  - run: why job 2
    contains: "Ahead of it: job 4 (priority 10000) and job 3 (priority 5000)"
  - await: {job: 4, state: RUNNING}
  - advance: 35m
  - run: sacct -a -X -o JobID,User,Start
  - say: |
      Change and predict: with PriorityWeightFairshare=0, in which order do the three jobs run?
        ctldsim diff --set PriorityWeightFairshare=0 scenarios/lessons/11-fair-share.yaml
