name: Counts of several types bind as an allocation would have chosen
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:t4:2,gpu:h100:3
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gres=gpu:h100:1 --wrap 'sleep 600'
  - run: sbatch --gres=gpu:1 --wrap 'sleep 600'
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - run: sbatch --gres=gpu:t4:1 --wrap 'sleep 600'
  - await: {job: 1, state: CONFIGURING, gres: "gpu:h100(CNT:1)"}
  - expect: {job: 3, gres: "gpu:t4(CNT:1),gpu:h100(CNT:1)"}
  - await: {job: 1, state: RUNNING, gres: "gpu:h100:1(IDX:2)"}
  - expect: {job: 2, gres: "gpu:t4:1(IDX:0),gpu:h100:0(IDX:)"}
  - expect: {job: 3, gres: "gpu:t4:1(IDX:1),gpu:h100:1(IDX:3)"}
  - expect: {job: 4, state: PENDING, reason: Resources}
