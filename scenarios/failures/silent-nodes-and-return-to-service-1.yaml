name: With ReturnToService=1 a reboot sets a node DOWN, even one that was DOWN for its silence
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    SlurmdTimeout=21
    ReturnToService=1
    NodeName=n[1-6] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
  - run: scontrol update NodeName=n[3,5] State=DRAIN Reason=fan
  - run: scontrol update NodeName=n4 State=DOWN Reason=dead
  - advance: 2s
  - stop: n[1-4,6]
  - run: scancel 2
  - await: {node: n2, has: [NOT_RESPONDING]}
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 RUNNING 0 n1
      2 COMPLETING 0 n2
  - await: {node: n1, has: [NOT_RESPONDING]}
  - await: {node: n1, has: [DOWN]}
  - advance: 12s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+not_responding Not responding
      n2 down+not_responding Not responding
      n3 down+drain+not_responding fan : Not responding
      n4 down+not_responding dead
      n5 idle+drain fan
      n6 down+not_responding Not responding
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 PENDING 1
      2 CANCELLED 0 n2
  - run: scontrol update NodeName=n6 State=RESUME
  - start: n[1,3-5]
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down Node unexpectedly rebooted
      n2 down+not_responding Not responding
      n3 down+drain fan : Not responding
      n4 down dead
      n5 idle+drain fan
      n6 idle+not_responding none
  - await: {node: n6, has: [DOWN]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down Node unexpectedly rebooted
      n2 down+not_responding Not responding
      n3 down+drain fan : Not responding
      n4 down dead
      n5 idle+drain fan
      n6 down+not_responding Not responding
