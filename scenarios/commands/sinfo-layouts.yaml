name: sinfo's options choose a layout, and its fields decide which nodes share a row
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n[1-6] CPUs=4 RealMemory=8000 Features=fast
    NodeName=big[9-10] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=16384 Weight=5 TmpDisk=100
    NodeName=c[1-2] CPUs=2 State=CLOUD
    NodeName=f1 CPUs=2 State=FUTURE
    PartitionName=main Nodes=n[1-6],big[9-10] Default=YES MaxTime=60 DefaultTime=10
    PartitionName=a-long-partition Nodes=c[1-2],f1,n1 State=DRAIN MaxNodes=2 OverSubscribe=FORCE:2 RootOnly=YES PriorityTier=3
    PartitionName=empty AllowGroups=user2
steps:
  - run: sbatch -w n1 --mem=100 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -c4 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: squeue -h -o %t
    stdout: |
      R
      R
    within: 70s
  - run: scontrol update NodeName=n2,n3 State=DRAIN Reason='a reason that is longer than twenty'
  - run: scontrol update NodeName=n4 State=DOWN Reason=broken
  - run: scontrol update NodeName=n5 State=FAIL Reason=fan
  - run: sinfo
    stdout: |
      PARTITION        AVAIL  TIMELIMIT  NODES  STATE NODELIST
      main*               up    1:00:00      1   fail n5
      main*               up    1:00:00      1   drng n2
      main*               up    1:00:00      1  drain n3
      main*               up    1:00:00      1    mix n1
      main*               up    1:00:00      3   idle big[9-10],n6
      main*               up    1:00:00      1   down n4
      a-long-partition drain   infinite      2  idle~ c[1-2]
      a-long-partition drain   infinite      1    mix n1
      empty               up   infinite      0    n/a
  - run: sinfo -lh
    stdout: |
      main*               up    1:00:00 1-infinite   no       NO        all      1        fail             n5
      main*               up    1:00:00 1-infinite   no       NO        all      1    draining             n2
      main*               up    1:00:00 1-infinite   no       NO        all      1     drained             n3
      main*               up    1:00:00 1-infinite   no       NO        all      1       mixed             n1
      main*               up    1:00:00 1-infinite   no       NO        all      3        idle             big[9-10],n6
      main*               up    1:00:00 1-infinite   no       NO        all      1        down             n4
      a-long-partition drain   infinite        1-2  yes  FORCE:2        all      2       idle~             c[1-2]
      a-long-partition drain   infinite        1-2  yes  FORCE:2        all      1       mixed             n1
      empty               up   infinite 1-infinite   no       NO      user2      0         n/a
  - run: sinfo -s
    stdout: |
      PARTITION        AVAIL  TIMELIMIT   NODES(A/I/O/T) NODELIST
      main*               up    1:00:00          2/4/2/8 big[9-10],n[1-6]
      a-long-partition drain   infinite          1/2/0/3 c[1-2],n1
      empty               up   infinite          0/0/0/0
  - run: sinfo -Nlh -p main
    stdout: |
      big9           1     main*        idle 8       2:2:2  16384      100      5   (null) none
      big10          1     main*        idle 8       2:2:2  16384      100      5   (null) none
      n1             1     main*       mixed 4       4:1:1   8000        0      1     fast none
      n2             1     main*    draining 4       4:1:1   8000        0      1     fast a reason that is lon
      n3             1     main*     drained 4       4:1:1   8000        0      1     fast a reason that is lon
      n4             1     main*        down 4       4:1:1   8000        0      1     fast broken
      n5             1     main*        fail 4       4:1:1   8000        0      1     fast fan
      n6             1     main*        idle 4       4:1:1   8000        0      1     fast none
  - run: sinfo -RN
    stdout: |
      NODELIST   NODES PARTITION STATE
      n2             1     main* drng
      n3             1     main* drain
      n4             1     main* down
      n5             1     main* fail
  - run: sinfo -Rlh
    stdout: |
      fan                  root(0)      [..] fail   n5
      a reason that is lon root(0)      [..] drng   n2
      a reason that is lon root(0)      [..] drain  n3
      broken               root(0)      [..] down   n4
  - run: sinfo -F -p a-long-partition
    stdout: |
      PARTITION        AVAIL  TIMELIMIT  NODES  STATE NODELIST
      a-long-partition drain   infinite      2  idle~ c[1-2]
      a-long-partition drain   infinite      1   futr f1
      a-long-partition drain   infinite      1    mix n1
  - run: sinfo -d
    stdout: |
      PARTITION        AVAIL  TIMELIMIT  NODES  STATE NODELIST
      main*               up    1:00:00      0    n/a
      a-long-partition drain   infinite      0    n/a
      empty               up   infinite      0    n/a
  - run: sinfo -o '%P %c %m %z %w %d %A'
    stdout: |
      PARTITION CPUS MEMORY S:C:T WEIGHT TMP_DISK NODES(A/I)
      main* 4+ 8000+ 2+:1+:1+ 1+ 0+ 2/4
      a-long-partition 2+ 1+ 2+:1:1 1 0 1/2
      empty 0 0 0:0:0 0 0 0/0
  - run: sinfo -e -o '%P %c %m %z %w %d'
    stdout: |
      PARTITION CPUS MEMORY S:C:T WEIGHT TMP_DISK
      main* 4 8000 4:1:1 1 0
      main* 8 16384 2:2:2 5 100
      a-long-partition 2 1 2:1:1 1 0
      a-long-partition 4 8000 4:1:1 1 0
      empty 0 0 0:0:0 0 0
  - run: sinfo -o '%D %N %C %F'
    stdout: |
      NODES NODELIST CPUS(A/I/O/T) NODES(A/I/O/T)
      10 big[9-10],c[1-2],n[1-6] 5/31/8/44 2/6/2/10
  - run: sinfo -o '%l %D %N'
    stdout: |
      TIMELIMIT NODES NODELIST
      1:00:00 8 big[9-10],n[1-6]
      infinite 3 c[1-2],n1
  - run: sinfo -p main -S N -O 'NodeList:|,AllocMem:|,DefaultTime:|,PreemptMode:|,PriorityTier:|,MaxCPUsPerNode:|'
    stdout: |
      NODELIST|ALLOCMEM|DEFAULTTIME|PREEMPT_MODE|PRIO_TIER|MAX_CPUS_PER_NODE|
      big[9-10],n[3-6]|0|10:00|OFF|1|UNLIMITED|
      n1|100|10:00|OFF|1|UNLIMITED|
      n2|8000|10:00|OFF|1|UNLIMITED|
  - run: sinfo -N -n big9,c1,n2 -O 'NodeList:|,NodeHost:|,User:|,UserLong:|,Version:|,StateComplete:|,features_act:|'
    stdout: |
      NODELIST|HOSTNAMES|USER|USER|VERSION|STATECOMPLETE|ACTIVE_FEATURES|
      big9|big9|Unknown|Unknown|26.05.3|idle|(null)|
      c1|c1|root|root(0)|N/A|idle+cloud+powered_down|(null)|
      n2|n2|root|root(0)|26.05.3|allocated+drain|fast|
  - run: sinfo -O Colour,Nodes
    stdout: |
      NODES
      10
    stderr: 'sinfo: error: Invalid job format specification: Colour'
  - run: sinfo -o '%D %q'
    stdout: |
      NODES %q
      10 %q
    stderr: 'Invalid node format specification: q'
  - run: sinfo -n 'n[1'
    stdout: ''
    stderr: "sinfo: error: 'n[1' invalid entry for --nodes"
    exit: 1
