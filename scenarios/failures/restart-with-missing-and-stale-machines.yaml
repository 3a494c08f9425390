name: What a restart makes of machines that vanished or rebooted while the controller was down
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    SlurmdTimeout=30
    NodeName=n[1-6] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 --wrap 'sleep 6; exit 3'
    stdout: Submitted batch job 3
  - await: {job: 3, state: RUNNING}
  - run: scontrol update NodeName=n6 State=FUTURE
  - advance: 3s
  - stop: controller
  - stop: n[1,4]
  - advance: 3s
  - start: n[2,5]
  - advance: 3s
  - start: controller
  - advance: 8s
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 unk
      n2 alloc
      n3 idle
      n4 unk
      n5 idle
      n6 idle
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 RUNNING 0 0:0 None
      2 RUNNING 0 0:0 None
      3 FAILED 0 3:0 NonZeroExitCode
  - advance: 15s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+not_responding none
      n2 allocated none
      n3 idle none
      n4 unknown+not_responding none
      n5 idle none
      n6 idle none
  - await: {node: n4, has: [DOWN]}
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+not_responding Not responding
      n2 allocated none
      n3 idle none
      n4 down+not_responding Not responding
      n5 idle none
      n6 idle none
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 PENDING 1
      2 RUNNING 0 n2
      3 FAILED 0 n3
