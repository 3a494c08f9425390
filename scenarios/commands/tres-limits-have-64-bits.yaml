name: A limit on a TRES has 64 bits without a sign, and a sum stops just below the largest
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos gold,tin
    user: root
    stdout: |2
       Adding QOS(s)
        gold
        tin
       Settings
        Description    = tin
  - run: sacctmgr -i modify qos tin set GrpTRES=cpu=99999999999999999999999,node=18446744073709551600,billing=9999999999999999999
    user: root
    stdout: |2
       Modified qos...
        tin
  - run: sacctmgr -nP show qos tin format=GrpTRES
    stdout: billing=9999999999999999999,node=18446744073709551600
  - run: sacctmgr -i modify qos tin set GrpTRES=cpu+=99999999999999999999999,node-=600,billing+=9999999999999999999
    user: root
    stdout: |2
       Modified qos...
        tin
  - run: sacctmgr -nP show qos tin format=GrpTRES
    stdout: billing=18446744073709551600,node=18446744073709551000
