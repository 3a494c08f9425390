name: A session in the shell
slurm: '26.11'
files:
  slurm.conf: |
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap "sleep 5"
    stdout: Submitted batch job 1
  - advance: 3s
  - run: squeue
    stdout: |2
                   JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
                       1      main     wrap     root  R       0:00      1 n1
