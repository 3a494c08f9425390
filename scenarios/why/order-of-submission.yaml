name: why tells the order of submission from a nice value and from preemption
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=qos
    PriorityType=priority/basic
    PreemptType=preempt/qos
    PreemptMode=CANCEL
    NodeName=n1 CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos spare
  - run: sacctmgr -i add qos urgent preempt=spare
  - run: sacctmgr -i modify user root set qos=normal,spare,urgent
  - run: sbatch --wrap 'sleep infinity'
  - await: {job: 1, state: RUNNING}
  - run: sbatch --nice=100 --wrap true
  - run: sbatch --wrap true
  - run: sbatch --wrap true
  - run: sbatch --qos=urgent --wrap true
  - advance: 70s
  - run: why job 2
    contains: ["Job 3 is ahead by its nice value: 0 against 100"]
  - run: why job 4
    contains:
      - "Job 5 is ahead by preemption: the Preempt lists rank its QOS urgent above normal"
      - "Job 3 is ahead by the order of submission and release: 4294901757 against 4294901756."
