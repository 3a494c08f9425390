name: Options that decide nothing are stored, shown and updated
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: sbatch -H --extra=x=1 --wckey=wk --mail-type=begin,fail,time_limit_50 --mail-user=a@b --switches=1@10 --network=net --delay-boot=5 --container=/c --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --profile=task --gpus=2 --ntasks-per-gpu=2 --qos=foo -i in.txt --wrap true
    stdout: Submitted batch job 1
  - run: scontrol show job 1
    stdout: |
      JobId=1 JobName=wrap
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=foo
         JobState=PENDING Reason=JobHeldUser Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=UNLIMITED TimeMin=N/A
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=Unknown
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1-4 NumCPUs=4 NumTasks=4 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=4,mem=400M,node=1,billing=4
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:05:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=net
         Command=(null)
         SubmitLine=sbatch -H --extra=x=1 --wckey=wk --mail-type=begin,fail,time_limit_50 --mail-user=a@b --switches=1@10 --network=net --delay-boot=5 --container=/c --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --profile=task --gpus=2 --ntasks-per-gpu=2 --qos=foo -i in.txt --wrap true
         WorkDir=[..]
         Extra=x=1
         StdErr=
         StdIn=[..]/in.txt
         StdOut=[..]/slurm-1.out
         Switches=1@00:05:00
         CPU_min_freq=Low CPU_max_freq=High Governor=OnDemand
         OOMKillStep=1
         TresFreq=gpu:high
         TresPerJob=gres/gpu:2
         MailUser=a@b MailType=BEGIN,FAIL,TIME_LIMIT_50
         NtasksPerTRES=2
         ContainerType=ct Container=/c ContainerID=cid
  - run: scontrol update job=1 AdminComment=adm Extra=y MailType=end,requeue MailUser=c@d StdIn=other WCKey=w2 Comment=cc DelayBoot=2
  - run: scontrol show job 1
    stdout: |
      JobId=1 JobName=wrap
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=foo
         JobState=PENDING Reason=JobHeldUser Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=UNLIMITED TimeMin=N/A
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=Unknown
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1-4 NumCPUs=4 NumTasks=4 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=4,mem=400M,node=1,billing=4
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:02:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=net
         Command=(null)
         SubmitLine=sbatch -H --extra=x=1 --wckey=wk --mail-type=begin,fail,time_limit_50 --mail-user=a@b --switches=1@10 --network=net --delay-boot=5 --container=/c --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --profile=task --gpus=2 --ntasks-per-gpu=2 --qos=foo -i in.txt --wrap true
         WorkDir=[..]
         AdminComment=adm
         Comment=cc
         Extra=y
         StdErr=
         StdIn=[..]/other
         StdOut=[..]/slurm-1.out
         Switches=1@00:05:00
         CPU_min_freq=Low CPU_max_freq=High Governor=OnDemand
         OOMKillStep=1
         TresFreq=gpu:high
         TresPerJob=gres/gpu:2
         MailUser=c@d MailType=END,REQUEUE
         NtasksPerTRES=2
         ContainerType=ct Container=/c ContainerID=cid
  - run: scontrol update job=1 AdminComment+=x
    stderr: 'scontrol: error: Invalid syntax, AdminComment can not be added/subtracted from.'
    exit: 1
  - run: scontrol update job=1 MailType=bogus
    stderr: 'Invalid MailType: bogus'
    exit: 1
  - run: sbatch -H --uid=user1 --mcs-label=m --mail-type=all,array_tasks,time_limit,time_limit_80 --profile=all --hint=memory_bound -C a,b --tres-per-task=gres/gpu:1,cpu=2 -n1 --gres-flags=multiple-tasks-per-sharing --oom-kill-step --switches=2@0:10 --cpu-freq=2000000 --wrap true
    stdout: Submitted batch job 2
  - run: scontrol show job 2
    stdout: |
      JobId=2 JobName=wrap
         UserId=user1(61001) GroupId=root(0) MCS_label=m
         Priority=0 Nice=0 Account=(null) QOS=(null)
         JobState=PENDING Reason=JobHeldUser Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=UNLIMITED TimeMin=N/A
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=Unknown
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1-1 NumCPUs=2 NumTasks=1 CPUs/Task=2 ReqB:S:C:T=0:0:1:1
         ReqTRES=cpu=2,mem=200M,node=1,billing=2
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=2 MinMemoryCPU=100M MinTmpDiskNode=0
         Features=a&b DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -H --uid=user1 --mcs-label=m --mail-type=all,array_tasks,time_limit,time_limit_80 --profile=all --hint=memory_bound -C a,b --tres-per-task=gres/gpu:1,cpu=2 -n1 --gres-flags=multiple-tasks-per-sharing --oom-kill-step --switches=2@0:10 --cpu-freq=2000000 --wrap true
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-2.out
         Switches=2@00:00:10
         CPU_max_freq=2000000 Governor=UserSpace
         GresOneTaskPerSharing=No
         OOMKillStep=1
         TresBind=gres/gpu:per_task:1
         TresPerTask=gres/gpu:1,cpu=2
         MailUser=user1 MailType=ARRAY_TASKS,INVALID_DEPEND,BEGIN,END,FAIL,REQUEUE,STAGE_OUT,TIME_LIMIT_80,TIME_LIMIT
  - run: scontrol update job=2 AdminComment=mine
    user: user1
    stderr: Access/permission denied for job 2
    exit: 1
  - run: scancel --admin-comment=mine 2
    user: user1
    stderr: 'scancel: error: Invalid user id'
    exit: 218
  - run: scancel --admin-comment=bye 2
  - run: sbatch -H --gid=user2 --wckey=other --wrap true
    stdout: Submitted batch job 3
  - run: scancel --wckey=w2
  - run: squeue -t all -S i -O 'State:|,admin_comment:|,Container:|,ContainerId:|,ContainerType:|,MCSLabel:|,Network:|,WCKey:|,tres-freq:|,ReqSwitch:|,DelayBoot:|,Wait4Switch:|,Profile:|,QOS:|,GroupName:|'
    stdout: |
      STATE|ADMIN_COMMENT|CONTAINER|CONTAINERID|CONTAINERTYPE|MCSLABEL|NETWORK|WCKEY|TRES_FREQ|REQ_SWITCH|DELAY_BOOT|WAIT4SWITCH|PROFILE|QOS|GROUP|
      CANCELLED|adm|/c|cid|ct|(null)|net|w2|gpu:high|1|2:00|5:00|Task|(null)|root|
      CANCELLED|bye|(null)|(null)|(null)|m|(null)|(null)|N/A|2|0:00|0:10|Energy,Lustre,Network,Task|(null)|root|
      PENDING|(null)|(null)|(null)|(null)|(null)|(null)|other|N/A|0|0:00|0:00|NotSet|(null)|user2|
