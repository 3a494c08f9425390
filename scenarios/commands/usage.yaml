name: Each command begins its --usage as Slurm does, and tells its version
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ClusterName=lab
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=2 RealMemory=1000
    PartitionName=main Nodes=n1 Default=YES
steps:
  - run: sbatch --usage
    stdout: |
      Usage: sbatch [-N nnodes] [-n ntasks]
      ...
  - run: sbatch --version
    stdout: slurm 26.05.3
  - run: srun --usage
    stdout: |
      Usage: srun [-N nnodes] [-n ntasks] [-i in] [-o out] [-e err]
      ...
  - run: srun --version
    stdout: slurm 26.05.3
  - run: salloc --usage
    stdout: |
      Usage: salloc [-N numnodes|[min nodes]-[max nodes]] [-n num-processors]
      ...
  - run: salloc --version
    stdout: slurm 26.05.3
  - run: scancel --usage
    stdout: |
      Usage: scancel [-A account] [--batch] [--ctld] [--full] [--interactive] [-n job_name]
      ...
  - run: scancel --version
    stdout: slurm 26.05.3
  - run: squeue --usage
    stdout: |
      Usage: squeue [-A account] [--clusters names] [-i seconds] [--job jobid]
      ...
  - run: squeue --version
    stdout: slurm 26.05.3
  - run: sinfo --usage
    stdout: |
      Usage: sinfo [-abdelNRrsTv] [-i seconds] [-t states] [-p partition] [-n nodes]
      ...
  - run: sinfo --version
    stdout: slurm 26.05.3
  - run: scontrol --usage
    stdout: |
      scontrol [<OPTION>] [<COMMAND>]
      ...
  - run: scontrol --version
    stdout: slurm 26.05.3
  - run: sacct --usage
    stdout: |
      Usage: sacct [options]
      ...
  - run: sacct --version
    stdout: slurm 26.05.3
  - run: sacctmgr --usage
    stdout: |
      sacctmgr [<OPTION>] [<COMMAND>]
      ...
  - run: sacctmgr --version
    stdout: slurm 26.05.3
  - run: sprio --usage
    stdout: |
      Usage: sprio [-j jid[s]] [-u user_name[s]] [-o format] [-p partitions]
      ...
  - run: sprio --version
    stdout: slurm 26.05.3
  - run: sshare --usage
    stdout: |
      Usage:  sshare [OPTION]
      ...
  - run: sshare --version
    stdout: slurm 26.05.3
  - run: sdiag --usage
    stdout: |
      Usage: sdiag [-M cluster] [-aritT]
      ...
  - run: sdiag --version
    stdout: slurm 26.05.3
