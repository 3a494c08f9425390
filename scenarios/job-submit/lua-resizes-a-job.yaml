name: A job keeps the CPUs that its command counted, unless the script asks for more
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
      shrunk = function(job_desc) job_desc.cpus_per_task = 1 job_desc.tres_per_task = "cpu=1" end,
      grown = function(job_desc) job_desc.cpus_per_task = 3 end,
      nodes = function(job_desc) job_desc.min_nodes = 2 end,
      total = function(job_desc) job_desc.min_cpus = 3 end,
    }

    function slurm_job_submit(job_desc, part_list, submit_uid)
      cases[job_desc.name](job_desc)
      return slurm.SUCCESS
    end

    function slurm_job_modify(job_desc, job_rec, part_list, modify_uid)
      return slurm.SUCCESS
    end
steps:
  - run: sbatch -J shrunk -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -J grown --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -J nodes --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -J total --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - await: squeue -h -j 4 -o %T
    stdout: RUNNING
    within: 30s
  - run: squeue -h -S i -o '%i %j %T %D %C'
    stdout: |
      1 shrunk RUNNING 1 2
      2 grown RUNNING 1 3
      3 nodes RUNNING 2 2
      4 total RUNNING 1 3
