name: An operator adds a site factor to a job's priority, and only a waiting job's age can be reset
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PriorityType=priority/multifactor
    PriorityWeightPartition=1000
    NodeName=n1 CPUs=1
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - advance: 4s
  - run: scontrol update JobId=2 SiteFactor=50
  - run: sprio -h -o '%i %Y %S'
    stdout: |
      2 1050 50
      3 1000 0
  - run: scontrol update JobId=3 SiteFactor=-70
    user: root
  - run: sprio -h -o '%i %Y %S'
    stdout: |
      2 1050 50
      3 930 -70
  - run: squeue -h -S i -o '%i %Q'
    stdout: |
      1 1000
      2 1050
      3 930
  - run: scontrol update JobId=3 SiteFactor=3000000000
    user: root
    stderr: 'scontrol: error: SiteFactor value out of range (+/- 2147483645). Value ignored'
    exit: 1
  - run: scontrol update JobId=1 SiteFactor=5
    user: root
  - run: squeue -h -S i -o '%i %Q'
    stdout: |
      1 1005
      2 1050
      3 930
  - run: sbatch --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 4
  - run: scontrol update JobId=4 SiteFactor=5
    user: user1
    stderr: Access/permission denied for job 4
    exit: 1
  - run: scontrol update JobId=4 ResetAccrueTime
    user: user1
  - run: scontrol update JobId=4 ResetAccrueTime
  - run: scontrol update JobId=1 ResetAccrueTime
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol notify 4 hello
    user: user1
    stderr: 'job notify failure: Requested operation is presently disabled'
    exit: 1
  - run: scontrol update StepId=1 TimeLimit=3
    user: user1
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol update SuspendExcNodes=n1
    user: user1
    stderr: 'slurm_update error: Permission denied'
    exit: 1
