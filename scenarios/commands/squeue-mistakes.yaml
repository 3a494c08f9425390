name: squeue prints an unknown format letter as written, and refuses other mistakes
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 1
  - run: squeue -o '%i %-5u|%.u|%'
    stdout: |
      JOBID %-5u|USER|
      1 %-5u|root|
    stderr: 'squeue: error: Invalid job format specification: -'
  - run: squeue -O 'JobID:.,Name:0,UserName:.8x'
    stdout: |
      JOBIDNAME    USERx
      1wrap    rootx
  - run: squeue -o plain
    stdout: |
      plain
      plain
  - run: squeue -o %i -l
    stdout: ''
    stderr: 'squeue: fatal: Options -o(--format) and -l(--long) are mutually exclusive. Please remove one and retry.'
    exit: 1
  - run: squeue -o %i -O JobID
    stdout: ''
    stderr: 'squeue: error: -O (--Format) is incompatible with -o (--format)'
    exit: 1
  - run: squeue -S 1
    stdout: '             JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)'
    stderr: 'squeue: error: Invalid sort specification: 1'
    exit: 1
  - run: squeue -j 0
    stdout: ''
    stderr: 'squeue: error: Invalid job id: 0'
    exit: 1
  - run: squeue -j abc
    stdout: ''
    stderr: 'squeue: error: Invalid job id: abc'
    exit: 1
  - run: squeue -j 7
    stdout: ''
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: squeue -j 7,8
    stdout: '             JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)'
  - run: squeue -p nowhere
    stdout: '             JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)'
  - run: squeue -w w9
    stdout: ''
    stderr: 'squeue: error: Invalid node name w9'
    exit: 1
  - run: squeue -t x
    stdout: ''
    stderr: |
      squeue: error: Invalid job state specified: x
      squeue: error: Valid job states include: pending,running,suspended,completed,cancelled,failed,timeout,node_fail,preempted,boot_fail,deadline,out_of_memory,completing,configuring,expediting,resizing,resv_del_hold,requeued,requeue_fed,requeue_hold,revoked,signaling,special_exit,stage_out,stopped
    exit: 1
  - run: squeue -Z
    stdout: ''
    stderr: |
      squeue: invalid option -- 'Z'
      Try "squeue --help" for more information
    exit: 1
  - run: squeue --long=1
    stdout: ''
    stderr: |
      squeue: option '--long' doesn't allow an argument
      Try "squeue --help" for more information
    exit: 1
  - run: squeue --part
    stdout: ''
    stderr: |
      squeue: option '--partitions' requires an argument
      Try "squeue --help" for more information
    exit: 1
  - run: squeue --version
    stdout: slurm 26.05.3
