name: OverMemoryKill cancels a step at the first sample of job accounting that finds it above its limit
description: The job is FAILED if that is its script. A step that ends before the sample is not noticed.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    JobAcctGatherType=jobacct_gather/linux
    JobAcctGatherFrequency=task=10
    JobAcctGatherParams=OverMemoryKill
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=2 RealMemory=4000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --mem=50 --wrap 'sleep 12; mem-alloc 100; sleep 99'
  - run: sbatch --mem=300 --wrap "srun --mem=50 sh -c 'mem-alloc 100; sleep 99'; echo \$?"
  - run: sbatch --mem=50 --wrap 'mem-alloc 100; sleep 9'
  - await: {job: 1, state: FAILED}
    within: 30s
  - run: cat slurm-1.out slurm-2.out
    stdout: |
      [2026-01-01T00:00:23.000] error: StepId=1.batch exceeded memory limit (104857600 > 52428800), being killed
      [2026-01-01T00:00:23.000] error: Exceeded job memory limit
      [2026-01-01T00:00:23.000] error: *** JOB 1 ON n1 CANCELLED AT 2026-01-01T00:00:23 DUE to SIGNAL Killed ***
      [2026-01-01T00:00:13.000] error: StepId=2.0 exceeded memory limit (104857600 > 52428800), being killed
      [2026-01-01T00:00:13.000] error: Exceeded job memory limit
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      [2026-01-01T00:00:13.000] error: *** STEP 2.0 ON n1 CANCELLED AT 2026-01-01T00:00:13 DUE to SIGNAL Killed ***
      srun: error: n1: task 0: Killed
      137
  - run: sacct -n -P -o JobID,State,ExitCode,ElapsedRaw
    stdout: |
      1|FAILED|0:9|20
      1.batch|CANCELLED by 0|0:9|20
      2|COMPLETED|0:0|10
      2.batch|COMPLETED|0:0|10
      2.0|CANCELLED by 0|0:9|10
      3|COMPLETED|0:0|9
      3.batch|COMPLETED|0:0|9
