name: Usage is billing times seconds times UsageFactor, and halves in each PriorityDecayHalfLife
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityCalcPeriod=1
    PriorityDecayHalfLife=10
    NodeName=n1 CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i modify qos normal set UsageFactor=2
    exit: 0
  - run: sbatch -c2 --wrap 'sleep 100'
  - say: The job runs from second 3 to 103. Each second multiplies usage by d = 1 - 0.693/600.
  - advance: 59s
  - run: sshare -n -P -U -o RawUsage
    stdout: '0'
  - say: The first period adds 57 x 2 x 2 x d^57, and the job's end 43 x 2 x 2 x d^43.
  - advance: 1s
  - run: sshare -n -P -U -o RawUsage
    stdout: '213'
  - advance: 45s
  - run: sshare -n -P -U -o RawUsage
    stdout: '377'
  - advance: 15s
  - run: sshare -n -P -U -o RawUsage
    stdout: '351'
  - restart: controller
  - advance: 10m
  - run: sshare -n -P -U -o RawUsage
    stdout: '175'
