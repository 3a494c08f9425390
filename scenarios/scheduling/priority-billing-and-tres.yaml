name: TRESBillingWeights give a job's billing, and PriorityWeightTRES weighs its part of the partition
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=gres/gpu
    GresTypes=gpu
    PriorityWeightTRES=cpu=1000,mem=100,gres/gpu=4000
    NodeName=n[1-2] CPUs=4 RealMemory=8192 Gres=gpu:2
    PartitionName=main Nodes=ALL Default=YES TRESBillingWeights=CPU=1.5,Mem=0.5G,GRES/gpu=10
    PartitionName=half Nodes=n1
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: sbatch -t 5 -N2 -c4 --mem=4G --gres=gpu:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: squeue -h -O tres-alloc:60
    stdout: cpu=8,mem=8G,node=2,billing=36,gres/gpu=2
  - run: sbatch -t 5 -c2 --mem=2G --gres=gpu:1 -p main,half --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sprio -o '%i %r %Y %T'
    stdout: |
      JOBID PARTITION PRIORITY TRES
      2 main 1262 cpu=250,mem=12,gres/gpu=1000
      2 half 2525 cpu=500,mem=25,gres/gpu=2000
