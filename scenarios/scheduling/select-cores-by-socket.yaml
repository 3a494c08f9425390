name: Tasks of one CPU take the sockets in turn, and larger ones fill a socket
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-3] Sockets=2 CoresPerSocket=4
    NodeName=t[1-2] Sockets=2 CoresPerSocket=3 ThreadsPerCore=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -w n1 -n3
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -w n2 -n2 -c3
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -w n3 --ntasks-per-node=3
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n3 are ready for job
  - run: salloc --no-shell -w t1 -n3
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes t1 are ready for job
  - run: salloc --no-shell -w t1 -c3
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes t1 are ready for job
  - run: salloc --no-shell -w t[1-2] -n5
    stderr: |
      salloc: Granted job allocation 6
      salloc: Nodes t[1-2] are ready for job
  - run: salloc --no-shell -N1-3 -n6 -x t[1-2]
    stderr: |
      salloc: Granted job allocation 7
      salloc: Nodes n[1-3] are ready for job
  - run: scontrol -d show job
    stdout: |
      ...
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=0-1,4 Mem=0 GRES=
      ...
      JobId=2 [..]
      ...
           Nodes=n2 CPU_IDs=0-5 Mem=0 GRES=
      ...
      JobId=3 [..]
      ...
           Nodes=n3 CPU_IDs=0-2 Mem=0 GRES=
      ...
      JobId=4 [..]
      ...
           Nodes=t1 CPU_IDs=0-1,6-7 Mem=0 GRES=
      ...
      JobId=5 [..]
      ...
           Nodes=t1 CPU_IDs=2-5 Mem=0 GRES=
      ...
      JobId=6 [..]
      ...
           Nodes=t1 CPU_IDs=8-11 Mem=0 GRES=
           Nodes=t2 CPU_IDs=0-1 Mem=0 GRES=
      ...
      JobId=7 [..]
      ...
           Nodes=n1 CPU_IDs=2-3,5-6 Mem=0 GRES=
           Nodes=n2 CPU_IDs=6 Mem=0 GRES=
           Nodes=n3 CPU_IDs=3 Mem=0 GRES=
      ...
