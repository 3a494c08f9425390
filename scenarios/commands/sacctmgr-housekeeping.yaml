name: sacctmgr's housekeeping finds nothing to do, and is for administrators
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i reconfigure
  - run: sacctmgr -i reconfigure
    user: user1
  - run: sacctmgr -i rollup
    stderr: 'sacctmgr: accounting_storage/slurmdbd: acct_storage_p_roll_usage: SUCCESS'
  - run: sacctmgr -i rollup
    user: user1
  - run: sacctmgr -i clear stats
  - run: sacctmgr -i clear stats
    user: user1
    exit: 1
  - run: sacctmgr -i clear other
    stderr: |
      No valid entity in list command
      Input line must include "Stats"
    exit: 1
  - run: sacctmgr -i clear other
    user: user1
    stderr: |
      No valid entity in list command
      Input line must include "Stats"
    exit: 1
  - run: sacctmgr show runawayjobs
    stdout: 'Runaway Jobs: No runaway jobs found on cluster cluster'
  - run: sacctmgr show runawayjobs
    user: user1
    stderr: 'sacctmgr: error: You must have an AdminLevel>=Operator to fix runaway jobs'
    exit: 1
  - run: sacctmgr show federation
    stdout: |
      Federation    Cluster ID             Features     FedState
      ---------- ---------- -- -------------------- ------------
  - run: sacctmgr show federation
    user: user1
    stdout: |
      Federation    Cluster ID             Features     FedState
      ---------- ---------- -- -------------------- ------------
  - run: sacctmgr -nP show federation
  - run: sacctmgr -nP show federation
    user: user1
