name: The numbers, the library and the error messages are those of Lua 5.3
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
      coerce = function(job_desc) return "10" + 1, "3" * "2", -"2", "7" // 2, 7 // 2, 2^2, "3" | 0, math.pow(2, 3), math.log10(100), bit32.band(6, 3), _VERSION, unpack, warn end,
      arithnil = function(job_desc) return job_desc.qos + 1 end,
      find = function(job_desc) local at = string.find(job_desc.qos, "x") return at end,
      format = function(job_desc) slurm.log_user("%d", 1.5) end,
      formatnil = function(job_desc) slurm.log_info("%s and %s", 1) end,
      number = function(job_desc) job_desc.time_limit = "soon" end,
      compare = function(job_desc) return job_desc.min_mem_per_node > 5 end,
      call = function(job_desc) return helper() end,
      method = function(job_desc) return job_desc.name:trim() end,
      table = function(job_desc) error({}) end,
      pairs = function(job_desc) local n = 0 for _ in pairs(job_desc) do n = n + 1 end return n, type(job_desc) end,
      forloop = function(job_desc) for i = 1, job_desc.qos do end end,
      pairsnil = function(job_desc) for _ in pairs(job_desc.qos) do end end,
      ipairsnil = function(job_desc) for _ in ipairs(job_desc.qos) do end end,
      random = function(job_desc) return math.random(0) end,
      time = function(job_desc) return slurm.time_str2mins("1-0"), slurm.time_str2mins("0:10"), slurm.time_str2mins("UNLIMITED"), slurm.time_str2mins("x"), slurm.time_str2mins("0") end,
      date = function(job_desc) return os.date("!%Y-%m-%d %H:%M:%S %a %j", 86400), os.time({year = 2026, month = 3, day = 1}) - os.time({year = 2026, month = 2, day = 1}) end,
      json = function(job_desc) local t = slurm.from_json('{"a": [1, 2.5, "x", true], "b": null}') return t.a[0], t.a[1], t.a[2], t.a[3], t.a[4], t.b, slurm.to_json({a = 1}), slurm.to_json({"x", 2.5}) end,
      open = function(job_desc) return io.open("/etc/slurm/nosuch") end,
      lines = function(job_desc) io.lines("/etc/slurm/nosuch") end,
      dofile = function(job_desc) dofile("/etc/slurm/nosuch") end,
    }

    function slurm_job_submit(job_desc, part_list, submit_uid)
      local results = table.pack(cases[job_desc.name](job_desc))
      for i = 1, results.n do results[i] = tostring(results[i]) end
      slurm.user_msg(table.concat(results, " "))
      return slurm.ERROR
    end

    function slurm_job_modify(job_desc, job_rec, part_list, modify_uid)
      return slurm.SUCCESS
    end
steps:
  - run: sbatch -J coerce --wrap true
    stderr: |
      sbatch: error: 11.0 6.0 -2.0 3.0 3 4.0 3 8.0 2.0 2 Lua 5.3 nil nil
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -J arithnil --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:3: attempt to perform arithmetic on a nil value (field 'qos')
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J find --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:4: bad argument #1 to 'find' (string expected, got nil)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J format --wrap true
    stderr: |
      sbatch: error: [string "slurm.user_msg (string.format(table.unpack({...."]:1: bad argument #2 to 'format' (number has no integer representation)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J formatnil --wrap true
    stderr: |
      sbatch: error: [string "slurm.log (0, string.format(table.unpack({......"]:1: bad argument #3 to 'format' (no value)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J number --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:7: bad argument #3 to '__newindex' (number expected, got string)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J compare --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:8: attempt to compare number with nil
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J call --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:9: attempt to call a nil value (global 'helper')
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J method --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:10: attempt to call a nil value (method 'trim')
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J table --wrap true
    stderr: |
      sbatch: error: Lua function execution failed due to runtime error
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J pairs --wrap true
    stderr: |
      sbatch: error: 0 table
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -J forloop --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:13: 'for' limit must be a number
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J pairsnil --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:14: bad argument #1 to 'for iterator' (table expected, got nil)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J ipairsnil --wrap true
    stderr: |
      sbatch: error: attempt to index a nil value
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J random --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:16: bad argument #1 to 'random' (interval is empty)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J time --wrap true
    stderr: |
      sbatch: error: 1440.0 1.0 -1.0 -2.0 0.0
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -J date --wrap true
    stderr: |
      sbatch: error: 1970-01-02 00:00:00 Fri 002 2419200
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -J json --wrap true
    stderr: |
      sbatch: error: nil 1 2.5 x true nil {
      sbatch: error:   "a": 1
      sbatch: error: } [
      sbatch: error:   "x",
      sbatch: error:   2.5
      sbatch: error: ]
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -J open --wrap true
    stderr: |
      sbatch: error: nil /etc/slurm/nosuch: No such file or directory 2
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -J lines --wrap true
    stderr: |
      sbatch: error: [..]job_submit.lua:21: cannot open file '/etc/slurm/nosuch' (No such file or directory)
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
  - run: sbatch -J dofile --wrap true
    stderr: |
      sbatch: error: cannot open /etc/slurm/nosuch: No such file or directory
      sbatch: error: Batch job submission failed: Lua function execution failed due to runtime error
    exit: 1
