name: A surplus of GPUs is ignored, a file-less GRES is never short, and AutoDetect matches part of a type's name
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu,bw
    NodeName=n[1-3] CPUs=4 Gres=gpu:a100:2,bw:10
    NodeName=n4 CPUs=4 Gres=gpu:4
    NodeName=n5 CPUs=4 Gres=gpu:t4:2,gpu:v100:2
    NodeName=n6 CPUs=4 Gres=gpu:2
    NodeName=n7 CPUs=4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {gpus: {count: 4, type: a100}, gres.conf: "Name=gpu Type=a100 File=/dev/nvidia[0-3]"}
  n2: {gres.conf: "Name=gpu Type=a100 File=/dev/nvidia[0-1]\nName=bw Count=4"}
  n3: {gpus: {count: 2, type: nvidia_a100-sxm4}, gres.conf: AutoDetect=nvidia}
  n4: {gres.conf: "Name=gpu File=/dev/nvidia[0-2]"}
  n5: {gres.conf: "Name=gpu Type=t4 File=/dev/nvidia[0-2]\nName=gpu Type=v100 File=/dev/nvidia3"}
  n6: {gpus: {count: 2, type: a100}, gres.conf: AutoDetect=nvidia}
  n7: {gpus: {count: 2, type: a100}, gres.conf: AutoDetect=nvidia}
steps:
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle none
      n2 idle none
      n3 idle none
      n4 unknown+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
      n5 unknown+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
      n6 idle none
      n7 idle none
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:2,bw:10 gpu:a100:0(IDX:N/A),bw:0
      n2 gpu:a100:2,bw:10 gpu:a100:0(IDX:N/A),bw:0
      n3 gpu:a100:2,bw:10 gpu:a100:0(IDX:N/A),bw:0
      n4 gpu:4 gpu:0
      n5 gpu:t4:2,gpu:v100:1 gpu:t4:0(IDX:N/A),gpu:v100:0(IDX:N/A)
      n6 gpu:2 gpu:0
      n7 (null) (null)
  - run: sbatch -w n1 --gres=gpu:3 --wrap 'sleep 600'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -w n2 --gres=bw:10,gpu:1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 --gres=gpu:a100:1 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n6 --gres=gpu:a100:1 --wrap 'sleep 600'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -w n6 --gres=gpu:1 --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -w n4 --gres=gpu:4 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - run: sbatch -w n5 --gres=gpu:v100:2 --wrap 'sleep 600'
    stdout: Submitted batch job 7
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:2,bw:10 gpu:a100:0(IDX:N/A),bw:0
      n2 gpu:a100:2,bw:10 gpu:a100:1(IDX:0),bw:10
      n3 gpu:a100:2,bw:10 gpu:a100:1(IDX:0),bw:0
      n4 gpu:4 gpu:0
      n5 gpu:t4:2,gpu:v100:1 gpu:t4:0(IDX:N/A),gpu:v100:0(IDX:N/A)
      n6 gpu:2 gpu:1
      n7 (null) (null)
