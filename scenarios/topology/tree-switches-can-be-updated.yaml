name: max_switch_wait bounds the wait of --switches, and scontrol changes both numbers
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    SchedulerParameters=max_switch_wait=600,sched_interval=2
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[4-6]
    SwitchName=s2 Nodes=n[1-3]
    SwitchName=top Switches=s[1-2]
steps:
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
  - run: sbatch -N4 --switches=1@20 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: scontrol show job 1
    contains:
      - Switches=1@00:10:00
  - run: scontrol update JobId=1 Switches=1@2
  - run: scontrol show job 1
    contains:
      - Switches=1@00:02:00
  - run: scontrol update JobId=1 wait-for-switch=90
  - run: scontrol show job 1
    contains:
      - Switches=1@00:01:30
  - run: scontrol update JobId=1 wait-for-switch=x
    stderr: 'scontrol: error: Invalid wait-for-switch value: x'
    exit: 1
  - run: SBATCH_REQ_SWITCH=2 SBATCH_WAIT4SWITCH=3 sbatch -H --wrap true
    stdout: Submitted batch job 2
  - run: scontrol show job 2
    contains:
      - Switches=2@00:03:00
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 3
  - run: squeue -h -j 3 -O reqswitch,wait4switch
    stdout: 0                   0:00
  - run: sbatch -H -N2 -w switch{s9} --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
  - run: scontrol update NodeName=switch{s2} State=DRAIN Reason=cable
  - run: sinfo -h -R -o %N
    stdout: n[1-3]
