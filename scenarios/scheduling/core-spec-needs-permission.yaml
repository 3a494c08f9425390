name: Without AllowSpecResourcesUsage a job's specialization is ignored
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-6] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2
    NodeName=s[1-3] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 CoreSpecCount=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: salloc -Q -I --no-shell -w n1 -S2
    stderr: "salloc: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: salloc -Q -I --no-shell -w n2 --thread-spec=2
    stderr: "salloc: error: Ignoring --thread-spec since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: sbatch -w n3 -S2 --wrap 'sleep 600'
    stdout: Submitted batch job 3
    stderr: "sbatch: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: sbatch -w n4 --thread-spec=2 --wrap 'sleep 600'
    stdout: Submitted batch job 4
    stderr: "sbatch: error: Ignoring --thread-spec since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: srun -S1 true
    stderr: |
      srun: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)
      srun: job 5 queued and waiting for resources
      srun: job 5 has been allocated resources
  - run: sbatch -Sx --wrap true
    stderr: 'sbatch: error: Invalid numeric value "x" for --core-spec.'
    exit: 1
  - advance: 3s
  - run: squeue -h -S i -O jobid:3,nodelist:4,numcpus:4,corespec:5,exclusive:5,tres-alloc:40
    stdout: |
      1  n1  2   N/A  NO   cpu=2,node=1,billing=2
      2  n2  2   N/A  NO   cpu=2,node=1,billing=2
      3  n3  2   N/A  NO   cpu=2,node=1,billing=2
      4  n4  2   N/A  NO   cpu=2,node=1,billing=2
