name: Shared CPUs, whole sockets and one task for each core
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Socket_Memory
    DefMemPerCPU=100
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=core Nodes=ALL SelectTypeParameters=CR_Core_Memory
    PartitionName=force Nodes=ALL SelectTypeParameters=CR_Core_Memory OverSubscribe=FORCE:2
steps:
  - run: salloc --no-shell -I -n1
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -I -n5
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -I -n1
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -I -n1
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: squeue -h -S i -O JobID:3,NodeList:8,tres-alloc:40
    stdout: |
      1  n1      cpu=4,mem=400M,node=1,billing=4
      2  n2      cpu=8,mem=800M,node=1,billing=8
      3  n1      cpu=4,mem=400M,node=1,billing=4
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: salloc --no-shell -I -p core -n3 --ntasks-per-core=1
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -I -p core -n2 --threads-per-core=1
    stderr: |
      salloc: Granted job allocation 6
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -I -p core -n2 --hint=nomultithread
    stderr: |
      salloc: Granted job allocation 7
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -I -p core -n20 -O
    stderr: |
      salloc: Granted job allocation 8
      salloc: Nodes n1 are ready for job
  - run: squeue -h -S i -O JobID:3,NodeList:8,tres-alloc:40
    stdout: |
      5  n1      cpu=6,mem=600M,node=1,billing=6
      6  n2      cpu=4,mem=200M,node=1,billing=4
      7  n2      cpu=4,mem=200M,node=1,billing=4
      8  n1      cpu=2,mem=200M,node=1,billing=2
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: salloc --no-shell -I -p force -n6
    stderr: |
      salloc: Granted job allocation 9
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -I -p force -n6
    stderr: |
      salloc: Granted job allocation 10
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -I -p force -n4
    stderr: |
      salloc: Granted job allocation 11
      salloc: Nodes n[1-2] are ready for job
  - run: salloc --no-shell -I -p force -N1 -n4
    stderr: |
      salloc: Granted job allocation 12
      salloc: Nodes n1 are ready for job
  - run: salloc --no-shell -I -p force -n8
    stderr: |
      salloc: Granted job allocation 13
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -I -p core -n1
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: squeue -h -S i -O JobID:3,NodeList:8,tres-alloc:40
    stdout: |
      9  n1      cpu=6,mem=600M,node=1,billing=6
      10 n2      cpu=6,mem=600M,node=1,billing=6
      11 n[1-2]  cpu=4,mem=400M,node=2,billing=4
      12 n1      cpu=4,mem=400M,node=1,billing=4
      13 n2      cpu=8,mem=800M,node=1,billing=8
  - run: sinfo -h -p force -N -o '%N %C'
    stdout: |
      n1 8/0/0/8
      n2 8/0/0/8
