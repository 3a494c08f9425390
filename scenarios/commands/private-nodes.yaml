name: PrivateData=nodes refuses sinfo and scontrol show node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PrivateData=nodes
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sinfo
    user: user1
    stdout: ''
    stderr: 'slurm_load_node: Access/permission denied'
    exit: 1
  - run: sinfo -n n1
    user: user1
    stdout: ''
    stderr: 'slurm_load_node: Access/permission denied'
    exit: 1
  - run: sinfo -R
    user: user1
    stdout: ''
    stderr: 'slurm_load_node: Access/permission denied'
    exit: 1
  - run: scontrol show node
    user: user1
    stderr: 'slurm_load_node error: Access/permission denied'
    exit: 1
  - run: scontrol show node n1
    user: user1
    stderr: 'slurm_load_node error: Access/permission denied'
    exit: 1
  - run: scontrol show partition
    user: user1
    stdout: |
      PartitionName=p
         AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
         AllocNodes=ALL Default=YES QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         NodeSets=ALL
         Nodes=n1
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
         OverTimeLimit=NONE PreemptMode=OFF
         State=UP TotalCPUs=2 TotalNodes=1 SelectTypeParameters=NONE
         JobDefaults=(null)
         DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED
         TRES=cpu=2,mem=1M,node=1,billing=2
  - run: scontrol show partition p
    user: user1
    stdout: |
      PartitionName=p
         AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
         AllocNodes=ALL Default=YES QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         NodeSets=ALL
         Nodes=n1
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
         OverTimeLimit=NONE PreemptMode=OFF
         State=UP TotalCPUs=2 TotalNodes=1 SelectTypeParameters=NONE
         JobDefaults=(null)
         DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED
         TRES=cpu=2,mem=1M,node=1,billing=2
  - run: sbatch --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 4s
  - run: squeue -h -o '%i %T %P %N'
    user: user1
    stdout: 1 RUNNING p n1
  - run: srun true
    user: user1
  - run: sinfo -h
    stdout: p*           up   infinite      1    mix n1
