name: Under preempt/qos the QOS of lowest priority is preempted first, after its own GraceTime
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=qos
    PreemptType=preempt/qos
    PreemptMode=CANCEL
    NodeName=n[1-2] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos dear Priority=10
    exit: 0
  - run: sacctmgr -i add qos cheap Priority=1 GraceTime=40
    exit: 0
  - run: sacctmgr -i add qos urgent Preempt=dear,cheap
    exit: 0
  - run: sacctmgr -i modify user root set QOS+=dear,cheap,urgent
    exit: 0
  - run: sbatch -t 60 -q dear --wrap 'sleep infinity'
  - run: sbatch -t 60 -q cheap --wrap 'sleep infinity'
  - advance: 10s
  - run: sbatch -t 60 -q urgent --wrap 'sleep infinity'
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 PREEMPTED
      3 RUNNING
    after: 40s
    within: 75s
