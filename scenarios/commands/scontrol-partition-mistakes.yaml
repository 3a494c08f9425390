name: scontrol checks QOS, billing weights, CpuBind and JobDefaults of a partition
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol update PartitionName=p AllowQOS=normal
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p DenyQOS=nope
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p QOS=normal
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p AllowQOS=ALL
  - run: scontrol create PartitionName=q AllowQOS=nope
    stderr: 'Error creating the partition: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p TRESBillingWeights=foo
    stderr: 'slurm_update error: Invalid TRESBillingWeights specification'
    exit: 1
  - run: scontrol update PartitionName=p TRESBillingWeights=gres/gpu=2
    stderr: 'slurm_update error: Invalid TRESBillingWeights specification'
    exit: 1
  - run: scontrol update PartitionName=p JobDefaults=MaxTime=5
    stderr: 'slurm_update error: Invalid JobDefaults specification'
    exit: 1
  - run: scontrol update PartitionName=p JobDefaults=DefCpuPerGPU=x
    stderr: 'slurm_update error: Invalid JobDefaults specification'
    exit: 1
  - run: scontrol update PartitionName=p CpuBind=bad
    stderr: 'scontrol: error: Invalid input CpuBind=bad'
    exit: 1
  - run: scontrol update PartitionName=p CpuBind=core JobDefaults=DefMemPerGPU=10
  - run: scontrol show partition p
    stdout: |
      PartitionName=p
         AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
         AllocNodes=ALL Default=YES CpuBind=cores  QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         NodeSets=ALL
         Nodes=n[1-4]
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
         OverTimeLimit=NONE PreemptMode=OFF
         State=UP TotalCPUs=8 TotalNodes=4 SelectTypeParameters=NONE
         JobDefaults=DefMemPerGPU=10
         DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED
         TRES=cpu=8,mem=4000M,node=4,billing=8
