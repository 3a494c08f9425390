name: squeue -t takes a configuring or held job by the state that it shows
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=n[1-2] CPUs=2
    NodeName=c1 CPUs=2 State=CLOUD
    PartitionName=main Nodes=n[1-2] Default=YES
    PartitionName=cloud Nodes=c1
steps:
  - run: sbatch -p cloud -t 10 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -N2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: squeue -h -S i -o %t
    stdout: |
      CF
      R
    within: 20s
  - advance: 2s
  - run: scontrol requeuehold 2
  - advance: 4s
  - run: squeue -S i -o '%i|%T|%t|%r|%R|%D|%N|%B|%Q'
    stdout: |
      JOBID|STATE|ST|REASON|NODELIST(REASON)|NODES|NODELIST|EXEC_HOST|PRIORITY
      1|CONFIGURING|CF|None|c1|1|c1|n/a|1
      2|PENDING|PD|job requeued in held state|(job requeued in held state)|2||n/a|0
  - run: squeue -h -t R -o %i
    stdout: ''
  - run: squeue -h -t CF -o %i
    stdout: '1'
  - run: squeue -h -t PD -o %i
    stdout: '2'
  - run: squeue -h -t RH -o %i
    stdout: ''
  - run: squeue -h -w c1 -o %i
    stdout: '1'
  - run: squeue -h -s -o %i
    stdout: ''
  - run: sinfo -h -o '%P %t %F %C'
    stdout: |
      main* idle 0/2/0/2 0/4/0/4
      cloud mix# 1/0/0/1 1/1/0/2
