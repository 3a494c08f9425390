name: sacct names what ended each run, and keeps its records while the controller is down
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    PreemptType=preempt/partition_prio
    PreemptMode=REQUEUE
    NodeName=n[1-5] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -w n1 -J requeued-by-node --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --no-requeue -J killed-by-node --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 -J preempted --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n4 -J signalled --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -w n5 -J lost --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - advance: 8s
  - run: scontrol update NodeName=n[1-2] State=DOWN Reason=broken
  - run: sbatch -p high -w n3 -J urgent --wrap true
    stdout: Submitted batch job 6
  - run: scancel -f -s USR1 4
  - await: sacct -j 6 -X -n -P -o State
    stdout: COMPLETED
    within: 80s
  - advance: 6s
  - run: sacct -P -o JobID,JobName,State,ExitCode,FailedNode,NodeList
    stdout: |
      JobID|JobName|State|ExitCode|FailedNode|NodeList
      1|requeued-by-node|NODE_FAIL|1:0|n1|n1
      1.batch|batch|CANCELLED|||n1
      2|killed-by-node|NODE_FAIL|1:0|n2|n2
      2.batch|batch|CANCELLED|||n2
      3|preempted|PREEMPTED|0:0||n3
      3.batch|batch|CANCELLED|0:15||n3
      4|signalled|FAILED|0:10||n4
      4.batch|batch|CANCELLED|0:10||n4
      5|lost|RUNNING|0:0||n5
      5.batch|batch|RUNNING|0:0||n5
      6|urgent|COMPLETED|0:0||n3
      6.batch|batch|COMPLETED|0:0||n3
  - restart: controller
    clean: true
  - advance: 8s
  - stop: controller
  - run: sacct -j 5 -P -o JobID,State,ExitCode
    stdout: |
      JobID|State|ExitCode
      5|CANCELLED|0:0
      5.batch|CANCELLED|0:0
