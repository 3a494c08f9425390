name: sinfo cuts inactive only to a width, knows the reboot states, and complains of All yet prints it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n1 CPUs=2 RealMemory=1000 State=CLOUD
    PartitionName=p Nodes=ALL State=INACTIVE
steps:
  - run: sinfo -h -o "%a|%3a|%.10a"
    stdout: inactive|ina|  inactive
  - run: sinfo
    stdout: |
      PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
      p         inact   infinite      1  idle~ n1
  - run: sinfo -h -t REBOOT_ISSUED
    stdout: p         inact   infinite      0    n/a
  - run: sinfo -h -t REBOOT_REQUESTED
    stdout: p         inact   infinite      0    n/a
  - run: sinfo -O All
    stdout: |
      AVAIL|ACTIVE_FEATURES|CPUS|TMP_DISK|FREE_MEM|AVAIL_FEATURES|GROUPS|OVERSUBSCRIBE|RESERVATION|TIMELIMIT|MEMORY|HOSTNAMES|NODE_ADDR|PRIO_TIER|ROOT|JOB_SIZE|STATE|USER|VERSION|WEIGHT|S:C:T|NODES(A/I) |MAX_CPUS_PER_NODE |CPUS(A/I/O/T) |NODES |REASON |NODES(A/I/O/T) |GRES |TIMESTAMP |PRIO_JOB_FACTOR |DEFAULTTIME |PREEMPT_MODE |NODELIST |CPU_LOAD |PARTITION |PARTITION |ALLOCNODES |STATE |USER |CLUSTER |SOCKETS |CORES |THREADS
      inactive|(null)|2|0|N/A|(null)|all|NO||infinite|1000|n1|n1|1|no|1-infinite|idle~|root|N/A|1|2:1:1|0/1 |UNLIMITED |0/2/0/2 |1 |none |0/1/0/1 |(null) |Unknown |1 |n/a |OFF |n1 |0.00 |p |p |all |idle~ |root(0) |N/A |2 |1 |1
    stderr: 'sinfo: error: Invalid job format specification: All'
