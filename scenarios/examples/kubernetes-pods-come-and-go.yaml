name: Under Kubernetes a pool grows for a waiting job, loses a pod, and shrinks again
cluster: ../../conf/kubernetes/cluster.yaml
steps:
  - say: The job needs three GPU pods, and two are running.
  - run: sbatch -p gpu -N3 --gpus-per-node=4 --wrap 'sleep 3600'
  - await: {job: 1, state: PENDING, reason: PartitionNodeLimit}
  - say: The operator adds one. It brings its own CPUs, memory and GPUs.
  - start: gpu-2
  - run: sinfo -h -n gpu-2 -p gpu -o '%c %m %G'
    stdout: 32 256000 gpu:h100:4
  - await: {job: 1, state: RUNNING, nodes: "gpu-[0-2]"}
    within: 1m
  - say: A pod is evicted. Its node stays listed, and goes DOWN after SlurmdTimeout.
  - stop: gpu-1
  - await: {node: gpu-1, state: DOWN+DYNAMIC_NORM+NOT_RESPONDING}
  - say: Its replacement has the same name, and ReturnToService=2 lets it in.
  - start: gpu-1
  - await: {job: 1, state: COMPLETED, restarts: 1}
    within: 2h
  - say: To scale down, the operator deletes the node and then the pod.
  - run: scontrol delete NodeName=gpu-2
  - stop: gpu-2
  - run: sinfo -h -p gpu -o '%N %T'
    stdout: gpu-[0-1] idle
