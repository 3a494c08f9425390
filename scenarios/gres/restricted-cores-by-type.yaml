name: A job has the restricted cores of its own type of GPU
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu,nic
    NodeName=n[1-6] Sockets=1 CoresPerSocket=8 ThreadsPerCore=2 Gres=gpu:a100:1,gpu:t4:2,nic:1 RestrictedCoresPerGPU=2
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=socket Nodes=ALL SelectTypeParameters=CR_Socket
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia0 Cores=0-7
    Name=gpu Type=t4 File=/dev/nvidia[1-2] Cores=0-7
    Name=nic Count=1
steps:
  - advance: 2s
  - run: salloc -Q -I --no-shell -w n1 -c6 --gres=gpu:t4:1
  - run: salloc -Q -I --no-shell -w n1 -c2 --gres=gpu:t4:1
  - run: salloc -Q -I --no-shell -w n2 -c2 --gres=gpu:a100:1
  - run: salloc -Q -I --no-shell -w n3 --gres=nic:1
  - run: salloc -Q -I --no-shell -w n4 -c10 --gres=gpu:2
  - run: salloc -Q -I --no-shell -w n5 -c4 --gres=gpu:t4:1
  - run: salloc -Q -I --no-shell -w n5 -c6 --gres=gpu:t4:1
  - run: salloc -Q -I --no-shell -w n6 -p socket
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -I --no-shell -w n6 -p socket --gres=gpu:1
  - run: scontrol -d show job
    stdout: |
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=8-13 Mem=0 GRES=gpu:t4:1(IDX:1)
      ...
      JobId=2 [..]
      ...
           Nodes=n1 CPU_IDs=4-5 Mem=0 GRES=gpu:t4:1(IDX:2)
      ...
      JobId=3 [..]
      ...
           Nodes=n2 CPU_IDs=0-1 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=4 [..]
      ...
           Nodes=n3 CPU_IDs=12-13 Mem=0 GRES=nic(CNT:1)
      ...
      JobId=5 [..]
      ...
           Nodes=n4 CPU_IDs=4-13 Mem=0 GRES=gpu:a100:1(IDX:0),gpu:t4:1(IDX:1)
      ...
      JobId=6 [..]
      ...
           Nodes=n5 CPU_IDs=8-11 Mem=0 GRES=gpu:t4:1(IDX:1)
      ...
      JobId=7 [..]
      ...
           Nodes=n5 CPU_IDs=4-7,12-13 Mem=0 GRES=gpu:t4:1(IDX:2)
      ...
      JobId=8 [..]
      ...
      JobId=9 [..]
      ...
           Nodes=n6 CPU_IDs=0-15 Mem=0 GRES=gpu:a100:1(IDX:0),gpu:t4:0(IDX:)
      ...
