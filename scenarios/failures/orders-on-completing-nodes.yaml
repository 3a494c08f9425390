name: What orders do to a node while its Epilog runs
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
    SuspendTimeout=90
    Epilog=/opt/site/epilog
    NodeName=n[1-5] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  Epilog: sleep 15
steps:
  - run: sbatch -a 1-5 --wrap 'sleep 2'
    stdout: Submitted batch job 1
  - await: {node: n5, has: [COMPLETING]}
  - advance: 1s
  - run: scontrol update NodeName=n1 State=DOWN Reason=dead
  - run: scontrol update NodeName=n2 State=DRAIN Reason=fan
  - run: scontrol update NodeName=n3 State=POWER_DOWN
  - run: scontrol update NodeName=n4 State=POWER_DOWN_FORCE
  - run: scontrol update NodeName=n5 State=IDLE
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down dead
      n2 idle+completing+drain fan
      n3 idle+completing+power_down none
      n4 idle+powering_down none
      n5 idle+completing none
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 down
      n2 drng
      n3 comp!
      n4 idle%
      n5 comp
  - run: squeue -h -t all -S N -o '%T %N'
    stdout: |
      COMPLETED n1
      COMPLETING n2
      COMPLETING n3
      COMPLETED n4
      COMPLETING n5
  - advance: 16s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down dead
      n2 idle+drain fan
      n3 idle+powering_down none
      n4 idle+powering_down none
      n5 idle none
