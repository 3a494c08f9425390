name: scontrol creates, updates and deletes partitions
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    NodeSet=pair Nodes=n[3-4]
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create PartitionName=extra Nodes=n[1-2] MaxTime=30 Hidden=YES
  - run: scontrol -o show partition extra
    stdout: PartitionName=extra AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL AllocNodes=ALL Default=NO QoS=N/A DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=YES MaxNodes=UNLIMITED MaxTime=00:30:00 MinNodes=1 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED Nodes=n[1-2] PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO OverTimeLimit=NONE PreemptMode=OFF State=UP TotalCPUs=4 TotalNodes=2 SelectTypeParameters=NONE JobDefaults=(null) DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED TRES=cpu=4,mem=2000M,node=2,billing=4
  - run: scontrol show partition extra
    user: user1
    stdout: Partition extra not found
    exit: 1
  - run: scontrol -a -o show partition extra
    user: user1
    stdout: PartitionName=extra AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL AllocNodes=ALL Default=NO QoS=N/A DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=YES MaxNodes=UNLIMITED MaxTime=00:30:00 MinNodes=1 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED Nodes=n[1-2] PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO OverTimeLimit=NONE PreemptMode=OFF State=UP TotalCPUs=4 TotalNodes=2 SelectTypeParameters=NONE JobDefaults=(null) DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED TRES=cpu=4,mem=2000M,node=2,billing=4
  - run: scontrol create PartitionName=bare
  - run: scontrol -o show partition bare
    stdout: PartitionName=bare AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL AllocNodes=ALL Default=NO QoS=N/A DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=1 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED Nodes=(null) PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO OverTimeLimit=NONE PreemptMode=OFF State=UP TotalCPUs=0 TotalNodes=0 SelectTypeParameters=NONE JobDefaults=(null) DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED TRES=(null)
  - run: scontrol create PartitionName=bad Nodes=zz1
    stderr: 'Error creating the partition: Invalid node name specified'
    exit: 1
  - run: scontrol create PartitionName=mine
    user: user1
    stderr: 'Error creating the partition: Invalid user id'
    exit: 1
  - run: scontrol update PartitionName=extra Nodes+=n4 Hidden=NO OverSubscribe=FORCE:2 AllowAccounts=a,b DefMemPerNode=100 MaxMemPerCPU=400 OverTimeLimit=5 Alternate=main JobDefaults=DefCpuPerGPU=2 TRESBillingWeights=CPU=2.0
  - run: scontrol show partition extra
    stdout: |
      PartitionName=extra
         AllowGroups=ALL AllowAccounts=a,b AllowQos=ALL
         AllocNodes=ALL Alternate=main Default=NO QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=00:30:00 MinNodes=1 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         Nodes=n[1-2,4]
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=FORCE:2
         OverTimeLimit=5 PreemptMode=OFF
         State=UP TotalCPUs=6 TotalNodes=3 SelectTypeParameters=NONE
         JobDefaults=DefCpuPerGPU=2
         DefMemPerNode=100 MaxMemPerCPU=400
         TRES=cpu=6,mem=3000M,node=3,billing=12
         TRESBillingWeights=CPU=2.0
  - run: scontrol update PartitionName=extra Nodes-=n1 state=dr
  - run: sinfo -h -o '%P %a %N'
    stdout: |
      main* up n[1-4]
      extra drain n[2,4]
      bare up
  - run: scontrol update PartitionName=extra Nodes=pair State=UP OverSubscribe=EXCLUSIVE
  - run: scontrol -o show partition extra
    stdout: PartitionName=extra AllowGroups=ALL AllowAccounts=a,b AllowQos=ALL AllocNodes=ALL Alternate=main Default=NO QoS=N/A DefaultTime=NONE DisableRootJobs=NO Exclusive=NODE GraceTime=0 Hidden=NO MaxNodes=UNLIMITED MaxTime=00:30:00 MinNodes=1 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED NodeSets=pair Nodes=n[3-4] PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO OverTimeLimit=5 PreemptMode=OFF State=UP TotalCPUs=4 TotalNodes=2 SelectTypeParameters=NONE JobDefaults=DefCpuPerGPU=2 DefMemPerNode=100 MaxMemPerCPU=400 TRES=cpu=4,mem=2000M,node=2,billing=8 TRESBillingWeights=CPU=2.0
  - run: scontrol update PartitionName=extra Nodes=zz
    stderr: 'slurm_update error: Invalid node name specified'
    exit: 1
  - run: scontrol update PartitionName=extra State=SLEEPY
    stderr: |
      scontrol: error: Invalid input: State=SLEEPY
      scontrol: error: Acceptable State values are UP, DOWN, DRAIN and INACTIVE
    exit: 1
  - run: scontrol update PartitionName=extra MaxTime=2h
    stderr: 'scontrol: error: Invalid input MaxTime=2h'
    exit: 1
  - run: scontrol update PartitionName=extra Hidden=maybe
    stderr: |
      scontrol: error: Invalid input: Hidden=maybe
      scontrol: error: Acceptable Hidden values are YES and NO
    exit: 1
  - run: scontrol update PartitionName=extra PriorityTier=x
    stderr: 'scontrol: error: Invalid PriorityTier value: x'
    exit: 1
  - run: scontrol update PartitionName=extra Colour=red
    stderr: |
      scontrol: error: Update of this parameter is not supported: Colour=red

      scontrol: error: Request aborted
    exit: 1
  - run: scontrol update PartitionName=extra QOS=nosuch
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=extra
    stderr: 'scontrol: error: No changes specified'
    exit: 1
  - run: sbatch -H -p extra --wrap true
    stdout: Submitted batch job 1
  - run: scontrol delete PartitionName=extra
    stderr: 'delete_partition PartitionName=extra: Partition is in use'
    exit: 1
  - run: scontrol delete PartitionName=bare
    user: user1
    stderr: 'delete_partition PartitionName=bare: Invalid user id'
    exit: 1
  - run: scontrol delete PartitionName=nosuch
    stderr: 'delete_partition PartitionName=nosuch: Invalid partition name specified'
    exit: 1
  - run: scontrol delete partition bare
  - run: scancel 1
  - run: scontrol delete PartitionName=extra
  - run: squeue -h -t all -o '%i %T %P'
    stdout: 1 CANCELLED extra
  - run: sinfo -h -o %P
    stdout: main*
  - run: scontrol delete
    stderr: too few arguments for delete keyword
    exit: 1
  - run: scontrol delete foo=bar
    stderr: 'Invalid deletion entity: foo=bar'
    exit: 1
  - run: scontrol create foo=bar
    stderr: 'scontrol: error: Invalid creation entity: foo=bar'
    exit: 1
  - run: scontrol update
    stderr: too few arguments for update keyword
    exit: 1
  - run: scontrol update foo=bar
    stderr: |
      No valid entity in update command
      Input line must include "NodeName", "PartitionName", "Reservation", "JobId", or "SlurmctldDebug"
    exit: 1
  - run: scontrol update foo
    stderr: |
      No valid entity in update command
      Input line must include "NodeName", "PartitionName", "Reservation", "JobId", or "SlurmctldDebug"
    exit: 1
