name: PowerDownOnIdle powers a node down as its last job ends, so the next job takes another
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    SuspendTimeout=60
    NodeName=n[1-2] CPUs=2 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES PowerDownOnIdle=YES
nodes:
  n[1-2]: {boot: 2s}
steps:
  - run: scontrol power up n1
  - await: {node: n1, state: IDLE+CLOUD}
  - advance: 3s
  - run: sbatch --wrap 'sleep 5'
    stdout: Submitted batch job 1
  - run: sbatch --wrap 'sleep 14'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 allocated+cloud+power_down none
      n2 idle+cloud+powered_down none
  - await: {job: 1, state: COMPLETED}
  - advance: 1s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud+power_down none
      n2 idle+cloud+powered_down none
  - run: sbatch -n2 -N1 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - await: {job: 2, state: COMPLETED}
  - await: {node: n1, has: [POWERING_DOWN]}
    within: 15s
  - run: squeue -h -o '%i %N'
    stdout: 3 n2
