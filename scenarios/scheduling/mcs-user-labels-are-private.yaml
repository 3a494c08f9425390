name: mcs/user labels each job, privatedata hides the jobs of other labels, and a reconfigure drops the labels of nodes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    MCSPlugin=mcs/user
    MCSParameters=enforced,select,privatedata
    PrivateData=jobs,nodes
    NodeName=n[1-3] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user2
    stdout: Submitted batch job 2
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 3
  - advance: 2s
  - run: sbatch --mcs-label=user2 --wrap 'sleep 600'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid mcs_label specified'
    exit: 1
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  user1   NO   NO
      2  RUNNING  None       n2  user2   NO   NO
      3  RUNNING  None       n1  user1   NO   NO
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    user: user1
    stdout: |
      1  RUNNING  None       n1  user1   NO   NO
      3  RUNNING  None       n1  user1   NO   NO
  - run: sinfo -hN -o '%N|%T'
    user: user1
    stdout: ''
    stderr: 'slurm_load_node: Access/permission denied'
    exit: 1
  - run: sinfo -h -o '%N|%T'
    user: user3
    stdout: ''
    stderr: 'slurm_load_node: Access/permission denied'
    exit: 1
  - run: scontrol show job 2
    user: user1
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: scontrol show node n2
    user: user1
    stderr: 'slurm_load_node error: Access/permission denied'
    exit: 1
  - run: squeue -h -j 2
    user: user1
    stdout: ''
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: scontrol reconfigure
  - advance: 3s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user2
    stdout: Submitted batch job 5
  - advance: 3s
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  user1   NO   NO
      2  RUNNING  None       n2  user2   NO   NO
      3  RUNNING  None       n1  user1   NO   NO
      5  RUNNING  None       n3  user2   NO   NO
