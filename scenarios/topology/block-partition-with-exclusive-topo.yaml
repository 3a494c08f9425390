name: A partition with Exclusive=TOPO gives each job whole nodes and a block of its own
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/block
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=own Nodes=ALL Exclusive=TOPO
    PartitionName=old Nodes=ALL ExclusiveTopo=YES
    PartitionName=first Nodes=block{b1}
  topology.conf: |
    BlockName=b1 Nodes=n[1-3]
    BlockName=b2 Nodes=n[4-6]
    BlockSizes=3,6
steps:
  - run: scontrol show partition own
    contains:
      - DefaultTime=NONE DisableRootJobs=NO Exclusive=TOPO GraceTime=0 Hidden=NO
      - PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
  - run: scontrol show partition old
    contains:
      - DefaultTime=NONE DisableRootJobs=NO Exclusive=TOPO GraceTime=0 Hidden=NO
      - PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
  - run: scontrol show partition first
    contains:
      - Nodes=n[1-3]
  - run: scontrol show partition own --json
    contains:
      - '"exclusive": "TOPO",'
      - '"topology": "",'
  - run: salloc --no-shell -Q -p own -N1
  - run: salloc --no-shell -Q -N2 --exclusive=topo --segment=2 --spread-segments --consolidate-segments
  - run: squeue -h -S i -O jobid,numcpus,nodelist,oversubscribe,segmentsize
    stdout: |
      1                   2                   n1                  NO                  N/A
      2                   2                   n[4-5]              NO                  2
  - run: scontrol show job
    contains:
      - OverSubscribe=NO Exclusive=TOPO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
      - OverSubscribe=NO Exclusive=TOPO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
      - SegmentSize=2 SpreadSegments=Yes ConsolidateSegments=Yes
  - run: scontrol show job 2 --json
    contains:
      - '"SPREAD_SEGMENTS",'
      - '"CONSOLIDATE_SEGMENTS"'
      - '"segment_size": 2,'
      - '"submit_line": "salloc --no-shell -Q -N2 --exclusive=topo --segment=2 --spread-segments --consolidate-segments",'
  - run: sinfo -h -N -p main -O nodelist,statecompact,statelong,statecomplete
    stdout: |
      n1                  alloc               allocated           allocated
      n2                  block               blocked             idle+blocked
      n3                  block               blocked             idle+blocked
      n4                  mix                 mixed               mixed
      n5                  mix                 mixed               mixed
      n6                  block               blocked             idle+blocked
  - run: sinfo -h -p main -t blocked -o %N
    stdout: n[2-3,6]
  - run: sinfo -h -p main -t idle -o %N
    stdout: n[2-3,6]
  - run: salloc --no-shell -Q -I -N1
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc --no-shell -Q -I -N1 -w n2
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: sbatch -N1 -w n2 --wrap true
    stdout: Submitted batch job 5
  - advance: 4s
  - run: squeue -h -t PD -o %r
    stdout: Resources
  - run: scontrol update PartitionName=main Exclusive=TOPO
  - run: scontrol show partition main
    contains:
      - DefaultTime=NONE DisableRootJobs=NO Exclusive=TOPO GraceTime=0 Hidden=NO
      - PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
  - run: scontrol update PartitionName=main ExclusiveTopo=NO
  - run: scontrol show partition main
    contains:
      - DefaultTime=NONE DisableRootJobs=NO Exclusive=NODE GraceTime=0 Hidden=NO
      - PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
  - run: sbatch --segment=x --wrap true
    stderr: 'sbatch: error: Invalid --segment specification'
    exit: 255
  - run: sbatch --segment=0 -H --wrap true
    stdout: Submitted batch job 6
  - run: sbatch --segment=70000 --wrap true
    stderr: 'sbatch: error: Invalid --segment specification'
    exit: 255
  - run: sbatch -N2-5 --segment=2 -H --wrap true
    stdout: Submitted batch job 7
  - run: sbatch -N3-4 --segment=2 --wrap true
    stderr: 'sbatch: fatal: --segment=2 does not fit the job size (3): node count must be evenly divisible by segment size'
    exit: 1
  - run: scontrol update JobId=7 SegmentSize=1
    stderr: |
      Update of this parameter is not supported: SegmentSize=1
      Request aborted
    exit: 1
