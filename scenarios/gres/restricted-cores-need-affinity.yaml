name: A node that cannot restrict cores for each GPU is invalid
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu
    NodeName=none CPUs=4 RestrictedCoresPerGPU=1
    NodeName=loose CPUs=4 Gres=gpu:1 RestrictedCoresPerGPU=1
    NodeName=few Sockets=1 CoresPerSocket=4 Gres=gpu:a100:2 RestrictedCoresPerGPU=3
    NodeName=typed CPUs=4 Gres=gpu:a100:1 RestrictedCoresPerGPU=1
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    NodeName=loose Name=gpu File=/dev/nvidia0
    NodeName=typed Name=gpu Type=a100 File=/dev/nvidia0
    NodeName=few Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=0-3
steps:
  - advance: 3s
  - run: sinfo -hN -o '%N|%T|%E'
    stdout: |
      few|inval|RestrictedCoresPerGPU: We can't restrict 3 core(s) per gpu. GPU a100(0) doesn't have access to that many unique cores (4).
      loose|inval|RestrictedCoresPerGPU=1 but the gpus given don't have any topology on node loose.
      none|inval|RestrictedCoresPerGPU=1 but the gpus given don't have any topology on node none.
      typed|idle|none
  - run: scontrol show node few
    contains: RestrictedCoresPerGPU=3((null))
