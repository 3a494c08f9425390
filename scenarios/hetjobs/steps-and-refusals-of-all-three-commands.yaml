name: Steps, refusals and --verbose of heterogeneous srun, salloc and sbatch
description: Between runs of Slurm the parts' lines of srun -v and -K change places. salloc's line that a refused or finished allocation has been revoked comes first, between, last or not at all.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
    AccountingStorageType=accounting_storage/slurmdbd
  job.sh: |
    #!/bin/bash
    sleep infinity
  steps.sh: |
    #!/bin/bash
    srun -l -N1 -n1 hostname : -N1 -n2 hostname | sort
    srun -N1 -n1 sh -c 'echo $SLURM_PROCID $SLURM_NTASKS $SLURM_HET_SIZE $SLURM_JOB_NODELIST $SLURM_STEP_NODELIST $SLURM_STEP_ID $SLURM_NNODES $SLURM_NODEID' : -N1 -n1 | sort
    srun hostname : hostname
    srun --het-group=1 hostname
    srun --het-group=0 -N1 -n1 hostname
    srun -N1 -n1 true : -N1 -n1 true : -N1 -n1 true
    srun -N1 -n1 sleep 100 : -N1 -n1 sleep 100
  bad.sh: |
    #!/bin/bash
    srun hostname : hostname : hostname
    echo rc $?
    srun --het-group=0 true : --het-group=0 true
    echo rc $?
    srun --het-group=x true
    echo rc $?
    srun --het-group=1 true : --het-group=0 hostname
    srun true : false
    echo rc $?
    srun -l : -n1 hostname | sort
    srun --het-group=1 -l hostname | sort
    srun -K sleep 100 : false
    echo rc $?
    srun : -N3 true
    echo rc $?
    srun --het-group=0-1 -n1 -N1 hostname | sort
