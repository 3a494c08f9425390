name: A count takes the lowest cores, and binds to the GPUs near them if it can
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n1 Sockets=2 CoresPerSocket=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {gres.conf: "Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=4-7\nName=gpu Type=a100 File=/dev/nvidia[2-3] Cores=0-3"}
steps:
  - run: sbatch -n2 --gres=gpu:2 --wrap 'sleep 600'
  - run: sbatch --gres=gpu:1 --wrap 'sleep 600'
  - await: {job: 2, state: RUNNING}
  - run: scontrol -d show job 1
    contains: CPU_IDs=0-1 Mem=0 GRES=gpu:a100:2(IDX:2-3)
  - run: scontrol -d show job 2
    contains: CPU_IDs=2 Mem=0 GRES=gpu:a100:1(IDX:0)
