name: DEPTH_OBLIVIOUS lets a user's own usage count little while the account is far from its share
description: The figures follow the formula in Slurm's manual. With such usage, real Slurm gave user1 the same.
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityFlags=DEPTH_OBLIVIOUS
    NodeName=n1
    PartitionName=main Nodes=ALL Default=YES
  state/shares: |
    Account|User|RawShares|RawUsage
    root|||1400
     arts||2|300
     lab||2|1100
      lab|user1|1|100
      lab|user2|1|1000
steps:
  - run: sshare -anP -A lab -o user,effectvusage,fairshare
    contains:
      - user1|0.342376|0.305262
      - user2|0.714286|0.084119
