name: After a clean start cloud nodes count as off, whatever their machines do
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
    NodeName=n[1-3] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 2s}
  n2: {boot: 25s}
steps:
  - run: scontrol power up n[1-2]
  - await: {node: n1, state: IDLE+CLOUD}
  - run: scontrol update NodeName=n3 State=DOWN Reason=dead
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 3s
  - restart: controller
    clean: true
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down none
      n2 idle+cloud+powered_down none
      n3 idle+cloud+powered_down none
  - await: {node: n2, state: IDLE+CLOUD}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down none
      n2 idle+cloud none
      n3 idle+cloud+powered_down none
  - restart: n1
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud none
      n2 idle+cloud none
      n3 idle+cloud+powered_down none
  - run: sbatch -H --wrap 'sleep 600'
    stdout: Submitted batch job 2
