name: In a --no-kill job a failed node kills the steps on it, and the script goes on with the other nodes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    srun sleep 600 2>/dev/null || echo step failed
    srun -N1 -n1 hostname
    srun -N1 -n1 sh -c 'exit 7' 2>/dev/null
    sleep 600
steps:
  - run: sbatch -N2 --no-kill job.sh
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - run: scontrol update NodeName=n2 State=DOWN Reason=broken
  - advance: 6s
  - run: cat slurm-1.out
    stdout: |
      step failed
      n1
  - run: squeue -s -h -o %i
    stdout: 1.batch
  - run: scontrol show job 1
    contains: [JobState=RUNNING, NodeList=n1]
