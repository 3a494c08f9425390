name: Each task learns its rank, its node and the GPUs that --gpu-bind gives it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=node[1-2] CPUs=4 Gres=gpu:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: Name=gpu File=/dev/nvidia[0-3] Flags=amd_gpu_env
steps:
  - run: srun -N2 --ntasks-per-node=2 -o place%t sh -c 'echo $SLURMD_NODENAME $SLURM_NODEID $SLURM_PROCID $SLURM_LOCALID $SLURM_GTIDS $SLURM_CPUS_ON_NODE'
  - run: cat place0 place1 place2 place3
    stdout: |
      node1 0 0 0 0,1 2
      node1 0 1 1 0,1 2
      node2 1 2 0 2,3 2
      node2 1 3 1 2,3 2
  - run: srun -N1 -n4 --gres=gpu:4 --gpu-bind=single:2 -o single%t printenv ROCR_VISIBLE_DEVICES
  - run: cat single0 single1 single2 single3
    stdout: |
      0
      0
      1
      1
  - run: srun -N1 -n3 --gres=gpu:3 --gpu-bind=map_gpu:2,0 -o map%t printenv ROCR_VISIBLE_DEVICES
  - run: cat map0 map1 map2
    stdout: |
      2
      0
      2
  - run: srun -N1 -n2 --gres=gpu:4 --gpu-bind=mask_gpu:0x9,0x6 -o mask%t printenv ROCR_VISIBLE_DEVICES
  - run: cat mask0 mask1
    stdout: |
      0,3
      1,2
  - run: srun --gres=gpu:1 sh -c 'echo ${CUDA_VISIBLE_DEVICES:-unset}'
    stdout: unset
