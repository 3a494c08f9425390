name: Adding gpu and shard to GresTypes cures a dropped GRES only where gres.conf has a File for each GPU
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu,shard
    NodeName=named Gres=gpu:1,shard:4
    NodeName=unnamed Gres=gpu:1
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    NodeName=named Name=gpu File=/dev/nvidia0
steps:
  - await: sinfo -h -t drain -o %N
    stdout: unnamed
    within: 30s
  - run: sbatch --gres=shard:1 --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING, nodes: named}
    within: 30s
