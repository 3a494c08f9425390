name: Directives are read up to the first command, and the command line wins
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    #SBATCH -J "two words" --comment=$HOME#ignored

    # a comment
     #SBATCH --nodes=2
    #sbatch --nodes=2
    #SBATCH --time=30 --mem=1g # trailing
    true
    #SBATCH --nodes=2
steps:
  - run: sbatch -H job.sh
    stdout: Submitted batch job 1
  - run: sbatch -H -J typed -t 5 job.sh
    stdout: Submitted batch job 2
  - run: squeue -h -S i -o '%i|%j|%k|%l|%D|%m'
    stdout: |
      1|two words|$HOME|30:00|1|1G
      2|typed|$HOME|5:00|1|1G
  - run: sbatch -H --mem-per-cpu=10 job.sh
    stderr: 'sbatch: fatal: --mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive.'
    exit: 1
