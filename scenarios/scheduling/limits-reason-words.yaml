name: Each limit of a QOS on one job has a reason of its own
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    DefMemPerCPU=100
    NodeName=n[1-3] CPUs=8 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos a MaxTRESPerJob=node=1
    exit: 0
  - run: sacctmgr -i add qos b MaxTRESPerNode=cpu=2
    exit: 0
  - run: sacctmgr -i add qos c MinTRESPerJob=cpu=2
    exit: 0
  - run: sacctmgr -i add qos d MaxTRESPerJob=mem=1G
    exit: 0
  - run: sacctmgr -i add qos e MaxTRESPerAccount=cpu=1
    exit: 0
  - run: sacctmgr -i add qos f MaxTRESMinsPerJob=cpu=9
    exit: 0
  - run: sacctmgr -i add qos g GrpTRES=mem=150
    exit: 0
  - run: sacctmgr -i add qos h MaxTRESPerUser=node=1,cpu=1
    exit: 0
  - run: sacctmgr -i add qos i MaxJobsPerAccount=0
    exit: 0
  - run: sacctmgr -i add qos j GrpTRESRunMins=cpu=9
    exit: 0
  - run: sacctmgr -i add qos k GrpJobs=0
    exit: 0
  - run: sacctmgr -i add account lab QOS=normal,a,b,c,d,e,f,g,h,i,j,k
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab
    exit: 0
  - advance: 2s
  - run: sbatch -t 5 -q a -N2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -t 5 -q b -c3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 5 -q c --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -t 5 -q d --mem=2G --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -t 5 -q e -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -t 5 -q f -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 6
  - run: sbatch -t 5 -q g -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 7
  - run: sbatch -t 5 -q h -N2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 8
  - run: sbatch -t 5 -q i --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 9
  - run: sbatch -t 5 -q j -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 10
  - run: sbatch -t 5 -q k --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 11
  - run: sbatch -t 5 -q b -N2 -c2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 12
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING QOSMaxNodePerJobLimit
      2 PENDING QOSMaxCpuPerNode
      3 PENDING QOSMinCpuNotSatisfied
      4 PENDING QOSMaxMemoryPerJob
      5 PENDING MaxCpuPerAccount
      6 PENDING QOSMaxCpuMinutesPerJobLimit
      7 PENDING QOSGrpMemLimit
      8 PENDING QOSMaxNodePerUserLimit
      9 PENDING MaxJobsPerAccount
      10 PENDING QOSGrpCPURunMinutesLimit
      11 PENDING QOSGrpJobsLimit
      12 RUNNING None n[1-2]
