name: LicensesAlloc lists the licenses that a job was given, however it spelled its request
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Licenses=cad:3,viewer:4,fem:2
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -L 'cad;viewer' --wrap 'sleep 600'
  - run: sbatch -L cad=2 --wrap 'sleep 600'
  - run: sbatch -L 'cad|viewer:2' --wrap 'sleep 600'
  - run: sbatch -L 'viewer,fem:2' --wrap 'sleep 600'
  - await: squeue -h -S i -o %T
    stdout: |
      RUNNING
      RUNNING
      RUNNING
      RUNNING
  - run: squeue -h -S i -O LicensesAlloc
    stdout: |
      cad:1;viewer:1
      cad:2
      viewer:2
      viewer:1;fem:2
  - run: scancel 1 2 3 4
  - await: squeue -h
    stdout: ""
  - run: squeue -h -t all -S i -O LicensesAlloc
    stdout: |
      cad:1;viewer:1
      cad:2
      viewer:2
      viewer:1;fem:2
