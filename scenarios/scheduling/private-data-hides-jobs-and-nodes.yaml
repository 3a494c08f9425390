name: PrivateData shows users only their own jobs, and no nodes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    PriorityType=priority/multifactor
    PrivateData=jobs,nodes
    NodeName=n1 CPUs=1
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
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 3
  - advance: 3s
  - run: squeue -h -o %i
    user: user2
    stdout: '2'
  - run: squeue -h -a -o %i
    user: user2
    stdout: '2'
  - run: squeue -h -s -o %i
    user: user2
    stdout: ''
  - run: sprio -h -o %i
    user: user2
    stdout: '2'
  - run: scancel 1
    user: user2
    stderr: 'scancel: error: Kill job error on job id 1: Access/permission denied'
    exit: 210
  - run: squeue -h -w n1
    user: user2
    stdout: ''
    stderr: 'slurm_load_node error: Access/permission denied'
    exit: 1
  - run: scontrol show job 1
    user: user2
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: sinfo -h
    user: user2
    stdout: ''
    stderr: 'slurm_load_node: Access/permission denied'
    exit: 1
  - run: scontrol show node
    user: user2
    stderr: 'slurm_load_node error: Access/permission denied'
    exit: 1
