name: Most options carry over to the next component, and the last part of the command line holds for all that follow
description: A node that one component requires is excluded from the others, and only the leader has mail.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000 Features=fast
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=other Nodes=ALL
  job.sh: |
    #!/bin/bash
    sleep infinity
  parts.sh: |
    #!/bin/bash
    #SBATCH -n1 -J first
    #SBATCH hetjob
    #SBATCH -n2 -t 5
    #SBATCH hetjob
    #SBATCH -n3
    sleep infinity
steps:
  - run: 'sbatch -H -J a -t 9 --mem=100 --comment=c --nice=7 --no-requeue -p other -C fast -c2 -w n2 : -n2 --mail-type=END job.sh'
    stdout: Submitted batch job 1
  - run: squeue -h -S i -O JobArrayID:5,Name:3,TimeLimit:6,MinMemory:6,Comment:3,Nice:3,Requeue:3,Partition:7,Feature:8,cpus-per-task:3,ExcNodes:3
    stdout: |
      1+0  a  9:00  100M  c  7  0  other  fast    2
      1+1  a  9:00  100M  c  7  0  main   (null)  1  n2
  - run: scontrol show job 2
    stdout: |
      ...
         StdOut=[..]/slurm-2.out
  - run: 'sbatch -H -t 20 : -p other parts.sh'
    stdout: Submitted batch job 3
  - run: squeue -h -j 3 -S i -o '%i %j %l %C %P'
    stdout: |
      3+0 first 20:00 1 main
      3+1 first 5:00 2 other
      3+2 first 5:00 3 other
  - run: 'sbatch --mem=100 : --mem-per-cpu=100 job.sh'
    stderr: 'sbatch: fatal: --mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive.'
    exit: 1
