-- The table `slurm`, and the calls of the site's two functions.
local box = ...
local globals, ask, expect = box.globals, box.ask, box.expect

local slurm = ask("constants")
globals.slurm = slurm

local function text_of(value)
  return (type(value) == "string" or type(value) == "number") and tostring(value) or "(null)"
end

function slurm.log(level, text) ask("log", math.floor(tonumber(level) or 0), text_of(text)) end
function slurm.error(text) ask("log error", text_of(text)) end
function slurm.user_msg(text) ask("tell user", text_of(text)) end
function slurm.time_str2mins(text) return (ask("minutes", text_of(text))) end
function slurm.get_qos_priority(name) return (ask("qos priority", text_of(name))) end

-- A bad format is reported under the name that `source` gives (scenario lua-is-version-5-3).
local function formatting(source, ...)
  local body = "local string, sink = ... return function(...) sink(string.format(...)) end"
  return load(body, source .. "string.format(table.unpack({...})))", "t")(globals.string, ...)
end

slurm.log_user = formatting("slurm.user_msg (", function(text) slurm.user_msg(text) end)
slurm.log_error = formatting("slurm.error (", function(text) slurm.error(text) end)
for place, name in ipairs({"info", "verbose", "debug", "debug2", "debug3", "debug4"}) do
  local level = place - 1
  slurm["log_" .. name] = formatting("slurm.log (" .. level .. ", ", function(text) slurm.log(level, text) end)
end

function slurm.from_json(text)
  local parsed, value = ask("from json", expect("string", text, 1, "from_json"))
  if not parsed then error("Conversion from application/json failed: " .. value, 0) end
  return value
end

local ESCAPES = {['"'] = '\\"', ["\\"] = "\\\\", ["/"] = "\\/", ["\n"] = "\\n", ["\t"] = "\\t", ["\r"] = "\\r"}
local DEEPEST_JSON = 16

local function json_of(value, depth)
  if type(value) == "string" then
    return '"' .. string.gsub(value, '[%c"\\/]', function(character)
      return ESCAPES[character] or string.format("\\u%04x", string.byte(character))
    end) .. '"'
  elseif type(value) == "number" or type(value) == "boolean" or value == nil then
    return value == nil and "null" or tostring(value)
  elseif type(value) ~= "table" or depth > DEEPEST_JSON then
    error("Conversion to application/json failed", 0)
  end
  local is_list, lines, indent = #value > 0, {}, "\n" .. string.rep("  ", depth)
  for key, item in globals.pairs(value) do
    local label = is_list and "" or json_of(text_of(key), depth) .. ": "
    table.insert(lines, indent .. "  " .. label .. json_of(item, depth + 1))
  end
  return (is_list and "[" or "{") .. table.concat(lines, ",") .. indent .. (is_list and "]" or "}")
end

function slurm.to_json(value) return (json_of(value, 0)) end

box.lacking("slurm", "from_yaml to_yaml")

-- A record is an empty table, whose fields are fetched as they are read.
local function record(kind, key)
  return setmetatable({}, {
    __index = function(_, field) return (ask(kind, key, expect("string", field, 2, "__index"))) end,
  })
end

local function records(kind)
  local by_key = {}
  for _, key in ipairs(ask("list", kind)) do by_key[key] = record(kind, key) end
  return by_key
end

-- A queue can be long, so these two are made only for a script that reads them.
local LISTS = {jobs = "job", reservations = "reservation"}
setmetatable(slurm, {
  __index = function(_, name)
    if not LISTS[name] then return nil end
    rawset(slurm, name, records(LISTS[name]))
    return rawget(slurm, name)
  end,
})

local function environment()
  local variables = record("variable", "")
  getmetatable(variables).__newindex = function(_, name, value)
    ask("set variable", expect("string", name, 2, "__newindex"), expect("string", value, 3, "__newindex"))
  end
  return variables
end

local function job_desc()
  return setmetatable({}, {
    __index = function(_, field)
      if field == "environment" then return environment() end
      return (ask("field", expect("string", field, 2, "__index")))
    end,
    __newindex = function(_, field, value)
      local kind = ask("kind of field", expect("string", field, 2, "__newindex"))
      if kind then ask("set field", field, expect(kind, value, 3, "__newindex")) end
    end,
  })
end

-- What a function returned as a float, or nil if it is not a number.
local function code_of(result) return tonumber(result) and tonumber(result) + 0.0 end

local function call(name, ...)
  for list in pairs(LISTS) do rawset(slurm, list, nil) end
  local site_function = globals[name]
  if site_function == nil then return 0.0 end
  return code_of((site_function(...)))
end

function box.entries.load(path)
  local chunk, problem = globals.loadfile(path)
  if not chunk then error(problem, 0) end
  return code_of((chunk()))
end

function box.entries.defines(name) return type(rawget(globals, name)) == "function" end

function box.entries.submit(uid)
  return call("slurm_job_submit", job_desc(), records("partition"), uid)
end

function box.entries.modify(job_id, uid)
  return call("slurm_job_modify", job_desc(), record("job", job_id), records("partition"), uid)
end
