name: Jobs that share one CPU bind in the order of their allocation, and a cancelled one leaves no hole
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n1 CPUs=1 State=CLOUD Gres=gpu:4
    PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE:4
nodes:
  n1: {boot: 40s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch -H --gres=gpu:1 --wrap 'sleep 600'
  - run: sbatch --gres=gpu:1 --wrap 'sleep 600'
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - await: {job: 3, state: CONFIGURING, gres: "gpu(CNT:2)"}
  - run: scontrol release 1
  - await: {job: 1, state: CONFIGURING}
  - run: scancel 2
  - await: {job: 3, state: RUNNING, gres: "gpu:2(IDX:0-1)"}
  - expect: {job: 1, state: RUNNING, gres: "gpu:1(IDX:2)"}
  - expect: {no_log: Bound JobId=2}
