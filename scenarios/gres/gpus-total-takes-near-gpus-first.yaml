name: A total of GPUs is first made up of those beside the job's cores
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=n[1-5] Sockets=2 CoresPerSocket=4 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=0-3
    Name=gpu Type=a100 File=/dev/nvidia[2-3] Cores=4-7
steps:
  - run: salloc --no-shell --gpus=5
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[1-2] are ready for job
  - run: salloc --no-shell -N3 --gpus=6
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n[3-5] are ready for job
  - run: sinfo -h -N -O NodeList:4,GresUsed:40
    stdout: |
      n1  gpu:a100:4(IDX:0-3)
      n2  gpu:a100:1(IDX:0)
      n3  gpu:a100:2(IDX:0-1)
      n4  gpu:a100:2(IDX:0-1)
      n5  gpu:a100:2(IDX:0-1)
