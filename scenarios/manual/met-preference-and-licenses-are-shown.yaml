name: A running job shows the preference that it met, and the licenses that it took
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
steps:
  - run: sbatch -L 'cad:1|mat:1' --prefer=b -C a --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -L cad:1,mat -C a,b --tres-per-task=cpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
  - run: squeue -h -S i -O Feature:8,NodeList:4,Licenses:12,LicensesAlloc:12,tres-per-task:8
    stdout: |
      b       n3  cad:1|mat:1 cad:1       N/A
      a&b     n3  cad:1,mat   cad:1;mat:1 cpu:2
