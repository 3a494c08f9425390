name: sacct finds a job only within its time window, which a held job is never in
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-3] CPUs=4 RealMemory=8000 Features=fast
    PartitionName=main Nodes=ALL Default=YES MaxTime=60
steps:
  - run: sbatch -W -J wide -N2 -n4 --mem=1536 -t 30 -C fast --comment=hi --wrap 'srun -n2 sleep 2'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -H -J held --wrap true
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -H -J dropped --wrap true
    user: user1
    stdout: Submitted batch job 3
  - run: scancel -n dropped
  - advance: 2s
  - run: sbatch -a 1-6%2 --mem-per-cpu=100 --wrap 'sleep 600'
    user: user2
    stdout: Submitted batch job 4
  - await: squeue -h -t R -S i -o %i
    stdout: |
      4_1
      4_2
    within: 70s
  - advance: 2s
  - run: sbatch -N3 -J waits --wrap true
    user: user2
    stdout: Submitted batch job 7
  - advance: 12s
  - run: sacct -X -b
    stdout: |
      JobID             State ExitCode
      ------------ ---------- --------
      1             COMPLETED      0:0
      4_1             RUNNING      0:0
      4_2             RUNNING      0:0
      7               PENDING      0:0
  - run: sacct -j 1,2,3,4,7 -P -o JobID,JobIDRaw,State,AllocTRES,ReqMem,NNodes,AllocNodes,NTasks,Layout,Timelimit,TimelimitRaw,Priority,QOS
    stdout: |
      JobID|JobIDRaw|State|AllocTRES|ReqMem|NNodes|AllocNodes|NTasks|Layout|Timelimit|TimelimitRaw|Priority|QOS
      1|1|COMPLETED|billing=4,cpu=4,mem=3G,node=2|3G|2|2|||00:30:00|30|1|normal
      1.batch|1.batch|COMPLETED|cpu=3,mem=1.50G,node=1||1|1|1|Unknown||||
      1.0|1.0|COMPLETED|cpu=4,mem=3G,node=2||2|2|2|Cyclic||||
      2|2|PENDING||8000M|1|0|||Partition_Limit|Partition_Limit|0|normal
      3|3|CANCELLED by 0||8000M|1|0|||Partition_Limit|Partition_Limit|0|normal
      4_1|5|RUNNING|billing=1,cpu=1,mem=100M,node=1|100M|1|1|||01:00:00|60|1|normal
      4_1.batch|5.batch|RUNNING|cpu=1,mem=100M,node=1||1|1|1|Unknown||||
      4_2|6|RUNNING|billing=1,cpu=1,mem=100M,node=1|100M|1|1|||01:00:00|60|1|normal
      4_2.batch|6.batch|RUNNING|cpu=1,mem=100M,node=1||1|1|1|Unknown||||
      4_[3-6%2]|4|PENDING||100M|1|0|||01:00:00|60|1|normal
      7|7|PENDING||24000M|3|0|||Partition_Limit|Partition_Limit|1|normal
  - run: sacct -j 1,2 -P -o JobID,Cluster,Comment,Constraints,UID,Group,MaxRSS,TotalCPU,SubmitLine,StdOut
    stdout: |
      JobID|Cluster|Comment|Constraints|UID|Group|MaxRSS|TotalCPU|SubmitLine|StdOut
      1|cluster||fast|61001|user1||00:00:00|sbatch -W -J wide -N2 -n4 --mem=1536 -t 30 -C fast --comment=hi --wrap srun -n2 sleep 2|slurm-%j.out
      1.batch|cluster||||||00:00:00||
      1.0|cluster||||||00:00:00|srun -n2 sleep 2|
      2|cluster|||61001|user1||00:00:00|sbatch -H -J held --wrap true|slurm-%j.out
  - run: sacct -j 2,3 -P -o JobID,Eligible,Start,Elapsed
    stdout: |
      JobID|Eligible|Start|Elapsed
      2|Unknown|Unknown|00:00:00
      3|Unknown|None|00:00:00
  - run: sacct -n -P -X -o JobID -s R
    stdout: |
      4_1
      4_2
  - run: sacct -n -P -X -o JobID -s PD -u user2 --name=waits
    stdout: '7'
  - run: sacct -n -P -X -o JobID -s CA -S now-1hour
    stdout: ''
  - run: sacct -n -P -X -o JobID -s CA -S now-1hour -E now
    stdout: '3'
  - run: sacct -n -P -X -o JobID -s R -S now-1hour -E now
    stdout: |
      1
      4_1
      4_2
  - run: sacct -n -P -X -o JobID -s CD -j 1,2
    stdout: '1'
  - run: sacct -n -P -X -o JobID -E now-1hour
    stdout: ''
  - run: sacct -n -P -X -o JobID -S now -E now-1hour
    stdout: ''
    stderr: 'sacct: error: Start time ([..]) requested is after end time ([..]).'
    exit: 1
  - run: sacct -n -P -X -o JobID -j 4_1
    stdout: '4_1'
  - run: sacct -n -P -X -o JobID -j 4_4
    stdout: ''
  - run: sacct -n -P -X -o JobID -j 5
    stdout: '4_1'
  - run: sacct -n -P -X -o JobID --array -j 4
    stdout: |
      4_1
      4_2
      4_3
      4_4
      4_5
      4_6
  - run: sacct -n -P -X -o JobID -N n2
    stdout: '1'
  - run: sacct -n -P -X -o JobID -i 2-3
    stdout: '1'
  - run: sacct -n -P -X -o JobID -I 4
    stdout: '1'
  - run: sacct -n -P -X -o JobID -k 20 -K 40
    stdout: '1'
  - run: sacct -n -P -X -o JobID -C fast
    stdout: '1'
  - run: sacct -n -P -X -o JobID -s nonsense
    stdout: ''
    stderr: "sacct: fatal: unrecognized job state value 'nonsense'"
    exit: 1
  - run: sacct -n -P -X -o JobID -j abc
    stdout: ''
    stderr: 'sacct: fatal: Bad job/step specified: abc'
    exit: 1
  - run: sacct -n -P -X -o JobID -S nonsense
    stdout: ''
    stderr: 'Invalid time specification (pos=0): nonsense'
    exit: 1
  - run: sacct -n -P -X -o JobID extra
    stdout: ''
    stderr: |
      sacct: error: Unknown arguments:
      sacct: error:  extra
    exit: 1
  - run: sacct -n -P -X -o JobID -Z
    stdout: ''
    stderr: "sacct: invalid option -- 'Z'"
    exit: 1
  - run: sacct -j 1 -n -P -o ReqMem,AllocTRES --units=K
    stdout: |
      3145728K|billing=4,cpu=4,mem=3145728K,node=2
      |cpu=3,mem=1572864K,node=1
      |cpu=4,mem=3145728K,node=2
  - run: sacct -j 1 -n -P -o ReqMem,AllocTRES --noconvert
    stdout: |
      3072M|billing=4,cpu=4,mem=3072M,node=2
      |cpu=3,mem=1536M,node=1
      |cpu=4,mem=3072M,node=2
  - run: sacct -j 1 -o jobn,alloc,start%10,ncpus%-6
    stdout: |2
         JobName  AllocCPUS      Start NCPUS
      ---------- ---------- ---------- ------
            wide          4 ########## 4
           batch          3 ########## 3
           sleep          4 ########## 4
  - run: sacct -j 1 -X -b -o User
    stdout: |2
           User JobID             State ExitCode
      --------- ------------ ---------- --------
          user1 1             COMPLETED      0:0
  - run: sacct -j 1 -X -b
    user: user2
    stdout: |
      JobID             State ExitCode
      ------------ ---------- --------
      1             COMPLETED      0:0
