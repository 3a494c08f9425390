name: In a file's name, %t is the task's number in its part plus the number of parts before it
description: A step in only one component counts from -1, which prints as 4294967295.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
  het.sh: |
    #!/bin/bash
    srun -o first-%t printenv SLURM_PROCID
    srun --het-group=1 -o second-%t printenv SLURM_PROCID
    srun --het-group=0,1 -o p-%j-%J-%A-%s-%t-%n-%N printenv SLURM_PROCID
    srun --het-group=0,2 -o outer-%j-%t printenv SLURM_PROCID
    srun --het-group=0,1 -o all.txt hostname | sort
  plain.sh: |
    #!/bin/bash
    srun -N1 -n2 -o plain-%N-%t printenv SLURM_PROCID : -N1 -n2 printenv SLURM_PROCID
steps:
  - run: 'sbatch -W -n2 : -N2 -n4 : -n1 het.sh'
    stdout: Submitted batch job 1
  - run: cat first-4294967295 first-0
    stdout: |
      0
      1
  - run: cat second-4294967295 second-0 second-1 second-2
    stdout: |
      0
      1
      2
      3
  - run: cat p-1-1.2-1-2-0-0-n1 p-1-1.2-1-2-1-0-n1 p-2-2.2-2-2-1-0-n2 p-2-2.2-2-2-2-0-n2 p-2-2.2-2-2-3-0-n2 p-2-2.2-2-2-4-1-n3
    stdout: |
      0
      1
      2
      3
      4
      5
  - run: cat outer-1-0 outer-1-1 outer-3-1
    stdout: |
      0
      1
      2
  - run: cat slurm-1.out
    stdout: |
      n1
      n1
      n2
      n2
      n2
      n3
  - run: sbatch -W -N2 --ntasks-per-node=2 plain.sh
    stdout: Submitted batch job 4
  - run: cat plain-n1-0 plain-n1-1 plain-n2-1 plain-n2-2
    stdout: |
      0
      1
      2
      3
  - run: 'srun -n2 -o own-%N-%t printenv SLURM_PROCID : -n2 printenv SLURM_PROCID'
    stderr: |
      srun: job 5 queued and waiting for resources
      srun: job 5 has been allocated resources
  - run: cat own-n1-0 own-n1-1 own-n2-1 own-n2-2
    stdout: |
      0
      1
      2
      3
  - run: 'salloc -Q -n2 : -n1 srun -o held-%t printenv SLURM_PROCID'
  - run: cat held-4294967295 held-0
    stdout: |
      0
      1
