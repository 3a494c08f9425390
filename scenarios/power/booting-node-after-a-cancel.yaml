name: A booting node whose only job was cancelled is still preferred to one that is off
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=200
    SchedulerParameters=sched_interval=3
    NodeName=n[1-3] CPUs=2 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-3]: {boot: 40s}
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {node: n1, has: [POWERING_UP]}
  - run: scancel 1
  - advance: 3s
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 6s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 CANCELLED 0 n1
      2 CONFIGURING 0 n1
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud+not_responding+powering_up none
      n2 idle+cloud+powered_down none
      n3 idle+cloud+powered_down none
  - run: scancel 2
  - advance: 3s
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 CANCELLED 0 0:0 None
      2 CANCELLED 0 0:0 None
      3 CONFIGURING 0 0:0 None
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud+not_responding+powering_up none
      n2 idle+cloud+powered_down none
      n3 idle+cloud+powered_down none
