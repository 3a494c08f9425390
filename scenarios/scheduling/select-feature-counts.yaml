name: A constraint with counts asks for so many nodes of each feature
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-3] CPUs=2 Features=a
    NodeName=n[4-5] CPUs=2 Features=b
    NodeName=n6 CPUs=2 Features=b,c
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -I -N3 -C 'b*2'
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[4-6] are ready for job
  - run: salloc --no-shell -I -N3 -C '[a*1&b*2]'
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n[1,4-5] are ready for job
  - run: squeue -h -S i -o '%i %N %C'
    stdout: |
      1 n[4-6] 3
      2 n[1,4-5] 3
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: salloc --no-shell -I -C 'b*2'
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n[4-5] are ready for job
  - run: salloc --no-shell -I -C '[a*2&c*1]'
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n[1-2,6] are ready for job
  - run: salloc --no-shell -I -N2 -C 'c*2'
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc --no-shell -I -N2 -C 'a*1&b*1'
    stderr: 'salloc: error: Job submit/allocate failed: Invalid feature specification'
    exit: 1
  - run: squeue -h -S i -o '%i %N %C'
    stdout: |
      3 n[4-5] 2
      4 n[1-2,6] 3
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: salloc --no-shell -I -N2 -C '[(b&c)*1&a*1]'
    stderr: |
      salloc: Granted job allocation 6
      salloc: Nodes n[1,6] are ready for job
  - run: salloc --no-shell -I -C 'a&b'
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc --no-shell -I -C 'a|b&c'
    stderr: |
      salloc: Granted job allocation 8
      salloc: Nodes n6 are ready for job
  - run: salloc --no-shell -I --prefer=b
    stderr: |
      salloc: Granted job allocation 9
      salloc: Nodes n4 are ready for job
  - run: squeue -h -S i -o '%i %N %C'
    stdout: |
      6 n[1,6] 2
      8 n6 1
      9 n4 1
