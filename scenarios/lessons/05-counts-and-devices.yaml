name: "Lesson 5: a count of GPUs is not yet a set of devices"
tags: [lesson]
slurm: "26.11"
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=gpu1 CPUs=8 State=CLOUD Gres=gpu:a100:4
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  gpu1: {boot: 90s, gres.conf: AutoDetect=nvidia}
steps:
  - say: |
      slurm.conf says how many GPUs gpu1 has. Which they are, only the node can say, and it has
      never booted. So a job that is placed there holds a count: CNT.
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:2)"}
  - run: why job 1
    contains: a count, not devices
  - say: When the node registers, Slurm 26.11 binds the count to indices, and the job keeps its place.
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)"}
    within: 2m
  - run: why job 1
    contains: to which its count was bound
  - say: From now on the controller knows the devices, and the next job gets indices at once.
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - await: {job: 2, gres: "gpu:a100:2(IDX:2-3)"}
    within: 10s
  - say: |
      Change and predict: Slurm 26.05 takes "no devices known" for "0 devices". What does it make
      of a node that reports 4 while a job holds 2 of them?
        ctldsim diff scenarios/lessons/05-counts-and-devices.yaml
