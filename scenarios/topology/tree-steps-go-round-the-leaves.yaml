name: Each step of a job begins on the leaf after that of the last, and within one leaf on the next node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    NodeName=n[1-9] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[4-6]
    SwitchName=s2 Nodes=n[1-3]
    SwitchName=s3 Nodes=n[7-9]
    SwitchName=top Switches=s[1-3]
steps:
  - run: sbatch -N9 -o out --wait --wrap 'for n in 1 1 1 1 1 2 2 4 1 1; do srun -N$n -n$n printenv SLURM_STEP_NODELIST | sort -u; done'
    stdout: Submitted batch job 1
  - run: cat out
    stdout: |
      n4
      n1
      n7
      n4
      n1
      n[7-8]
      n[4-5]
      n[1-3,7]
      n4
      n1
  - run: sbatch -N3 -w n[4-6] -o leaf --wait --wrap 'for n in 1 1 1 1 2 2; do srun -N$n -n$n printenv SLURM_STEP_NODELIST | sort -u; done'
    stdout: Submitted batch job 2
  - run: cat leaf
    stdout: |
      n4
      n5
      n6
      n4
      n[5-6]
      n[4-5]
