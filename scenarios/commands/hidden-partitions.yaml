name: A hidden partition and its jobs are shown to root, or to a user who asks for them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=n1 Default=YES
    PartitionName=secret Nodes=n2 Hidden=YES
    PartitionName=club Nodes=n2 AllowGroups=user2
steps:
  - run: sbatch -H -p secret --wrap true
    user: user1
    stdout: Submitted batch job 1
  - run: squeue -h -o %i
    user: user1
    stdout: ''
  - run: squeue -h -o %i -a
    user: user1
    stdout: '1'
  - run: squeue -h -o %i -p secret
    user: user1
    stdout: '1'
  - run: squeue -h -o %i -j 1
    user: user1
    stdout: '1'
  - run: squeue -h -o %i
    stdout: '1'
  - run: sinfo -h -o %R
    user: user1
    stdout: main
  - run: sinfo -h -o %R
    user: user2
    stdout: |
      main
      club
  - run: sinfo -h -o %R -a
    user: user1
    stdout: |
      main
      secret
      club
  - run: sinfo -h -o %R -p secret
    user: user1
    stdout: secret
  - run: sinfo -h -o %R
    stdout: |
      main
      secret
      club
