name: With CR_CPU a job takes the tightest socket that holds it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    NodeName=n1 Sockets=2 CoresPerSocket=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -n2
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -n3
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -n1
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -n2
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n1 are ready for job
  - run: scontrol -d show job
    stdout: |
      ...
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=0-1 Mem=0 GRES=
      ...
      JobId=2 [..]
      ...
           Nodes=n1 CPU_IDs=4-6 Mem=0 GRES=
      ...
      JobId=3 [..]
      ...
           Nodes=n1 CPU_IDs=7 Mem=0 GRES=
      ...
      JobId=4 [..]
      ...
           Nodes=n1 CPU_IDs=2-3 Mem=0 GRES=
      ...
