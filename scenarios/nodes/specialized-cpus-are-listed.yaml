name: CoreSpecCount takes the highest cores of each socket in turn, and TotalCPUs still counts them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=a Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 CoreSpecCount=3 State=CLOUD
    NodeName=b CPUs=4 CpuSpecList=0,2 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol show node
    stdout: |
      ...
         CoreSpecCount=3 CPUSpecList=6-7,12-15
      ...
         CfgTRES=cpu=10,mem=1M,billing=10
      ...
         CoreSpecCount=2 CPUSpecList=0,2
      ...
         CfgTRES=cpu=2,mem=1M,billing=2
      ...
  - run: scontrol show partition
    stdout: |
      ...
         State=UP TotalCPUs=20 TotalNodes=2 SelectTypeParameters=NONE
      ...
         TRES=cpu=12,mem=2M,node=2,billing=12
      ...
