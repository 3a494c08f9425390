name: Tasks are numbered leaf by leaf, in the order of topology.conf
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[4-6]
    SwitchName=s2 Nodes=n[1-3]
    SwitchName=top Switches=s[1-2]
steps:
  - run: srun -N6 -l printenv SLURMD_NODENAME
    contains:
      - '0: n4'
      - '1: n5'
      - '2: n6'
      - '3: n1'
      - '4: n2'
      - '5: n3'
  - run: srun -N6 -n8 -l printenv SLURMD_NODENAME
    contains:
      - '0: n4'
      - '1: n4'
      - '2: n5'
      - '3: n5'
      - '4: n6'
      - '5: n1'
      - '6: n2'
      - '7: n3'
  - run: srun -N6 -n8 -m block -l printenv SLURMD_NODENAME
    contains:
      - '0: n4'
      - '1: n4'
      - '2: n5'
      - '3: n5'
      - '4: n6'
      - '5: n1'
      - '6: n2'
      - '7: n3'
  - run: srun -N6 -n8 -m cyclic -l printenv SLURMD_NODENAME
    contains:
      - '0: n1'
      - '1: n2'
      - '2: n3'
      - '3: n4'
      - '4: n5'
      - '5: n6'
      - '6: n4'
      - '7: n5'
  - run: srun -N6 -n8 -l printenv SLURM_NODEID
    contains:
      - '0: 3'
      - '1: 3'
      - '2: 4'
      - '3: 4'
      - '4: 5'
      - '5: 0'
      - '6: 1'
      - '7: 2'
  - run: srun -N6 -n8 printenv SLURM_STEP_NODELIST SLURM_STEP_TASKS_PER_NODE SLURM_JOB_NODELIST SLURM_JOB_CPUS_PER_NODE
    contains:
      - 1(x3),2(x2),1
      - n[1-6]
  - run: sbatch -N6 -o out --wait --wrap 'printenv SLURMD_NODENAME SLURM_TOPOLOGY_ADDR; srun -N2 -n2 -l printenv SLURMD_NODENAME | sort; srun -N1 -n1 -r1 printenv SLURMD_NODENAME'
    stdout: Submitted batch job 7
  - run: cat out
    stdout: |
      n1
      top.s2.n1
      0: n4
      1: n5
      n4
