name: A restart leaves a static node that is off UNKNOWN, and no job gets it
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
    SuspendTimeout=3
    ResumeTimeout=100
    NodeName=n[1-4] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-4]: {boot: 20s}
steps:
  - run: sbatch -w n4 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: scontrol power down ALL
  - await: {node: n3, has: [POWERED_DOWN]}
  - run: scontrol power up n2
  - run: scontrol update NodeName=n3 State=DRAIN Reason=fan
  - await: {node: n2, has: [POWERING_UP]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+powered_down none
      n2 idle+not_responding+powering_up none
      n3 idle+drain+powered_down fan
      n4 allocated+power_down none
  - restart: controller
  - advance: 7s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+powered_down none
      n2 unknown+powering_up none
      n3 unknown+drain+powered_down fan
      n4 allocated none
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 8s
  - run: squeue -h -j 2 -o "%T %r"
    stdout: PENDING ReqNodeNotAvail, UnavailableNodes:n1
  - await: {node: n2, state: IDLE}
