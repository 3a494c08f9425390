name: Without a topology plugin there is nothing to show, and the options of topologies change nothing
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol show topology
  - run: scontrol show topoconf
    stdout: |
      %YAML 1.1
      ---
      - topology: default
        cluster_default: false
        block: {}
        flat: {}
        ring: {}
        torus3d: {}
        tree: {}
      ...
  - run: scontrol update NodeName=n1 Topology=default:b1
  - run: scontrol show node n1
    contains:
      - Topology=default:b1
  - run: scontrol update NodeName=n1 Topology=other:b1
    stderr: 'slurm_update error: Requested topology configuration is not available'
    exit: 1
  - run: scontrol update PartitionName=main Topology=default
  - run: salloc --no-shell -Q -N4 --segment=2 --exclusive=topo
  - run: squeue -h -o '%C %N'
    stdout: 4 n[1-4]
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 mixed
      n2 mixed
      n3 mixed
      n4 mixed
      n5 idle
      n6 idle
