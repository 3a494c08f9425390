name: A job gets RestrictedCoresPerGPU cores for each of its GPUs, and none without
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu,shard
    NodeName=n[1-9] Sockets=2 CoresPerSocket=8 Gres=gpu:a100:4,shard:16 RestrictedCoresPerGPU=3
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=0-7
    Name=gpu Type=a100 File=/dev/nvidia[2-3] Cores=8-15
steps:
  - advance: 2s
  - run: scontrol show node n1
    stdout: |
      NodeName=n1 Arch=x86_64 CoresPerSocket=8
         CPUAlloc=0 CPUEfctv=16 CPUTot=16 CPULoad=[..]
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=gpu:a100:4(S:0-1),shard:a100:16(S:0-1)
         NodeAddr=n1 NodeHostName=n1 [..]Version=26.05.3
         OS=[..]
         RealMemory=1 AllocMem=0 FreeMem=[..] Sockets=2 Boards=1
         RestrictedCoresPerGPU=3(0-5,8-13)
         State=IDLE ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=main
         BootTime=[..] SlurmdStartTime=[..]
         LastBusyTime=[..] ResumeAfterTime=None SuspendTime=INFINITE
         CfgTRES=cpu=16,mem=1M,billing=16
         AllocTRES=
         CurrentWatts=0 AveWatts=0
  - run: salloc -Q -I --no-shell -w n1 -n3
  - run: salloc -Q -I --no-shell -w n1 -N1 -n2
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc -Q -I --no-shell -w n1 -n1 --gres=gpu:1
  - run: salloc -Q -I --no-shell -w n1 -c3 --gres=gpu:1
  - run: salloc -Q -I --no-shell -w n1 -c2 --gres=gpu:1
  - run: salloc -Q -I --no-shell -w n1 -c3 --gres=gpu:1
  - run: salloc -Q -I --no-shell -w n2 -c6 --gres=gpu:1
  - run: salloc -Q -I --no-shell -w n3 -N1 -n8 --gres=gpu:2
  - run: salloc -Q -I --no-shell -w n4 -N1 -n3 -c3 --gpus-per-task=1
  - run: salloc -Q -I --no-shell -w n5 -c7 --gres=shard:1
  - run: salloc -Q -I --no-shell -w n6 --exclusive
  - run: salloc -Q -I --no-shell -w n7 --exclusive --gres=gpu:1
  - run: salloc -Q -I --no-shell -w n[8-9] -n10 --gpus=3
  - run: salloc -Q -I --no-shell -N1 -n5
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -I --no-shell -c8 --gres=gpu:1
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -I --no-shell -c8 --gres=shard:1
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -I --no-shell --gres=gpu:1 --cpus-per-gpu=8
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: scontrol -d show job
    stdout: |
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=6-7,14 Mem=0 GRES=
      ...
      JobId=2 [..]
      ...
      JobId=3 [..]
      ...
           Nodes=n1 CPU_IDs=11 Mem=0 GRES=gpu:a100:1(IDX:2)
      ...
      JobId=4 [..]
      ...
           Nodes=n1 CPU_IDs=3-5 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=5 [..]
      ...
           Nodes=n1 CPU_IDs=8-9 Mem=0 GRES=gpu:a100:1(IDX:3)
      ...
      JobId=6 [..]
      ...
           Nodes=n1 CPU_IDs=0-2 Mem=0 GRES=gpu:a100:1(IDX:1)
      ...
      JobId=7 [..]
      ...
           Nodes=n2 CPU_IDs=3-7,14 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=8 [..]
      ...
           Nodes=n3 CPU_IDs=0-7 Mem=0 GRES=gpu:a100:2(IDX:0-1)
      ...
      JobId=9 [..]
      ...
           Nodes=n4 CPU_IDs=3-6,8-12 Mem=0 GRES=gpu:a100:3(IDX:0,2-3)
      ...
      JobId=10 [..]
      ...
           Nodes=n5 CPU_IDs=3-7,14-15 Mem=0 GRES=shard:1(1/4,0/4,0/4,0/4)
      ...
      JobId=11 [..]
      ...
           Nodes=n6 CPU_IDs=0-15 Mem=0 GRES=gpu:a100:4(IDX:0-3)
      ...
      JobId=12 [..]
      ...
           Nodes=n7 CPU_IDs=0-15 Mem=0 GRES=gpu:a100:4(IDX:0-3)
      ...
      JobId=13 [..]
      ...
           Nodes=n8 CPU_IDs=0-7 Mem=0 GRES=gpu:a100:2(IDX:0-1)
           Nodes=n9 CPU_IDs=3-4 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=14 [..]
      ...
      JobId=15 [..]
      ...
      JobId=16 [..]
      ...
      JobId=17 [..]
      ...
