name: sdiag counts jobs until an administrator resets it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ClusterName=lab
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=2 RealMemory=1000
    PartitionName=main Nodes=n1 Default=YES
steps:
  - run: sbatch --wrap 'exit 3'
  - run: sbatch --array=1-3 --wrap true
  - await: squeue -h
    stdout: ""
  - run: srun true
  - run: sbatch --wrap 'sleep 600'
  - run: sbatch --wrap 'sleep 600'
  - run: sbatch --hold --wrap true
  - run: sbatch --hold --wrap true
  - await: {job: 7, state: RUNNING}
  - run: scancel 8
  - advance: 35s
  - run: sdiag
    stdout: |
      *******************************************************
      sdiag output at [..] ([..])
      Data since      [..] ([..])
      *******************************************************
      Server thread count:  [..]
      RPC queue enabled:    0
      Agent queue size:     0
      Agent count:          0
      Agent thread count:   0
      DBD Agent queue size: 0

      Jobs submitted: 9
      Jobs started:   7
      Jobs completed: 5
      Jobs canceled:  1
      Jobs failed:    0

      Job states ts:  [..] ([..])
      Jobs pending:   1
      Jobs running:   2
      ...
      Backfilling stats
      	Total backfilled jobs (since last slurm start): [..]
      	Total backfilled jobs (since last stats cycle start): [..]
      	Total backfilled heterogeneous job components: 0
      ...
  - run: sdiag --json
    contains: ['"statistics": {', '"jobs_submitted": 9,', '"jobs_canceled": 1,']
  - run: sdiag --reset
    user: user1
    exit: 255
    stderr: "slurm_reset_statistics: Access/permission denied"
  - run: sdiag --reset
    stdout: Reset scheduling statistics
  - run: sdiag
    contains: ["Jobs submitted: 0", "Jobs started:   0"]
