name: An invalid node refuses RESUME, UNDRAIN and IDLE, and its reason lists every shortfall
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu
    NodeName=n[1-5] CPUs=4 RealMemory=1000 Gres=gpu:2
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
nodes:
  n1: {sockets: 2, memory: 999, gres.conf: Name=gpu File=/dev/nvidia0, boots: [{}, {sockets: 4, memory: 1000, gres.conf: "Name=gpu File=/dev/nvidia[0-1]"}]}
  n[2-3]: {memory: 500}
  n4: {sockets: 8, memory: 2000}
  n5: {gres.conf: "Name=gpu File=/dev/nvidia[0-1] Cores=0-9"}
steps:
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+drain+invalid_reg gres/gpu count reported lower than configured (1 < 2), Low socket*core*thread count, Low CPUs, Low RealMemory (reported:999 < 100.00% of configured:1000)
      n2 unknown+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n3 unknown+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n4 idle none
      n5 unknown+drain+invalid_reg none
  - run: scontrol update NodeName=n2 State=RESUME
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n2 State=UNDRAIN
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n2 State=IDLE
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n2 State=DRAIN Reason=mine
  - run: scontrol update NodeName=n3 State=DOWN Reason=dead
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+drain+invalid_reg gres/gpu count reported lower than configured (1 < 2), Low socket*core*thread count, Low CPUs, Low RealMemory (reported:999 < 100.00% of configured:1000)
      n2 unknown+drain+invalid_reg mine
      n3 down+drain+invalid_reg dead
      n4 idle none
      n5 unknown+drain+invalid_reg none
  - run: sinfo -h -N -o '%N %t %T %c %m %G'
    stdout: |
      n1 inval inval 4 1000 gpu:2
      n2 inval inval 4 1000 gpu:2
      n3 inval inval 4 1000 gpu:2
      n4 idle idle 4 1000 gpu:2
      n5 inval inval 4 1000 gpu:2
  - restart: n[2-3]
  - start: n1
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+drain gres/gpu count reported lower than configured (1 < 2), Low socket*core*thread count, Low CPUs, Low RealMemory (reported:999 < 100.00% of configured:1000)
      n2 unknown+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n3 down+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n4 idle none
      n5 unknown+drain+invalid_reg none
  - restart: controller
  - advance: 8s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+drain gres/gpu count reported lower than configured (1 < 2), Low socket*core*thread count, Low CPUs, Low RealMemory (reported:999 < 100.00% of configured:1000)
      n2 idle+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n3 down+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n4 idle none
      n5 idle+drain+invalid_reg none
  - run: scontrol update NodeName=n1 State=RESUME
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle none
      n2 idle+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n3 down+drain+invalid_reg Low RealMemory (reported:500 < 100.00% of configured:1000)
      n4 idle none
      n5 idle+drain+invalid_reg none
