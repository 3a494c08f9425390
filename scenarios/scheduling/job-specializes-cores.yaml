name: --core-spec takes whole nodes but for so many cores
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AllowSpecResourcesUsage=YES
    SelectTypeParameters=CR_Core
    NodeName=n[1-6] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: salloc -Q -I --no-shell -w n1 -S2
  - run: salloc -Q -I --no-shell -w n2 -S3 -n10
  - run: salloc -Q -I --no-shell -w n3 --thread-spec=3
  - run: salloc -Q -I --no-shell -w n4 -S0
  - run: salloc -Q -I --no-shell -w n5 -S3 -n11
  - run: salloc -Q -I --no-shell -w n5 -S8
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -I --no-shell -w n5 -S1 --thread-spec=1
    stderr: 'salloc: fatal: -S/--core-spec and --thred-spec options are mutually exclusive'
    exit: 1
  - run: salloc -Q -I --no-shell -w n1
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: squeue -h -S i -O jobid:3,nodelist:4,numcpus:4,corespec:6,exclusive:5,tres-alloc:40
    stdout: |
      1  n1  16  2     NODE cpu=16,node=1,billing=16
      2  n2  16  3     NODE cpu=16,node=1,billing=16
      3  n3  16  3 ThreNODE cpu=16,node=1,billing=16
      4  n4  16  0     NODE cpu=16,node=1,billing=16
      5  n[5-32  3     NODE cpu=32,node=2,billing=32
  - run: sinfo -hN -o '%N|%T|%C'
    stdout: |
      n1|allocated|16/0/0/16
      n2|allocated|16/0/0/16
      n3|allocated|16/0/0/16
      n4|allocated|16/0/0/16
      n5|allocated|16/0/0/16
      n6|allocated|16/0/0/16
  - run: srun -I -w n6 -S2 -n1 printenv SLURM_CPUS_ON_NODE SLURM_JOB_CPUS_PER_NODE
    stderr: 'srun: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: scontrol -d show job
    stdout: |
      JobId=1 [..]
      ...
           Nodes=n1 CPU_IDs=0-5,8-13 Mem=0 GRES=
      ...
      JobId=2 [..]
      ...
           Nodes=n2 CPU_IDs=0-5,8-11 Mem=0 GRES=
      ...
      JobId=3 [..]
      ...
           Nodes=n3 CPU_IDs=0-15 Mem=0 GRES=
      ...
      JobId=4 [..]
      ...
           Nodes=n4 CPU_IDs=0-15 Mem=0 GRES=
      ...
      JobId=5 [..]
      ...
           Nodes=n[5-6] CPU_IDs=0-5,8-11 Mem=0 GRES=
      ...
      JobId=6 [..]
      ...
      JobId=7 [..]
      ...
      JobId=8 [..]
      ...
