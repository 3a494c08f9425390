name: With Cores= a job goes to the socket with the most free cores, and to a node where its GPUs are near its CPUs
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=n[1-3] Sockets=2 CoresPerSocket=4 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=0-3
    Name=gpu Type=a100 File=/dev/nvidia[2-3] Cores=4-7
steps:
  - run: salloc --no-shell -n1 --gres=gpu:1
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -n1 --gres=gpu:1
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -n1 -c4 --gres=gpu:1
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -n1 --gres=gpu:3
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n3 are ready for job
  - run: salloc --no-shell -w n2 --gres=gpu:1 -c2 --gres-flags=enforce-binding
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes n2 are ready for job
  - run: scontrol -d show job
    stdout: |
      ...
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=0 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=2 [..]
      ...
           Nodes=n1 CPU_IDs=4 Mem=0 GRES=gpu:a100:1(IDX:2)
      ...
      JobId=3 [..]
      ...
           Nodes=n2 CPU_IDs=0-3 Mem=0 GRES=gpu:a100:1(IDX:0)
      ...
      JobId=4 [..]
      ...
           Nodes=n3 CPU_IDs=4 Mem=0 GRES=gpu:a100:3(IDX:0,2-3)
      ...
      JobId=5 [..]
      ...
           Nodes=n2 CPU_IDs=4-7 Mem=0 GRES=gpu:a100:1(IDX:2)
      ...
