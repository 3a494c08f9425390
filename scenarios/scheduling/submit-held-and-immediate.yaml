name: A held job is not tested against the nodes, and --immediate says what is in the way
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=2 RealMemory=1000 Features=a
    PartitionName=main Nodes=ALL Default=YES MaxTime=60
    PartitionName=off Nodes=ALL State=DOWN
steps:
  - run: sbatch -H -c3 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -H --mem=2000 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -H -C b --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    exit: 1
  - run: sbatch -H -w n9 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
  - run: sbatch -b now+1000 -c3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -d afterany:1 -c3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING JobHeldUser
      2 PENDING JobHeldUser
  - run: scontrol release 1 2
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 PENDING BadConstraints
      2 PENDING BadConstraints
  - run: salloc --no-shell -I -N3
    stderr: 'salloc: error: Job submit/allocate failed: Requested partition configuration not available now'
    exit: 1
  - run: salloc --no-shell -I -n5
    stderr: 'salloc: error: Job submit/allocate failed: Requested partition configuration not available now'
    exit: 1
  - run: salloc --no-shell -I -p off
    stderr: 'salloc: error: Job submit/allocate failed: Partition in DOWN state'
    exit: 1
  - run: salloc --no-shell -I -H
    stderr: 'salloc: error: Job submit/allocate failed: Job dependency problem'
    exit: 1
  - run: salloc --no-shell -I -d afterany:1
    stderr: 'salloc: error: Job submit/allocate failed: Job dependency problem'
    exit: 1
  - run: salloc --no-shell -I -b now+100
    stderr: 'salloc: error: Job submit/allocate failed: Job dependency problem'
    exit: 1
  - run: salloc --no-shell -I -n3
    stderr: |
      salloc: Granted job allocation 11
      salloc: Nodes n[1-2] are ready for job
  - run: salloc --no-shell -I -n2
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: scontrol update nodename=n2 state=drain reason=x
  - run: salloc --no-shell -I -w n2
    stderr: 'salloc: error: Job submit/allocate failed: Required node not available (down, drained or reserved)'
    exit: 1
  - run: sbatch -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 14
  - advance: 5s
  - run: salloc --no-shell -I
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: squeue -h -S i -t all -o '%i %T %r'
    stdout: |
      1 PENDING BadConstraints
      2 PENDING BadConstraints
      3 FAILED BadConstraints
      4 FAILED BadConstraints
      5 FAILED BadConstraints
      6 FAILED BadConstraints
      7 FAILED BadConstraints
      8 FAILED BadConstraints
      9 FAILED BadConstraints
      10 FAILED BadConstraints
      11 RUNNING None
      12 FAILED BadConstraints
      13 FAILED BadConstraints
      14 PENDING ReqNodeNotAvail, May be reserved for other job
      15 FAILED BadConstraints
