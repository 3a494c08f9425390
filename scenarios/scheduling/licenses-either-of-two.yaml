name: A job may ask for one license or another
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Licenses=cad:1,cam:2
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -t 5 -L 'cad|cam:2' --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -t 5 -L 'cad|cam:2' --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -t 5 -L 'cad|cam' --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -t 5 -L cad:x --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n1
      3 PENDING Licenses
  - run: scontrol -o show licenses
    stdout: |
      LicenseName=cad Total=1 Used=1 Free=0 Reserved=0 Remote=no
      LicenseName=cam Total=2 Used=2 Free=0 Reserved=0 Remote=no
  - run: scontrol show licenses none
    stderr: 'scontrol: error: query "none" matched zero licenses.'
    exit: 1
