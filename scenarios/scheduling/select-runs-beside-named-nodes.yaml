name: A run beside a -w node wins over the runs before it, but not over a tighter one behind it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    NodeName=n[1-7] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc --no-shell -w n2 -n4
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n2 are ready for job
  - run: salloc --no-shell -w n6 -n4
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n6 are ready for job
  - run: salloc --no-shell -N2 -w n4
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n[4,7] are ready for job
  - run: salloc --no-shell -N2 -n4 -w n7
    stderr: |
      salloc: Granted job allocation 4
      salloc: Nodes n[1,7] are ready for job
  - run: salloc --no-shell -n7 --ntasks-per-node=2 -I
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes n[1,3-5] are ready for job
  - run: squeue -h -S i -o '%i %N %C'
    stdout: |
      1 n2 4
      2 n6 4
      3 n[4,7] 2
      4 n[1,7] 4
      5 n[1,3-5] 8
