name: --input gives tasks and scripts their standard input
description: A missing file fails srun at once, and a batch job at its start.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
  in.txt: |
    hello
steps:
  - run: srun -i in.txt cat
    stdout: hello
  - run: srun -i none cat
  - run: srun -i missing cat
    stderr: 'srun: error: Could not open stdin file: No such file or directory'
    exit: 1
  - run: sbatch -W -o a.out -i in.txt --wrap 'cat; echo piped | srun cat'
    stdout: Submitted batch job 4
  - run: cat a.out
    stdout: |
      hello
      piped
  - run: sbatch -i missing --wrap true
    stdout: Submitted batch job 5
  - await: squeue -h -t failed -O exit_code
    stdout: '0:53'
