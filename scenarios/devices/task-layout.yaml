name: Tasks are laid out in blocks unless the step asks for cyclic or planes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 -n8 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: srun --jobid=1 -n6 -o block%t hostname
  - run: cat block0 block1 block2 block3 block4 block5
    stdout: |
      n1
      n1
      n1
      n2
      n2
      n2
  - run: srun --jobid=1 -n6 -m cyclic -o cyclic%t hostname
  - run: cat cyclic0 cyclic1 cyclic2 cyclic3 cyclic4 cyclic5
    stdout: |
      n1
      n2
      n1
      n2
      n1
      n2
  - run: srun --jobid=1 -n6 -m plane=2 -o plane%t hostname
  - run: cat plane0 plane1 plane2 plane3 plane4 plane5
    stdout: |
      n1
      n1
      n2
      n2
      n1
      n1
  - run: srun --jobid=1 -n6 -m block,pack -o pack%t hostname
  - run: cat pack0 pack1 pack2 pack3 pack4 pack5
    stdout: |
      n1
      n1
      n1
      n1
      n2
      n2
  - run: srun --jobid=1 -n5 -o five%t printenv SLURM_STEP_TASKS_PER_NODE
  - run: cat five0
    stdout: 3,2
  - run: srun --jobid=1 -N1 -n1 -l echo labelled
    stdout: '0: labelled'
