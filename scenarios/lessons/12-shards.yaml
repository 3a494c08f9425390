name: "Lesson 12: shards let jobs share a GPU"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu,shard
    NodeName=gpu1 CPUs=8 Gres=gpu:2,shard:8
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
    Name=shard Count=8
steps:
  - say: Eight shards are spread over two GPUs. A job's shards are printed for each GPU.
  - run: sbatch --gres=shard:3 --time=60 --wrap 'sleep 1800'
  - run: sbatch --gres=shard:3 --time=60 --wrap 'sleep 1800'
  - await: {job: 1, gres: "shard:3(3/4,0/4)"}
  - await: {job: 2, gres: "shard:3(0/4,3/4)"}
  - say: Two shards are free, one on each GPU. But all of a job's shards must lie on one GPU.
  - run: sbatch --gres=shard:2 --time=60 --wrap 'sleep 600'
  - await: {job: 3, reason: Resources}
  - run: why job 3
    contains: [2 shard on 1 node, Job 1 holds]
  - say: A GPU is used whole or in shards, never both. One shard in use keeps the whole GPU away.
  - run: sbatch --gres=gpu:1 --time=60 --wrap 'sleep 600'
  - advance: 2m
  - expect: {job: 4, state: PENDING}
  - await: {job: 4, state: RUNNING}
    within: 40m
  - say: |
      Change and predict: let a job's shards come from several GPUs. Which of jobs 3 and 4 gains?
        ctldsim diff --set SelectTypeParameters=CR_Core,MULTIPLE_SHARING_GRES_PJ scenarios/lessons/12-shards.yaml
