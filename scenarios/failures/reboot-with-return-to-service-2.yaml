name: With ReturnToService=2 an old batch job that a reboot has lost is requeued or fails, and DRAIN stays
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    ReturnToService=2
    BatchStartTimeout=1
    SlurmdTimeout=30
    NodeName=n[1-5] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
  - run: srun -w n3 sleep 600
    background: true
  - run: scontrol update NodeName=n[4-5] State=DRAIN Reason=fan
  - run: scontrol update NodeName=n[4-5] State=DOWN Reason=dead
  - advance: 18s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 allocated none
      n2 allocated none
      n3 allocated none
      n4 idle+drain dead
      n5 idle+drain dead
  - start: n[1-4]
  - await: {job: 2, state: NODE_FAIL}
  - advance: 20s
  - expect: {log: "Batch JobId=1 missing from batch node n1 (not found BatchStartTime after startup), Requeuing job"}
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 RUNNING 1 0:0 None
      2 NODE_FAIL 0 0:1 None
      3 RUNNING 0 0:0 None
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 allocated none
      n2 idle none
      n3 allocated none
      n4 idle+drain dead
      n5 idle+drain dead
