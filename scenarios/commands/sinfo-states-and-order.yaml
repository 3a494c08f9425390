name: sinfo -t matches base states and flags, and -S sorts rows by any field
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
  - run: sinfo -h -o '%t %N' -t 'alloc'
    stdout: |
      drng n2
      mix n1
  - run: sinfo -h -o '%t %N' -t 'mix'
    stdout: mix n1
  - run: sinfo -h -o '%t %N' -t 'idle'
    stdout: |
      fail n5
      drain n3
      idle big[9-10],n6
      idle~ c[1-2]
  - run: sinfo -h -o '%t %N' -t 'drain'
    stdout: |
      drng n2
      drain n3
  - run: sinfo -h -o '%t %N' -t 'drained'
    stdout: drain n3
  - run: sinfo -h -o '%t %N' -t 'draining'
    stdout: drng n2
  - run: sinfo -h -o '%t %N' -t 'down,fail'
    stdout: |
      fail n5
      down n4
  - run: sinfo -h -o '%t %N' -t 'powered_down'
    stdout: idle~ c[1-2]
  - run: sinfo -h -o '%t %N' -t 'idle&cloud'
    stdout: idle~ c[1-2]
  - run: sinfo -h -o '%t %N' -t '~idle'
    stdout: |
      drng n2
      mix n1
      down n4
  - run: sinfo -h -o '%t %N' -t 'nonsense'
    stdout: ''
    stderr: |
      sinfo: error: Bad state string: "nonsense"
      sinfo: error: valid states: unknown,down,idle,allocated,mixed,future,drain,drained,draining,no_respond,reserved,planned,blocked,cloud,completing,powering_down,powered_down,power_down,powering_up,power_up,inval,fail,maint,reboot,reboot^,external,dynamic_future,dynamic_norm
    exit: 1
  - run: sinfo -h -p main -o '%t %D %N' -S t
    stdout: |
      down 1 n4
      idle 3 big[9-10],n6
      mix 1 n1
      drain 1 n3
      drng 1 n2
      fail 1 n5
  - run: sinfo -h -p main -o '%t %D %N' -S -D
    stdout: |
      idle 3 big[9-10],n6
      mix 1 n1
      drng 1 n2
      drain 1 n3
      down 1 n4
      fail 1 n5
  - run: sinfo -h -p main -o '%t %D %N' -S -N
    stdout: |
      fail 1 n5
      down 1 n4
      drain 1 n3
      drng 1 n2
      mix 1 n1
      idle 3 big[9-10],n6
  - run: sinfo -h -o %P -S P
    stdout: |
      a-long-partition
      empty
      main*
  - run: sinfo -h -o %P -S -p
    stdout: |
      a-long-partition
      main*
      empty
