name: mcs/group takes a label from the listed groups of the user
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    MCSPlugin=mcs/group
    MCSParameters=ondemand,noselect:user1|user2
    NodeName=n[1-3] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch --exclusive=mcs --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch --mcs-label=user2 --wrap 'sleep 600'
    user: user2
    stdout: Submitted batch job 3
  - run: sbatch --mcs-label=user2 --wrap 'sleep 600'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid mcs_label specified'
    exit: 1
  - run: sbatch --mcs-label=user3 --wrap 'sleep 600'
    user: user3
    stderr: 'sbatch: error: Batch job submission failed: Invalid mcs_label specified'
    exit: 1
  - run: sbatch --exclusive=mcs --wrap 'sleep 600'
    user: user3
    stderr: 'sbatch: error: Batch job submission failed: Invalid mcs_label specified'
    exit: 1
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user3
    stdout: Submitted batch job 7
  - advance: 3s
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  (null)  NO   NO
      2  RUNNING  None       n1  user1   MCS  NO
      3  RUNNING  None       n1  user2   NO   NO
      7  RUNNING  None       n1  (null)  NO   NO
