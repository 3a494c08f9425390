name: squeue prints what a job asked for, and a placeholder for what it did not
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=fpga
    Licenses=cad:4
    NodeName=n[1-3] CPUs=4 RealMemory=8000 Features=fast Gres=fpga:2
    PartitionName=main Nodes=ALL Default=YES MaxTime=60
    PartitionName=other Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -J wide -N2 -n4 --mem=1536 --gres=fpga:1 -t 30 -L cad:1 -C fast --comment=hi --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - await: squeue -h -o %T
    stdout: RUNNING
    within: 70s
  - run: sbatch -H -N1-2 -p other,main --time-min=5 -t 20 --nice=5 -x n3 -w n1 --no-requeue --exclusive -d afterok:1 --wrap true
    user: user2
    stdout: Submitted batch job 2
  - run: sbatch -H --wrap true
    user: user1
    stdout: Submitted batch job 3
  - run: squeue -S i -O 'JobId:|,Account:|,QOS:|,BatchFlag:|,BatchHost:|,Cluster:|,Command:|,Comment:|,Contiguous:|,Dependency:|,ExcNodes:|,ReqNodes:|,Exclusive:|,OverSubscribe:|,Feature:|,GroupId:|,UserId:|'
    stdout: |
      JOBID|ACCOUNT|QOS|BATCH_FLAG|EXEC_HOST|CLUSTER|COMMAND|COMMENT|CONTIGUOUS|DEPENDENCY|EXC_NODES|REQ_NODES|EXCLUSIVE|OVER_SUBSCRIBE|FEATURES|GROUP|UID|
      1|(null)|(null)|1|n1|cluster|(null)|hi|0|(null)|||NO|NO|fast|61001|61001|
      2|(null)|(null)|1|n/a|cluster|(null)|(null)|0|afterok:1(unfulfilled)|n3|n1|NODE|NO|(null)|61002|61002|
      3|(null)|(null)|1|n/a|cluster|(null)|(null)|0|(null)|||NO|NO|(null)|61001|61001|
  - run: squeue -S i -O 'JobId:|,Licenses:|,LicensesAlloc:|,MaxNodes:|,MinCPUs:|,MinMemory:|,MinTime:|,MinTmpDisk:|,Nice:|,NumCPUs:|,NumNodes:|,NumTasks:|,Priority:|,Requeue:|,SCT:|,TimeLimit:|,tres-per-node:|,StdOut:|,StdErr:|'
    stdout: |
      JOBID|LICENSES|LICENSES_ALLOC|MAX_NODES|MIN_CPUS|MIN_MEMORY|TIME_MIN|MIN_TMP_DISK|NICE|CPUS|NODES|TASKS|PRIORITY|REQUEUE|S:C:T|TIME_LIMIT|TRES_PER_NODE|STDOUT|STDERR|
      1|cad:1|cad:1|2|1|1.50G|0:00|0|0|4|2|4|0.00000000023283|1|*:*:*|30:00|gres/fpga:1|slurm-%j.out|(null)|
      2|(null)|(null)|2|1|0|5:00|0|5|1|1|1|0.00000000000000|0|*:*:*|20:00|N/A|slurm-%j.out|(null)|
      3|(null)|(null)|1|1|0|0:00|0|0|1|1|1|0.00000000000000|1|*:*:*|1:00:00|N/A|slurm-%j.out|(null)|
  - run: squeue -j 1 -o '%m %d' --noconvert
    stdout: |
      MIN_MEMORY MIN_TMP_DISK
      1536M 0
  - run: squeue --start
    stdout: |2
                   JOBID PARTITION     NAME     USER ST          START_TIME  NODES SCHEDNODES           NODELIST(REASON)
                       2 other,mai     wrap    user2 PD                 N/A      1 (null)               (JobHeldUser)
                       3      main     wrap    user1 PD                 N/A      1 (null)               (JobHeldUser)
  - run: squeue -h -P -t PD -o '%i %P'
    stdout: |
      3 main
      2 main
      2 other
  - run: squeue -h -L cad -o %i
    stdout: '1'
  - run: squeue -h --notme -o %i
    user: user1
    stdout: '2'
  - run: squeue -h --running-under=10 -o %i
    stdout: '1'
  - run: squeue -h -S N -o %i
    stdout: |
      1
      2
      3
  - run: squeue -h -S S -o %i
    stdout: |
      1
      2
      3
