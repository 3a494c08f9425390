name: Under priority/basic each job gets one less than the last, and sprio refuses to run
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PriorityType=priority/basic
    NodeName=n1 CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -t 5 --nice=10 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -t 5 --hold --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: squeue -h -S i -o '%i %Q'
    stdout: |
      1 4294901759
      2 4294901758
      3 4294901747
      4 4294901756
      5 0
      6 4294901755
  - run: scontrol release 5
  - run: scontrol hold 2
  - run: scontrol release 2
  - run: scontrol update job 4 nice=5
  - run: squeue -h -S i -o '%i %Q'
    stdout: |
      1 4294901759
      2 4294901753
      3 4294901747
      4 4294901751
      5 4294901754
      6 4294901755
  - run: sprio
    stdout: ''
    stderr: |
      You are not running a supported priority plugin
      (priority/basic).
      Only 'priority/multifactor' is supported.
    exit: 1
