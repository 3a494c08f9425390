name: A count of shards that no one GPU has room for cannot be bound
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu,shard
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:2,shard:8
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 20s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gres=shard:6 --no-requeue --wrap 'sleep 600'
  - await: {job: 1, state: CONFIGURING, gres: "shard(CNT:6)"}
  - await: {log: could not bind GRES}
  - expect: {job: 1, state: NODE_FAIL}
  - expect: {node: n1, has: [DRAIN]}
