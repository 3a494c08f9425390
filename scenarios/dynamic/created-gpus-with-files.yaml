name: A created cloud node whose GPUs have File= gives a job indices before its boot
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    GresTypes=gpu
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    NodeName=g1 Name=gpu Type=a100 File=/dev/nvidia[0-3]
nodes:
  g1: {boot: 8s}
steps:
  - run: scontrol create NodeName=g1 CPUs=4 Gres=gpu:a100:4 State=CLOUD
  - run: sbatch --gres=gpu:2 --wrap 'echo $CUDA_VISIBLE_DEVICES'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100:2(IDX:0-1)"}
    within: 20s
  - await: {job: 1, state: COMPLETED, restarts: 0}
    within: 70s
  - run: cat slurm-1.out
    stdout: 0,1
  - run: scontrol create NodeName=c1 State=CLOUD
  - run: scontrol update NodeName=c1 Gres=gpu:a100:4
    stderr: 'slurm_update error: Invalid generic resource (gres) specification'
    exit: 1
  - run: sinfo -h -N -o '%N %G'
    stdout: |
      c1 (null)
      g1 gpu:a100:4
