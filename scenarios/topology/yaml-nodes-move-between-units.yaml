name: scontrol moves nodes between switches and blocks, and a restart keeps them there
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    MaxNodeCount=10
    NodeName=n[1-5] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=nv Nodes=ALL Topology=racks
  topology.yaml: |
    - topology: racks
      block:
        block_sizes: [2, 4]
        blocks:
          - block: r1
            nodes: n[1-2]
          - block: r2
            nodes: n3,n4
          - block: r3
    - topology: fabric
      cluster_default: true
      tree:
        switches:
          - switch: root
            children: s[1-3]
          - switch: s1
            nodes: n[3-4]
          - switch: s2
            nodes: n[1-2]
          - switch: s3
    - topology: none
      flat: true
steps:
  - run: scontrol show topoconf
    stdout: |
      %YAML 1.1
      ---
      - topology: fabric
        cluster_default: true
        block: {}
        flat: {}
        ring: {}
        torus3d: {}
        tree:
          switches:
          - switch: root
            children: s[1-3]
            nodes:
          - switch: s1
            children:
            nodes: n[3-4]
          - switch: s2
            children:
            nodes: n[1-2]
          - switch: s3
            children:
            nodes:
      - topology: racks
        cluster_default: false
        block:
          block_sizes:
          - 2
          - 4
          blocks:
          - block: r1
            nodes: n[1-2]
          - block: r2
            nodes: n3,n4
          - block: r3
            nodes:
        flat: {}
        ring: {}
        torus3d: {}
        tree: {}
      - topology: none
        cluster_default: false
        block: {}
        flat: true
        ring: {}
        torus3d: {}
        tree: {}
      ...
  - run: scontrol show topology
    stdout: |
      SwitchName=root Level=1 LinkSpeed=0 Nodes=n[1-4] Switches=s[1-3]
      SwitchName=s1 Level=0 LinkSpeed=0 Nodes=n[3-4]
      SwitchName=s2 Level=0 LinkSpeed=0 Nodes=n[1-2]
      SwitchName=s3 Level=0 LinkSpeed=0 Nodes=
  - run: scontrol show topology racks
    stdout: |
      BlockName=r1 BlockIndex=0 Nodes=n[1-2] BlockSize=2
      BlockName=r2 BlockIndex=1 Nodes=n3,n4 BlockSize=2
      BlockName=r3 BlockIndex=2 BlockSize=2
      AggregatedBlock=r[1-2] BlockIndex=3 Nodes=n[1-4] BlockSize=4
  - run: scontrol show topology racks unit=r2
    stdout: BlockName=r2 BlockIndex=1 Nodes=n3,n4 BlockSize=2
  - run: scontrol show topology racks block=r2 node=n1
    stderr: 'scontrol: error: Topology information contains no block named r2 with nodes n1'
  - run: scontrol show topology none node=n1
  - run: scontrol show topology a b c d
    stderr: Too many arguments (b), the topology name (a) is already defined
  - run: scontrol show topology racks colour=red
    stderr: Unknown argument colour=red
  - run: SLURM_TOPO_LEN=20 scontrol show topology
    stdout: |
      SwitchName=root Leve
      SwitchName=s1 Level=
      SwitchName=s2 Level=
      SwitchName=s3 Level=
  - run: scontrol show node n1 --json
    contains:
      - '"topology": "",'
  - run: scontrol show partition nv
    stdout: |
      PartitionName=nv
         AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
         AllocNodes=ALL Default=NO QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         NodeSets=ALL
         Nodes=n[1-5]
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
         OverTimeLimit=NONE PreemptMode=OFF
         Topology=racks
         State=UP TotalCPUs=10 TotalNodes=5 SelectTypeParameters=NONE
         JobDefaults=(null)
         DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED
         TRES=cpu=10,mem=5M,node=5,billing=10
  - run: scontrol show partition nv --json
    contains:
      - '"topology": "racks",'
  - run: scontrol show config
    contains:
      - TopologyParam           = (null)
      - TopologyPlugin          = topology/flat
  - run: scontrol update NodeName=n5 Topology=fabric:root:pod:s4,racks:r3
  - run: scontrol show node n5
    contains:
      - Topology=fabric:root:pod:s4,racks:r3
  - run: scontrol update NodeName=n1 Topology=fabric:s1
  - run: scontrol show node n1
    contains:
      - Topology=fabric:s1
  - run: scontrol update NodeName=n2 Topology=fabric:root
    stderr: 'slurm_update error: Requested topology configuration is not available'
    exit: 1
  - run: scontrol update NodeName=n2 Topology=fabric:s1:s9
    stderr: 'slurm_update error: Requested topology configuration is not available'
    exit: 1
  - run: scontrol update NodeName=n2 Topology=fabric:s9
    stderr: 'slurm_update error: Requested topology configuration is not available'
    exit: 1
  - run: scontrol update NodeName=n2 Topology=nosuch:s1
    stderr: 'slurm_update error: Requested topology configuration is not available'
    exit: 1
  - run: scontrol update NodeName=n3 Topology=
  - run: scontrol create NodeName=d1 CPUs=2 State=FUTURE Topology=fabric:s3
  - run: scontrol create NodeName=d2 CPUs=2 State=FUTURE Topology=racks:r9
    stderr: |
      scontrol: error: Requested topology configuration is not available (d2)
      Error creating node(s): Requested topology configuration is not available
    exit: 1
  - run: scontrol show topology
    stdout: |
      SwitchName=root Level=2 LinkSpeed=0 Nodes=d1,n[1-2,4-5] Switches=s[1-3],pod
      SwitchName=s1 Level=0 LinkSpeed=0 Nodes=n[1,4]
      SwitchName=s2 Level=0 LinkSpeed=0 Nodes=n2
      SwitchName=s3 Level=0 LinkSpeed=0 Nodes=d1
      SwitchName=pod Level=1 LinkSpeed=0 Nodes=n5 Switches=s4
      SwitchName=s4 Level=0 LinkSpeed=0 Nodes=n5
  - run: scontrol show topology racks
    stdout: |
      BlockName=r1 BlockIndex=0 Nodes=n2 BlockSize=2
      BlockName=r2 BlockIndex=1 Nodes=n4 BlockSize=2
      BlockName=r3 BlockIndex=2 Nodes=n5 BlockSize=2
      AggregatedBlock=r[1-2] BlockIndex=3 Nodes=n[2,4] BlockSize=4
  - run: scontrol show topoconf
    stdout: |
      %YAML 1.1
      ---
      - topology: fabric
        cluster_default: true
        block: {}
        flat: {}
        ring: {}
        torus3d: {}
        tree:
          switches:
          - switch: root
            children: s[1-3],pod
            nodes:
          - switch: s1
            children:
            nodes: n[1,4]
          - switch: s2
            children:
            nodes: n2
          - switch: s3
            children:
            nodes: d1
          - switch: pod
            children: s4
            nodes:
          - switch: s4
            children:
            nodes: n5
      - topology: racks
        cluster_default: false
        block:
          block_sizes:
          - 2
          - 4
          blocks:
          - block: r1
            nodes: n2
          - block: r2
            nodes: n4
          - block: r3
            nodes: n5
        flat: {}
        ring: {}
        torus3d: {}
        tree: {}
      - topology: none
        cluster_default: false
        block: {}
        flat: true
        ring: {}
        torus3d: {}
        tree: {}
      ...
  - run: srun -w n5 printenv SLURM_TOPOLOGY_ADDR
    stdout: ..n5
  - run: srun -w n1 printenv SLURM_TOPOLOGY_ADDR
    stdout: root.s2.n1
  - restart: controller
  - run: scontrol show topology
    stdout: |
      SwitchName=root Level=1 LinkSpeed=0 Nodes=d1,n[1-4] Switches=s[1-3]
      SwitchName=s1 Level=0 LinkSpeed=0 Nodes=n[3-4]
      SwitchName=s2 Level=0 LinkSpeed=0 Nodes=n[1-2]
      SwitchName=s3 Level=0 LinkSpeed=0 Nodes=d1
  - run: scontrol show topology racks
    stdout: |
      BlockName=r1 BlockIndex=0 Nodes=n[1-2] BlockSize=2
      BlockName=r2 BlockIndex=1 Nodes=n3,n4 BlockSize=2
      BlockName=r3 BlockIndex=2 BlockSize=2
      AggregatedBlock=r[1-2] BlockIndex=3 Nodes=n[1-4] BlockSize=4
  - run: scontrol delete NodeName=d1
  - run: scontrol show topology switch=s3
    stdout: SwitchName=s3 Level=0 LinkSpeed=0 Nodes=
  - run: scontrol update PartitionName=main Topology=nosuch
    stderr: 'slurm_update error: Requested topology configuration is not available'
    exit: 1
  - run: scontrol update PartitionName=main Topology=none
  - run: scontrol show partition main
    contains:
      - Topology=none
  - run: scontrol update PartitionName=main Topology=
