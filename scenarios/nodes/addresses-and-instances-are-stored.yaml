name: A node shows its address, instance, Extra and CpuBind, and forgets the first two when it is off
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n[1-2] CPUs=2 RealMemory=1000 State=CLOUD
    NodeName=s1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol update NodeName=n[1-2] NodeAddr=127.0.0.[5-6] NodeHostname=h[1-2] InstanceId=i-[1-2] InstanceType=big Extra=hi Comment=c CertToken=t CpuBind=core
  - run: scontrol update NodeName=s1 NodeHostname=other
  - run: scontrol show node n1
    stdout: |
      NodeName=n1 CpuBind=cores CoresPerSocket=1
         CPUAlloc=0 CPUEfctv=2 CPUTot=2 CPULoad=0.00
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=(null)
         NodeAddr=127.0.0.5 NodeHostName=h1[..]
         RealMemory=1000 AllocMem=0 FreeMem=N/A Sockets=2 Boards=1
         State=IDLE+CLOUD+POWERED_DOWN ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=p
         BootTime=None SlurmdStartTime=None
         LastBusyTime=Unknown ResumeAfterTime=None SuspendTime=600
         CfgTRES=cpu=2,mem=1000M,billing=2
         AllocTRES=
         CurrentWatts=0 AveWatts=0
         Comment=c
         Extra=hi
         InstanceId=i-1 InstanceType=big
         TLSCertTokenSet=Yes TLSCertLastRenewal=Unknown
  - run: sinfo -h -N -O NodeList:4,NodeAddr:12,NodeHost:7,Extra:7,Comment:7
    stdout: |
      n1  127.0.0.5   h1     hi     c
      n2  127.0.0.6   h2     hi     c
      s1  s1          other  (null) (null)
  - run: scontrol update NodeName=n[1-2] NodeAddr=127.0.0.7
    stderr: 'slurm_update error: Invalid node name specified'
    exit: 1
  - run: scontrol update NodeName=n1 InstanceType=a,b
    stderr: 'slurm_update error: Invalid node name specified'
    exit: 1
  - run: scontrol update NodeName=n1 CpuBind=bad
    stderr: 'scontrol: error: Invalid input CpuBind=bad'
    exit: 1
  - run: scontrol update NodeName=n1 Weight=4294967296
    stderr: 'scontrol: error: Invalid value Weight=4294967296 for Weight'
    exit: 1
  - run: scontrol update NodeName=n2 InstanceId= Extra= Comment= CpuBind=none
  - run: scontrol show node n2
    stdout: |
      NodeName=n2 CpuBind=none CoresPerSocket=1
         CPUAlloc=0 CPUEfctv=2 CPUTot=2 CPULoad=0.00
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=(null)
         NodeAddr=127.0.0.6 NodeHostName=h2[..]
         RealMemory=1000 AllocMem=0 FreeMem=N/A Sockets=2 Boards=1
         State=IDLE+CLOUD+POWERED_DOWN ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=p
         BootTime=None SlurmdStartTime=None
         LastBusyTime=Unknown ResumeAfterTime=None SuspendTime=600
         CfgTRES=cpu=2,mem=1000M,billing=2
         AllocTRES=
         CurrentWatts=0 AveWatts=0
         InstanceType=big
         TLSCertTokenSet=Yes TLSCertLastRenewal=Unknown
  - run: scontrol reconfigure
  - advance: 3s
  - run: sinfo -h -N -O NodeList:4,NodeAddr:12,NodeHost:7,Extra:7,Comment:7
    stdout: |
      n1  127.0.0.5   h1     hi     c
      n2  127.0.0.6   h2     (null) (null)
      s1  s1          s1     (null) (null)
  - run: scontrol update NodeName=n1 State=POWER_DOWN_FORCE
  - await: {node: n1, has: [POWERING_DOWN]}
    within: 20s
  - run: scontrol update NodeName=n1 State=RESUME
  - run: scontrol show node n1
    stdout: |
      NodeName=n1 CoresPerSocket=1
         CPUAlloc=0 CPUEfctv=2 CPUTot=2 CPULoad=0.00
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=(null)
         NodeAddr=n1 NodeHostName=n1[..]
         RealMemory=1000 AllocMem=0 FreeMem=N/A Sockets=2 Boards=1
         State=IDLE+CLOUD+POWERED_DOWN ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=p
         BootTime=None SlurmdStartTime=None
         LastBusyTime=Unknown ResumeAfterTime=None SuspendTime=600
         CfgTRES=cpu=2,mem=1000M,billing=2
         AllocTRES=
         CurrentWatts=0 AveWatts=0
         Comment=c
         Extra=hi
         TLSCertTokenSet=Yes TLSCertLastRenewal=Unknown
