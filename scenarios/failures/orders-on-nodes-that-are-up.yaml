name: What each order does to a static node that is idle, busy, drained or DOWN
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    NodeName=n[1-6] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: scontrol update NodeName=n[1-2] State=RESUME
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n1 State=IDLE
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n2 State=IDLE
  - run: scontrol update NodeName=n2 State=UNDRAIN
  - run: scontrol update NodeName=n2 State=POWER_DOWN
    stderr: 'slurm_update error: Invalid power action'
    exit: 1
  - run: scontrol update NodeName=n2 State=POWER_UP
    stderr: 'slurm_update error: Invalid power action'
    exit: 1
  - run: scontrol power down n2
    stderr: scontrol_power_nodes error:Invalid power action
    exit: 1
  - run: scontrol update NodeName=n[1,3] State=FAIL Reason=disk
  - run: scontrol update NodeName=n[4-5] State=DOWN Reason=dead
  - run: scontrol update NodeName=n[4-6] State=DRAIN Reason=fan
  - advance: 3s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+fail disk
      n2 idle none
      n3 idle+fail disk
      n4 down+drain fan
      n5 down+drain fan
      n6 idle+drain fan
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 failg
      n2 idle
      n3 fail
      n4 drain
      n5 drain
      n6 drain
  - run: scontrol update NodeName=n[3-4] State=UNDRAIN
  - run: scontrol update NodeName=n5 State=IDLE
  - run: scontrol update NodeName=n6 State=DOWN Reason=worse
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+fail disk
      n2 idle none
      n3 idle none
      n4 down fan
      n5 idle none
      n6 down+drain worse
  - run: scontrol update NodeName=n[1,3-4,6] State=RESUME
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed none
      n2 idle none
      n3 idle none
      n4 idle none
      n5 idle none
      n6 idle none
  - run: scontrol update NodeName=n[1-2] Reason=note
  - run: scontrol update NodeName=n3 State=FUTURE
  - run: scontrol update NodeName=n4 State=NoResp
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed none
      n2 idle none
      n4 idle+not_responding none
      n5 idle none
      n6 idle none
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: 1 RUNNING 0 n1
