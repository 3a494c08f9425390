name: CPUs by the GPU bound the tasks of a node, and are charged for every GPU that the job could have used
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core_Memory
    DefMemPerCPU=500
    GresTypes=gpu
    NodeName=n[1-4] Sockets=2 CoresPerSocket=6 RealMemory=16000 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES DefCpuPerGPU=2 DefMemPerGPU=3000
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: salloc --no-shell --gpus=6
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[1-2] are ready for job
  - run: salloc --no-shell -n4 --gres=gpu:1 --cpus-per-gpu=3
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n[2-3] are ready for job
  - run: salloc --no-shell -N2 -n5 --gres=gpu:1 -I
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc --no-shell --gres=gpu:1 -c3 --mem=1000
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n3 are ready for job
  - run: scontrol -d show job
    stdout: |
      ...
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=0-3,6-9 Mem=12000 GRES=gpu:a100:4(IDX:0-3)
           Nodes=n2 CPU_IDs=0-3,6-9 Mem=6000 GRES=gpu:a100:2(IDX:0-1)
      ...
      JobId=2 [..]
      ...
           Nodes=n2 CPU_IDs=4,10-11 Mem=3000 GRES=gpu:a100:1(IDX:2)
           Nodes=n3 CPU_IDs=0,6-7 Mem=3000 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=3 [..]
      ...
      JobId=4 [..]
      ...
           Nodes=n3 CPU_IDs=1-3 Mem=1000 GRES=gpu:a100:1(IDX:1)
      ...
