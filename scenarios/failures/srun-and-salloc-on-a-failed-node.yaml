name: srun and salloc say that their node has failed
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=600
    ResumeTimeout=10
    NodeName=n[1-4] CPUs=2
    NodeName=c[1-3] CPUs=2 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  c1: {boot: never}
  c[2-3]: {boot: 3s, sockets: 1}
steps:
  - run: sbatch -w n4 --wrap 'sleep 4; scontrol update NodeName=n1 State=DOWN Reason=a; sleep 6; scontrol update NodeName=n2 State=DOWN Reason=a'
    stdout: Submitted batch job 1
  - run: srun -w n1 sleep 20
    background: true
  - await: {job: 2, state: NODE_FAIL}
  - run: salloc -w n2 sleep 15
    stderr: |
      ...
      salloc: error: Node failure on n2
      ...
  - run: salloc -w c1 true
    stderr: |
      ...
      salloc: error: Node failure on c1
      ...
    exit: 1
  - run: srun -w c2 true
    stderr: 'srun: error: Node failure on c2'
    exit: 1
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 COMPLETED 0 0:0 None
      2 NODE_FAIL 0 0:1 NodeDown
      3 NODE_FAIL 0 0:1 NodeDown
      4 NODE_FAIL 0 0:1 NodeDown
      5 NODE_FAIL 0 0:1 NodeDown
