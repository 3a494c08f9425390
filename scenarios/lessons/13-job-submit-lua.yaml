name: "Lesson 13: testing a job_submit.lua"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    JobSubmitPlugins=lua
    NodeName=cpu1 CPUs=4
    NodeName=gpu1 CPUs=4 Gres=gpu:2
    PartitionName=cpu Nodes=cpu1 Default=YES
    PartitionName=gpu Nodes=gpu1
  gres.conf: |
    NodeName=gpu1 Name=gpu File=/dev/nvidia[0-1]
  job_submit.lua: |
    function slurm_job_submit(job_desc, part_list, submit_uid)
      if job_desc.partition == "gpu" and not job_desc.gres then
        slurm.log_user("the gpu partition is for jobs with GPUs")
        return slurm.ESLURM_INVALID_GRES
      end
      if job_desc.time_limit > 60 and job_desc.qos:find("long") == nil then
        return slurm.ESLURM_INVALID_TIMELIMIT
      end
      return slurm.SUCCESS
    end

    function slurm_job_modify(job_desc, job_rec, part_list, modify_uid)
      return slurm.SUCCESS
    end
steps:
  - say: The script means to keep the GPU nodes for GPU jobs, and long jobs for the QOS long. It has four faults.
  - run: sbatch -p gpu --time=30 --wrap 'sleep 600'
    stderr: |
      sbatch: error: the gpu partition is for jobs with GPUs
      sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification
    exit: 1
  - say: One. It reads only job_desc.gres, but --gpus arrives in tres_per_job.
  - run: sbatch -p gpu --gpus=1 --time=30 --wrap 'sleep 600'
    exit: 1
  - say: Two. What the user leaves out is nil, or for a number NO_VAL, which is over four billion.
  - run: sbatch --wrap 'sleep 600'
    stderr: |
      sbatch: error: /etc/slurm/job_submit.lua:6: attempt to index a nil value (field 'qos')
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - say: Three. The misspelt ESLURM_INVALID_TIME_LIMIT is nil, and nil accepts the job. ctldsim check finds this one.
  - run: sbatch --qos=normal --time=600 --begin=now+60 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - say: Four. slurm_job_modify checks nothing, so an update gets around the first rule.
  - run: scontrol update JobId=1 Partition=gpu
  - await: {job: 1, state: RUNNING, nodes: gpu1}
  - say: Jobs that name no partition stay off the GPU node, even when it has room.
  - run: sbatch -c4 --time=30 --wrap 'sleep 600'
  - run: sbatch -c2 --time=30 --wrap 'sleep 600'
  - await: {job: 3, reason: Resources}
    within: 1m
  - say: |
      Change and predict: let all_partitions run first. Does the script keep job 3 off the GPU node?
        ctldsim diff --set JobSubmitPlugins=all_partitions,lua scenarios/lessons/13-job-submit-lua.yaml
