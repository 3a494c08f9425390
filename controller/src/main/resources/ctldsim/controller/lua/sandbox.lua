-- The first of the files that prepare a Lua for a stranger's script. Each is given `box`, which
-- they share. The script sees only `box.globals`.
--
-- The script may change the methods of strings, so these files never write s:method().
local box = ...
local call_host, getinfo = box.call_host, debug.getinfo

-- The JVM takes its user's locale, in which the C library may print 2.5 as 2,5.
if os.setlocale() ~= "C" then os.setlocale("C") end

function box.pick(library, names)
  local picked = {}
  for name in string.gmatch(names, "%S+") do picked[name] = library[name] end
  return picked
end

local globals = box.pick(_G, [[assert error getmetatable ipairs pcall rawequal rawget rawlen rawset
  select tonumber type math string table utf8]])
globals._G = globals
box.globals = globals

-- The script has the libraries themselves, and these files go on with copies.
for _, name in ipairs({"math", "string", "table", "utf8"}) do
  local copy = {}
  for key, value in pairs(_G[name]) do copy[key] = value end
  _G[name] = copy
end

-- The file and line of the script that are running, or nothing.
function box.where()
  for level = 2, 200 do
    local frame = getinfo(level, "Sl")
    if not frame then break end
    if string.sub(frame.source, 1, 1) == "@" and frame.currentline > 0 then
      return string.sub(frame.source, 2), frame.currentline
    end
  end
end

local function checked(succeeded, ...)
  if not succeeded then
    box.stopped = true
    error("the script was stopped", 0)
  end
  return ...
end

-- Asks the simulator, which stops the script if it has no answer.
function box.ask(question, ...)
  box.spend(20)
  return checked(call_host(question, ...))
end

-- Ends the script for good. No pcall of its own gets it going again.
function box.stop(why)
  checked(call_host("stop", why))
end

-- Raises the error that a function of the C library has for an argument of the wrong type.
function box.expect(kind, value, place, name)
  if kind == "string" and type(value) == "number" then return tostring(value) end
  if kind == "number" and tonumber(value) then return tonumber(value) end
  if type(value) ~= kind then
    error(string.format(
      "bad argument #%d to '%s' (%s expected, got %s)", place, name, kind, type(value)))
  end
  return value
end

-- An error that these files raise is put down to the line of the script that called them.
local function explained(message)
  local file, line = box.where()
  if type(message) == "number" then message = tostring(message) end
  if type(message) ~= "string" then return {file = file, line = line} end
  local problem = string.match(message, "^ctldsim:%d+: (.*)")
  if problem then message = file and file .. ":" .. line .. ": " .. problem or problem end
  return {message = box.worded_as_5_3(message), file = file, line = line}
end

-- Runs one of `box.entries`. The answer is the instructions spent, true and what the entry
-- returned, or else the instructions spent, false, the error's message, its file and its line.
function box.enter(name, ...)
  box.renew_budget()
  local succeeded, result = xpcall(box.entries[name], explained, ...)
  local spent = box.renew_budget()
  if succeeded then return spent, true, result end
  if type(result) ~= "table" then return spent, false, result end
  return spent, false, result.message, result.file, result.line
end

box.entries = {}

globals.debug = {traceback = debug.traceback}

-- Tells of the script's frames, and hands out none of their functions.
function globals.debug.getinfo(subject, fields)
  local frame = getinfo(type(subject) == "number" and subject + 1 or subject, fields)
  if frame then frame.func = nil end
  return frame
end

-- Loads text only: byte code can break out of the interpreter.
function globals.load(chunk, name, _, ...)
  if select("#", ...) > 0 then return load(chunk, name, "t", (...)) end
  return load(chunk, name, "t", globals)
end
