name: For a total of GPUs, the nodes that have the most free ones are used first
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=n[1-4] CPUs=8 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: salloc --no-shell --gres=gpu:1
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -N2 --gpus=5
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n[2-3] are ready for job
  - run: salloc --no-shell -n6 --gpus=6
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n[1,4] are ready for job
  - run: salloc --no-shell --gpus=1
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -N1-3 --gpus=2
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes n3 are ready for job
  - run: scontrol -d show job
    stdout: |
      ...
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=0 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=2 [..]
      ...
           Nodes=n2 CPU_IDs=0 Mem=0 GRES=gpu:a100:4(IDX:0-3)
           Nodes=n3 CPU_IDs=0 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=3 [..]
      ...
           Nodes=n1 CPU_IDs=5-6 Mem=0 GRES=gpu:a100:2(IDX:1-2)
           Nodes=n4 CPU_IDs=4-7 Mem=0 GRES=gpu:a100:4(IDX:0-3)
      ...
      JobId=4 [..]
      ...
           Nodes=n1 CPU_IDs=1 Mem=0 GRES=gpu:a100:1(IDX:3)
      ...
      JobId=5 [..]
      ...
           Nodes=n3 CPU_IDs=1 Mem=0 GRES=gpu:a100:2(IDX:1-2)
      ...
