local INTERACTIVE_MINUTES = 120

-- Each of --gres, --gpus, --gpus-per-task and --gpus-per-socket has a field of its own.
local function wants_gpu(job)
  for _, field in ipairs({"tres_per_node", "tres_per_job", "tres_per_task", "tres_per_socket"}) do
    if string.find(job[field] or "", "gres/gpu", 1, true) then return true end
  end
  return false
end

local function refuse_without_gpu()
  slurm.log_user("the gpu partition is for jobs with GPUs")
  return slurm.ESLURM_INVALID_GRES
end

function slurm_job_submit(job_desc, part_list, submit_uid)
  if wants_gpu(job_desc) then
    job_desc.partition = "gpu"
  elseif job_desc.partition == "gpu" then
    return refuse_without_gpu()
  end
  if job_desc.script == nil and job_desc.time_limit > INTERACTIVE_MINUTES then
    slurm.log_user("an interactive job gets at most %d minutes", INTERACTIVE_MINUTES)
    job_desc.time_limit = INTERACTIVE_MINUTES
  end
  return slurm.SUCCESS
end

-- Without this, a job could be moved to the gpu partition after it was submitted.
function slurm_job_modify(job_desc, job_rec, part_list, modify_uid)
  if job_desc.partition == "gpu" and not wants_gpu(job_rec) then return refuse_without_gpu() end
  return slurm.SUCCESS
end
