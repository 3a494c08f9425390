name: --core-spec replaces a node's CoreSpecCount
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AllowSpecResourcesUsage=YES
    SelectTypeParameters=CR_Core
    NodeName=s[1-4] Sockets=2 CoresPerSocket=4 CoreSpecCount=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: salloc -Q -I --no-shell -w s1 -S0
  - run: salloc -Q -I --no-shell -w s2 -S1
  - run: salloc -Q -I --no-shell -w s3 -S4
  - run: salloc -Q -I --no-shell -w s4 --thread-spec=3
  - run: squeue -h -S i -O jobid:3,nodelist:4,numcpus:4,corespec:6,exclusive:5,tres-alloc:40
    stdout: |
      1  s1  6   0     NODE cpu=6,node=1,billing=6
      2  s2  6   1     NODE cpu=6,node=1,billing=6
      3  s3  6   4     NODE cpu=6,node=1,billing=6
      4  s4  6   3 ThreNODE cpu=6,node=1,billing=6
  - run: sinfo -hN -o '%N|%T|%C'
    stdout: |
      s1|allocated|6/2/0/8
      s2|allocated|6/2/0/8
      s3|allocated|6/2/0/8
      s4|allocated|6/2/0/8
