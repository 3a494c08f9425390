name: A count of GPUs that scontrol update gave a created node binds in place like any other
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    GresTypes=gpu
    MaxNodeCount=4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  g1:
    boot: 8s
    slurmd: -Z --conf Gres=gpu:a100:4
    gpus: {count: 4, type: a100}
    gres.conf: AutoDetect=nvidia
steps:
  - run: scontrol create NodeName=g1 CPUs=4 State=CLOUD
  - run: scontrol update NodeName=g1 Gres=gpu:a100:4
  - run: sbatch --gres=gpu:2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:2)"}
    within: 20s
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)", restarts: 0}
  - expect: {node: g1, state: MIXED+CLOUD+DYNAMIC_NORM}
