name: What a script writes takes the place of the option
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    DefMemPerCPU=100
    JobSubmitPlugins=lua
    NodeName=n[1-2] CPUs=8 RealMemory=16000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=other Nodes=n[1-2] Hidden=YES LLN=YES OverSubscribe=FORCE:2 AllowAccounts=a,b Alternate=main MaxCPUsPerNode=4 TRESBillingWeights=CPU=2
  job_submit.lua: |
    local cases = {
      tasks = function(job_desc) job_desc.num_tasks = 3 end,
      cpus = function(job_desc) job_desc.cpus_per_task = 2 end,
      nodes = function(job_desc) job_desc.min_nodes = 2 end,
      mincpus = function(job_desc) job_desc.min_cpus = 3 end,
      memory = function(job_desc) job_desc.min_mem_per_cpu = 300 end,
      alone = function(job_desc) job_desc.shared = 0 end,
      nice = function(job_desc) job_desc.nice = slurm.NICE_OFFSET - 5 end,
      notes = function(job_desc) job_desc.comment = 12 job_desc.admin_comment = "seen" job_desc.name = "new" end,
      forever = function(job_desc) job_desc.time_limit = slurm.INFINITE end,
      zero = function(job_desc) job_desc.time_limit = 0 end,
      later = function(job_desc) job_desc.begin_time = os.time() + 3600 end,
      unhold = function(job_desc) job_desc.priority = slurm.NO_VAL end,
      badgres = function(job_desc) job_desc.gres = "nosuch:1" end,
      badnode = function(job_desc) job_desc.req_nodes = "n9" end,
      range = function(job_desc) job_desc.min_nodes = 2 job_desc.max_nodes = 1 end,
      script = function(job_desc) job_desc.script = "" end,
      priority = function(job_desc) job_desc.priority = 77 end,
    }

    function slurm_job_submit(job_desc, part_list, submit_uid)
      cases[job_desc.name](job_desc)
      return slurm.SUCCESS
    end

    function slurm_job_modify(job_desc, job_rec, part_list, modify_uid)
      slurm.log_user("job %d is changed", job_rec.job_id)
      if job_desc.priority == 0 then job_desc.comment = "was held" end
      return slurm.SUCCESS
    end
steps:
  - run: sbatch -J tasks -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -J cpus -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -J nodes -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -J mincpus -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -J memory -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -J alone -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 6
  - run: sbatch -J nice -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 7
  - run: sbatch -J notes -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 8
  - run: sbatch -J forever -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 9
  - run: sbatch -J zero -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 10
  - run: sbatch -J later -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 11
  - run: sbatch -J unhold -H -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 12
  - run: sbatch -J badgres -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification'
    exit: 1
  - run: sbatch -J badnode -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
  - run: sbatch -J range -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Node count specification invalid'
    exit: 1
  - run: sbatch -J script -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Job script not specified'
    exit: 1
  - run: sbatch -J priority -b now+1day -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 13
  - advance: 4s
  - run: scontrol hold 1
    user: user1
    stderr: 'scontrol: error: job 1 is changed'
  - run: scontrol update JobId=2 TimeLimit=600
    user: user1
    stderr: 'scontrol: error: job 2 is changed'
  - run: squeue -h -S i -O JobID:3,Name:9,NumNodes:2,NumCPUs:2,NumTasks:2,cpus-per-task:2,MinMemory:5,TimeLimit:10,Nice:3,Comment:9,admin_comment:7,Reason:12
    stdout: |
      1  tasks    1 3 3 1 100M 5:00      0  was held (null) JobHeldUser
      2  cpus     1 1 1 2 100M 10:00:00  0  (null)   (null) None
      3  nodes    2 1 2 1 100M 5:00      0  (null)   (null) BeginTime
      4  mincpus  1 3 1 1 100M 5:00      0  (null)   (null) BeginTime
      5  memory   1 1 1 1 300M 5:00      0  (null)   (null) BeginTime
      6  alone    1 1 1 1 100M 5:00      0  (null)   (null) BeginTime
      7  nice     1 1 1 1 100M 5:00      -5 (null)   (null) BeginTime
      8  new      1 1 1 1 100M 5:00      0  12       seen   BeginTime
      9  forever  1 1 1 1 100M UNLIMITED 0  (null)   (null) BeginTime
      10 zero     1 1 1 1 100M 0:00      0  (null)   (null) BeginTime
      11 later    1 1 1 1 100M 5:00      0  (null)   (null) BeginTime
      12 unhold   1 1 1 1 100M 5:00      0  (null)   (null) None
      13 priority 1 1 1 1 100M 5:00      0  (null)   (null) BeginTime
