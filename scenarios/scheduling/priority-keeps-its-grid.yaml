name: After a quiet day priorities are still recalculated at multiples of PriorityCalcPeriod
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityWeightAge=1000
    PriorityMaxAge=10
    NodeName=n1 CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 1d2m
  - run: sbatch -t 60 --wrap 'sleep infinity'
  - run: sbatch -t 60 --wrap 'sleep infinity'
  - advance: 179s
  - run: sprio -h -o '%i %A'
    stdout: 2 0
  - advance: 1s
  - run: sprio -h -o '%i %A'
    stdout: 2 300
  - advance: 5m
  - run: sprio -h -o '%i %A'
    stdout: 2 800
