name: Two pools of pods that register themselves, half of which are running
conf: .
nodes:
  cpu-[0-7]:
    slurmd: -Z --conf Feature=cpu
    cores: 16
    memory: 64000
  gpu-[0-3]:
    slurmd: -Z --conf Feature=gpu
    cores: 32
    memory: 256000
    gpus: {count: 4, type: h100}
setup:
  - start: cpu-[0-3],gpu-[0-1]
