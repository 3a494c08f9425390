name: Each cure that check offers for gres-mismatch brings its node into service
description: >
  Too few files, cured by more files (few1) or a lower Gres (few2). Cores that are not whole sockets,
  cured by whole ones (cores1) or none (cores2). A line without File (bare). A GPU beyond Gres (many).
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu
    NodeName=DEFAULT Sockets=2 CoresPerSocket=2
    NodeName=few[1-2],cores[1-2],bare Gres=gpu:a100:2
    NodeName=many Gres=gpu:a100:1
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    NodeName=few[1-2] Name=gpu Type=a100 File=/dev/nvidia0
    NodeName=cores[1-2] Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=1-2
    NodeName=bare Name=gpu Type=a100 Count=2
    NodeName=many Name=gpu Type=a100 File=/dev/nvidia[0-1]
nodes:
  many: {gpus: {type: a100, count: 2}}
steps:
  - await: sinfo -h -t drain -o %N
    stdout: bare,cores[1-2],few[1-2]
    within: 30s
  - stop: controller
  - write: slurm.conf
    text: |
      GresTypes=gpu
      NodeName=DEFAULT Sockets=2 CoresPerSocket=2
      NodeName=few1,cores[1-2],bare,many Gres=gpu:a100:2
      NodeName=few2 Gres=gpu:a100:1
      PartitionName=main Nodes=ALL Default=YES
  - write: gres.conf
    text: |
      NodeName=few1,cores2,bare,many Name=gpu Type=a100 File=/dev/nvidia[0-1]
      NodeName=few2 Name=gpu Type=a100 File=/dev/nvidia0
      NodeName=cores1 Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=0-1
  - restart: few[1-2],cores[1-2],bare,many
  - start: controller
    clean: true
  - run: sbatch -N5 -x few2 --gres=gpu:2 --wrap 'sleep 600'
  - run: sbatch -w few2 --gres=gpu:1 --wrap 'sleep 600'
  - await: squeue -h -o %T
    stdout: |
      RUNNING
      RUNNING
    within: 90s
