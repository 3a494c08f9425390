name: scancel signals steps or the batch shell, cancels single steps and ranges of array tasks
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --wrap 'srun sleep 600; echo step $?; srun sleep 600; echo step $?; sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --wrap 'sleep 600; echo after'
    stdout: Submitted batch job 2
  - run: sbatch -H -a 1-9 --wrap true
    stdout: Submitted batch job 3
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 4
  - await: squeue -h -s -S i -o %i
    stdout: "1.0\n1.batch\n2.batch"
    within: 70s
  - run: scontrol show step
    stdout: |
      StepId=1.batch UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=0 Tasks=1 Name=batch Network=(null)
         TRES=(null)
         ResvPorts=(null)
         CPUFreqReq=Default
         SrunHost:Pid=(null):0

      StepId=1.0 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=1 Tasks=1 Name=sleep Network=(null)
         TRES=cpu=1,mem=0,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Cyclic
         SrunHost:Pid=n1:[..]

      StepId=2.batch UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n2
         Nodes=1 CPUs=0 Tasks=1 Name=batch Network=(null)
         TRES=(null)
         ResvPorts=(null)
         CPUFreqReq=Default
         SrunHost:Pid=(null):0
  - run: scontrol -o show step 1.0
    stdout: StepId=1.0 UserId=0 StartTime=[..] TimeLimit=UNLIMITED State=RUNNING Partition=main NodeList=n1 Nodes=1 CPUs=1 Tasks=1 Name=sleep Network=(null) TRES=cpu=1,mem=0,node=1 ResvPorts=(null) CPUFreqReq=Default Dist=Cyclic SrunHost:Pid=n1:[..]
  - run: scontrol show step 4
    stdout: Job step 4. not found
    exit: 1
  - run: scontrol show step 77
    stderr: 'scontrol: error: scontrol_print_step: slurm_get_job_steps(77) failed: Invalid job id specified'
    exit: 1
  - run: scancel 1.7
    stderr: |
      scancel: error: Kill job error on job step id 1: Invalid job id specified
      ...
    exit: 225
  - run: scancel 77.0
    stderr: 'scancel: error: Kill job error on job step id 77.0: Invalid job id specified'
    exit: 1
  - run: scancel 1.0
    user: user1
    stderr: |
      scancel: error: Kill job error on job step id 1: Access/permission denied
      ...
    exit: 210
  - run: scancel 1.0
  - await: squeue -h -s -j 1 -S i -o %i
    stdout: "1.1\n1.batch"
    within: 70s
  - run: scancel -s USR1 1
  - await: squeue -h -s -j 1 -o %i
    stdout: "1.batch"
    within: 70s
  - run: cat slurm-1.out
    contains:
      - STEP 1.0 ON n1 CANCELLED AT [..] DUE to SIGNAL Killed
      - step 137
      - 'srun: error: n1: task 0: User defined signal 1'
      - step 138
  - run: scancel -s USR1 1
  - run: scancel -s USR1 1
    user: user1
    stderr: 'scancel: error: Kill job error on job id 1: Access/permission denied'
    exit: 210
  - run: scancel -s BOGUS 1
    stderr: 'Unknown job signal: BOGUS'
    exit: 1
  - run: scancel -s TERM 77
    stderr: 'scancel: error: Kill job error on job id 77: Invalid job id specified'
    exit: 1
  - run: scancel -t PENDING 77
    stderr: 'scancel: error: Kill job error on job id 77: Invalid job id specified'
    exit: 1
  - run: scancel -Q -t PENDING 77
    exit: 1
  - run: scancel -v 77
    stderr: |
      scancel: Terminating job 77
      scancel: error: Kill job error on job id 77: Invalid job id specified
  - run: scancel -v -p nosuch
    stderr: 'scancel: error: No active jobs match ALL job filters, including: partition=nosuch'
  - run: scancel -v -n zz -u root -t R
    stderr: 'scancel: error: No active jobs match ALL job filters, including: job_name=zz state=RUNNING user_name=root'
  - run: scancel 3_[2-4] 3_9
  - run: scancel 3_77
  - run: scancel 4_1
  - run: squeue -h -t all -S i -o '%i %A %T'
    stdout: |
      1 1 RUNNING
      2 2 RUNNING
      3_[1,5-8] 3 PENDING
      4 4 PENDING
  - run: scancel -t PD 3_1
  - run: scancel -v 3_5
    stderr: 'scancel: Terminating job 3_5'
  - run: scancel -v 3_5
    stderr: |
      scancel: Terminating job 3_5
      scancel: error: Kill job error on job id 3_5: Invalid job id specified
  - run: squeue -h -t all -S i -o '%i %A %T'
    stdout: |
      1 1 RUNNING
      2 2 RUNNING
      3_[6-8] 3 PENDING
      4 4 PENDING
  - run: scancel 3
    user: user1
    stderr: 'scancel: error: Kill job error on job id 3: Access/permission denied'
    exit: 210
  - run: scancel -n wrap -t PD
    user: user1
    stderr: |
      scancel: error: Kill job error on job id 3_[6-8]: Access/permission denied
      scancel: error: Kill job error on job id 4: Access/permission denied
    exit: 210
  - run: scancel 3
  - run: squeue -h -t all -S i -o '%i %A %T'
    stdout: |
      1 1 RUNNING
      2 2 RUNNING
      3_[6-8] 3 CANCELLED
      4 4 PENDING
  - run: scancel -b -s TERM 1
  - run: scancel -v -w n2
    stderr: 'scancel: Terminating job 2'
  - await: squeue -h -o %i
    stdout: "4"
    within: 70s
  - run: squeue -h -t all -j 1,2 -S i -O jobid,state,reason,exit_code
    stdout: |
      1                   FAILED              RaisedSignal:15(Term0:15
      2                   CANCELLED           None                0:15
  - run: scancel -v 1
    stderr: |
      scancel: Terminating job 1
      scancel: error: Kill job error on job id 1: Job/step already completing or completed
  - run: scancel -s TERM 1
    stderr: 'scancel: error: Kill job error on job id 1: Invalid job id specified'
    exit: 1
  - run: scancel -s KILL 4
  - run: squeue -h -o %i
    stdout: ''
  - run: scancel 1x
    stderr: 'scancel: error: Invalid job id 1x'
    exit: 1
  - run: scancel 0
    stderr: 'scancel: error: Invalid job id 0'
    exit: 1
  - run: scancel 3_[1-
    stderr: 'scancel: error: Invalid job id 3_[1-'
    exit: 1
  - run: scancel 3_x
    stderr: 'scancel: error: Invalid job id 3_x'
    exit: 1
  - run: scancel -b
    stderr: 'scancel: error: No job identification provided'
    exit: 1
  - run: scancel --bogus
    stderr: |
      scancel: unrecognized option '--bogus'
      Try "scancel --help" for more information
    exit: 1
  - run: scancel -V
    stdout: slurm 26.05.3
