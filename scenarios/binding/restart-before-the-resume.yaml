name: A resume that ResumeRate held back is called after a restart, and a job that was bound stays so
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    ResumeRate=1
    ResumeTimeout=300
    NodeName=n[1-2] CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: 10s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch -N2 --gres=gpu:2 --wrap 'sleep 600'
  - await: {log: Bound JobId=1 GRES in place on node n1}
  - expect: {program: ResumeProgram, calls: [n1]}
  - restart: controller
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)", history: [PENDING, CONFIGURING, RUNNING]}
  - expect: {program: ResumeProgram, calls: [n1, n2]}