steps:
  - run: 'sbatch -N2 -n4 --ntasks-per-node=2 steps.sh'
    stdout: Submitted batch job 1
  - run: 'sbatch -n1 : -n2 bad.sh'
    stdout: Submitted batch job 2
  - advance: 14s
  - run: cat slurm-1.out
    stdout: |
      0: n1
      1: n2
      2: n2
      srun: fatal: No command given to execute.
      srun: error: Allocation failure of 2 nodes: job size of 2, already allocated 2 nodes to previous components.
      srun: error: Requested het-group offset exceeds highest hetjob index (1 > 0)
      srun: error: No directives to start application on any available hetjob components
      srun: error: Allocation failure of 1 nodes: job size of 2, already allocated 2 nodes to previous components.
  - run: cat slurm-2.out
    stdout: |
      srun: error: Attempt to run a job step with het group value of 2, but the job allocation has maximum value of 1
      rc 1
      srun: fatal: Duplicate het groups in single srun not supported
      rc 1
      srun: error: _parse_single_range: Invalid range: `x'
      srun: error: Invalid --het-group value: x
      rc 1
      n1
      srun: error: n2: tasks 0-1: Exited with exit code 1
      rc 1
      0: n1
      1: n2
      0: n2
      1: n2
      srun: error: n2: tasks 0-1: Exited with exit code 1
      srun: Terminating StepId=[..].4
      srun: Terminating StepId=[..].4
      [[..]] error: *** STEP 2.4 ON n1 CANCELLED AT [..] DUE TO TASK FAILURE ***
      srun: error: n1: task 0: Terminated
      srun: Force Terminated StepId=2.4
      rc 143
      srun: warning: can't run 2 processes on 3 nodes, setting nnodes to 2
      srun: error: Only allocated 1 nodes asked for 2
      rc 1
      n1
      n2
  - run: squeue -s -o '%i %j %N'
    stdout: |
      STEPID NAME NODELIST
      1.3 sleep n1
      1.3 sleep n2
      1.batch batch n1
  - run: scontrol show step 1
    stdout: |
      StepId=1.batch UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=0 Tasks=1 Name=batch Network=(null)
         TRES=(null)
         ResvPorts=(null)
         CPUFreqReq=Default
         SrunHost:Pid=(null):0

      StepId=1.3 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=2 Tasks=1 Name=sleep Network=(null)
         TRES=cpu=2,mem=0,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Cyclic
         SrunHost:Pid=n1:[..]

      StepId=1.3 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n2
         Nodes=1 CPUs=2 Tasks=1 Name=sleep Network=(null)
         TRES=cpu=2,mem=0,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Cyclic
         SrunHost:Pid=n1:[..]
  - run: sacct -P -o JobID,JobIDRaw,JobName,State,ExitCode,NodeList,NTasks
    stdout: |
      JobID|JobIDRaw|JobName|State|ExitCode|NodeList|NTasks
      1|1|steps.sh|RUNNING|0:0|n[1-2]|
      1.batch|1.batch|batch|RUNNING|0:0|n1|1
      1.0+0|1.0+0|hostname|COMPLETED|0:0|n1|1
      1.0+1|1.0+1|hostname|COMPLETED|0:0|n2|2
      1.1+0|1.1+0|hostname|COMPLETED|0:0|n[1-2]|4
      1.2+0|1.2+0|true|COMPLETED|0:0|n1|1
      1.2+1|1.2+1|true|COMPLETED|0:0|n2|1
      1.3+0|1.3+0|sleep|RUNNING|0:0|n1|1
      1.3+1|1.3+1|sleep|RUNNING|0:0|n2|1
      2+0|2|bad.sh|COMPLETED|0:0|n1|
      2+0.batch|2.batch|batch|COMPLETED|0:0|n1|1
      2+0.0|2.0|hostname|COMPLETED|0:0|n1|1
      2+0.1|2.1|true|COMPLETED|0:0|n1|1
      2+0.2|2.2|hostname|COMPLETED|0:0|n1|1
      2+0.4|2.4|sleep|CANCELLED|0:15|n1|1
      2+0.5|2.5|hostname|COMPLETED|0:0|n1|1
      2+1|3|bad.sh|COMPLETED|0:0|n2|
      2+1.0|3.0|true|COMPLETED|0:0|n2|2
      2+1.1|3.1|false|FAILED|1:0|n2|2
      2+1.2|3.2|hostname|COMPLETED|0:0|n2|1
      2+1.3|3.3|hostname|COMPLETED|0:0|n2|2
      2+1.4|3.4|false|FAILED|1:0|n2|2
      2+1.5|3.5|hostname|COMPLETED|0:0|n2|1
  - run: scancel 1
  - advance: 4s
  - run: 'srun -n1 true : -n2 hostname'
    stdout: |
      n2
      n2
    stderr: |
      srun: job 4 queued and waiting for resources
      srun: job 4 has been allocated resources
  - run: 'srun -n1 : -p nosuch hostname'
    stderr: |
      srun: error: invalid partition specified: nosuch
      srun: error: Unable to allocate resources: Invalid partition name specified
    exit: 1
  - run: 'srun -I -n1 : -n1 hostname'
    stderr: 'srun: error: Unable to allocate resources: Job can not start immediately'
    exit: 1
  - run: 'salloc -n1 : -n1 true'
    stderr: |
      salloc: Pending job allocation 7
      salloc: job 7 queued and waiting for resources
      salloc: job 7 has been allocated resources
      salloc: Granted job allocation 7
      salloc: Nodes n1 are ready for job
      salloc: Nodes n2 are ready for job
      salloc: Relinquishing job allocation 7
      ...
  - run: 'salloc -n1 : -c16 true'
    stderr: |
      ...
      salloc: error: CPU count per node can not be satisfied
      ...
      salloc: error: Job submit/allocate failed: Requested node configuration is not available
      ...
    exit: 1
  - run: 'salloc -I -n1 : -n1 true'
    stderr: 'salloc: error: Job submit/allocate failed: Job can not start immediately'
    exit: 1
  - run: 'salloc -n1 : -L x true'
    stderr: |
      ...
      salloc: error: 1: license request allowed only on leader job
      ...
      salloc: error: Job submit/allocate failed: Invalid license specification
      ...
    exit: 1
  - run: 'srun --het-group=1 hostname'
    stderr: 'srun: error: --het-group expected to be used within an HetJob allocation'
    exit: 1
  - run: 'srun --test-only -n1 : -n2 hostname'
    stderr: |
      srun: Job 12 to start at [..] a using 1 processors on nodes n1 in partition main
      srun: Job 13 to start at [..] a using 2 processors on nodes n[1-2] in partition main
  - run: 'sbatch --test-only -n1 : -n2 job.sh'
    stderr: 'sbatch: Job 14 to start at [..] using 3 processors on n[1-2]'
  - run: 'sbatch --parsable -n1 : -n2 --wrap=true'
    stdout: '16'
  - run: 'sbatch -W --wrap="exit 3" -n1 : -n2'
    stdout: Submitted batch job 18
    exit: 3
  - run: 'sbatch -n1 : -n2 --array=1-2 job.sh'
    stderr: 'sbatch: error: Batch job submission failed: Invalid job array specification'
    exit: 1
  - run: 'sbatch -v -H -n1 : -n2 job.sh'
    stdout: Submitted batch job 20
    stderr: |
      sbatch: defined options
      sbatch: -------------------- --------------------
      sbatch: hold                : set
      sbatch: ntasks              : 1
      sbatch: verbose             : 1
      sbatch: -------------------- --------------------
      sbatch: end of defined options
      sbatch: defined options
      sbatch: -------------------- --------------------
      sbatch: hold                : set
      sbatch: ntasks              : 2
      sbatch: verbose             : 1
      sbatch: -------------------- --------------------
      sbatch: end of defined options
  - run: 'srun -v -n1 true : -n1 true'
    stderr: |
      srun: defined options
      srun: -------------------- --------------------
      srun: ntasks              : 1
      srun: verbose             : 1
      srun: -------------------- --------------------
      srun: end of defined options
      srun: defined options
      srun: -------------------- --------------------
      srun: ntasks              : 1
      srun: verbose             : 1
      srun: -------------------- --------------------
      srun: end of defined options
      srun: job 22 queued and waiting for resources
      srun: job 22 has been allocated resources
      srun: Nodes n1 are ready for job
      srun: Nodes n2 are ready for job
      srun: jobid 22: nodes(1):`n1', cpu counts: 1(x1)
      srun: jobid 23: nodes(1):`n2', cpu counts: 1(x1)
      srun: CpuBindType=(null type)
      ...
      srun: CpuBindType=(null type)
      ...
      srun: launching StepId=2[..].0 on host n[..], 1 tasks: 0
      ...
      srun: n[..]: task 0: Completed
  - run: sacct -P -o JobID,JobIDRaw,JobName,State,ExitCode,NodeList,NTasks
    stdout: |
      JobID|JobIDRaw|JobName|State|ExitCode|NodeList|NTasks
      1|1|steps.sh|CANCELLED by 0|0:0|n[1-2]|
      1.batch|1.batch|batch|CANCELLED|0:15|n1|1
      1.0+0|1.0+0|hostname|COMPLETED|0:0|n1|1
      1.0+1|1.0+1|hostname|COMPLETED|0:0|n2|2
      1.1+0|1.1+0|hostname|COMPLETED|0:0|n[1-2]|4
      1.2+0|1.2+0|true|COMPLETED|0:0|n1|1
      1.2+1|1.2+1|true|COMPLETED|0:0|n2|1
      1.3+0|1.3+0|sleep|CANCELLED|0:15|n1|1
      1.3+1|1.3+1|sleep|CANCELLED|0:15|n2|1
      2+0|2|bad.sh|COMPLETED|0:0|n1|
      2+0.batch|2.batch|batch|COMPLETED|0:0|n1|1
      2+0.0|2.0|hostname|COMPLETED|0:0|n1|1
      2+0.1|2.1|true|COMPLETED|0:0|n1|1
      2+0.2|2.2|hostname|COMPLETED|0:0|n1|1
      2+0.4|2.4|sleep|CANCELLED|0:15|n1|1
      2+0.5|2.5|hostname|COMPLETED|0:0|n1|1
      2+1|3|bad.sh|COMPLETED|0:0|n2|
      2+1.0|3.0|true|COMPLETED|0:0|n2|2
      2+1.1|3.1|false|FAILED|1:0|n2|2
      2+1.2|3.2|hostname|COMPLETED|0:0|n2|1
      2+1.3|3.3|hostname|COMPLETED|0:0|n2|2
      2+1.4|3.4|false|FAILED|1:0|n2|2
      2+1.5|3.5|hostname|COMPLETED|0:0|n2|1
      4+0|4|true|COMPLETED|0:0|n1|
      4+0.0|4.0|true|COMPLETED|0:0|n1|1
      4+1|5|true|COMPLETED|0:0|n2|
      4+1.0|5.0|hostname|COMPLETED|0:0|n2|2
      6|6|hostname|CANCELLED|1:0|None assigned|
      7+0|7|interactive|COMPLETED|0:0|n1|
      7+1|8|interactive|COMPLETED|0:0|n2|
      9|9|interactive|CANCELLED|1:0|None assigned|
      10|10|interactive|FAILED|1:0|None assigned|
      11|11|interactive|CANCELLED|1:0|None assigned|
      16+0|16|wrap|COMPLETED|0:0|n1|
      16+0.batch|16.batch|batch|COMPLETED|0:0|n1|1
      16+1|17|wrap|COMPLETED|0:0|n2|
      18+0|18|wrap|FAILED|3:0|n1|
      18+0.batch|18.batch|batch|FAILED|3:0|n1|1
      18+1|19|wrap|FAILED|3:0|n2|
      22+0|22|true|COMPLETED|0:0|n1|
      22+0.0|22.0|true|COMPLETED|0:0|n1|1
      22+1|23|true|COMPLETED|0:0|n2|
      22+1.0|23.0|true|COMPLETED|0:0|n2|1
