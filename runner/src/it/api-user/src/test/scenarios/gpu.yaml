name: A GPU job boots a cloud node and runs there
files:
  slurm.conf: |
    SelectType=select/cons_tres
    GresTypes=gpu
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=node1 CPUs=8 State=CLOUD Gres=gpu:4
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING, restarts: 0}
