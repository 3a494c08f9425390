-- Holds the script to its limits of instructions and memory.
--
-- A hook counts the instructions. It cannot interrupt a function of the C library, so one that can
-- work for long or take much memory has a guard, which judges its arguments before it starts.
-- Lua calls no hook inside a hook, so a guard must never run the script's code or its metamethods.
local box = ...
local globals, limits = box.globals, box.limits
local getinfo, getlocal, setlocal = debug.getinfo, debug.getlocal, debug.setlocal
local sethook, collectgarbage, clock = debug.sethook, collectgarbage, os.clock

-- The instructions between two calls of the hook. A few of them can double a large heap.
local STEP, STEP_OF_LARGE_HEAP = 20, 8
local BYTES_PER_INSTRUCTION = 256
local FULL_COLLECTION = 100000
local LARGE_HEAP = 2 << 20
local most_instructions, most_bytes = limits.instructions, limits.mebibytes << 20

local spent, last_heap, next_clock_check, first_clock = 0, 0, 0, nil

local function spend(instructions)
  spent = spent + instructions
  if spent > most_instructions then box.stop("instructions") end
end

-- Stops the script if it cannot have so many bytes more.
local function need(bytes)
  if collectgarbage("count") * 1024 + bytes > most_bytes then
    collectgarbage()
    if collectgarbage("count") * 1024 + bytes > most_bytes then box.stop("memory") end
    spend(FULL_COLLECTION)
  end
end

box.spend, box.need = spend, need

function box.renew_budget()
  local used = math.floor(spent)
  spent, next_clock_check, first_clock = 0, 100000, nil
  return used
end

-- Returns a function that passes values on, and counts them as parts of one long string.
function box.tally()
  local bytes = 0
  return function(value)
    bytes = bytes + (type(value) == "string" and #value or 1)
    need(bytes)
    return value
  end
end

-- One instruction joins up to 250 strings. They are counted while they are being lined up.
local function check_operands(level)
  local bytes, index = 0, 0
  repeat
    index = index + 1
    local name, value = getlocal(level + 1, index)
    if name == "(temporary)" and type(value) == "string" then bytes = bytes + #value end
  until not name
  spend(index)
  if bytes > most_bytes then box.stop("memory") end
end

-- The last resort, for single instructions that take long, such as comparing huge strings.
local function check_clock()
  next_clock_check = spent + 10000
  first_clock = first_clock or clock()
  if clock() - first_clock > limits.seconds then box.stop("time") end
end

-- By the function that it guards. A guard may replace an argument in the table that it is given.
local guards = {}
box.guards = guards

local function run_guard(guard, level)
  local arguments, count = {}, 0
  -- After the arguments lies one value of the hook's own.
  while getlocal(level + 1, count + 2) do
    count = count + 1
    arguments[count] = select(2, getlocal(level + 1, count))
  end
  spend(count)
  guard(arguments, count)
  for index = 1, count do setlocal(level + 1, index, arguments[index]) end
end

local function hook(event)
  if box.stopped then error("the script was stopped", 0) end
  local heap = collectgarbage("count") * 1024
  spend(heap > last_heap and STEP + (heap - last_heap) // BYTES_PER_INSTRUCTION or STEP)
  last_heap = heap
  if heap > LARGE_HEAP then
    need(0)
    local level = event == "call" and 3 or 2
    if getinfo(level, "") then check_operands(level) end
  end
  if spent > next_clock_check then check_clock() end
  if event ~= "count" then
    local guard = guards[getinfo(2, "f").func]
    if guard then run_guard(guard, 2) end
  end
  -- The hook's own instructions have run the count down.
  sethook(hook, "c", heap > LARGE_HEAP and STEP_OF_LARGE_HEAP or STEP)
end

function box.watch_this_thread() sethook(hook, "c", STEP) end

local function length(value) return type(value) == "string" and #value or 24 end

local function number(value) return (tonumber(value) or 0) + 0.0 end

guards[string.rep] = function(arguments)
  local count = math.max(0, number(arguments[2]))
  need(count * (length(arguments[1]) + length(arguments[3] or "")))
  spend(count // 16)
end

guards[string.pack] = function(arguments, count)
  local bytes = 0
  for index = 1, count do bytes = bytes + length(arguments[index]) end
  for digits in string.gmatch(type(arguments[1]) == "string" and arguments[1] or "", "%d+") do
    bytes = bytes + number(digits)
    spend(4)
  end
  need(bytes)
end

guards[string.unpack] = function(arguments) spend(length(arguments[1])) end

for _, scanner in ipairs({tonumber, utf8.len, utf8.offset, utf8.codepoint, string.byte}) do
  guards[scanner] = function(arguments)
    if scanner ~= string.byte or arguments[3] then spend(length(arguments[1]) // 16) end
  end
end

guards[load] = function(arguments) need(16 * length(arguments[1])) end

guards[table.move] = function(arguments)
  spend(math.max(0, number(arguments[3]) - number(arguments[2])))
end

guards[table.unpack] = function(arguments)
  if type(arguments[1]) == "table" then
    spend(math.max(0, math.min(1e6, number(arguments[3] or rawlen(arguments[1])))) // 4)
  end
end

-- A table with metamethods can be of any length, so it is reached through code that the hook sees.
local function watched(list)
  local tally = box.tally()
  return setmetatable({}, {
    __len = function() return #list end,
    __index = function(_, key) return tally(list[key]) end,
    __newindex = function(_, key, value) list[key] = value end,
  })
end

local function guard_list(operation, guard_of_plain_list)
  guards[operation] = function(arguments, count)
    if type(arguments[1]) ~= "table" then return end
    if debug.getmetatable(arguments[1]) then
      arguments[1] = watched(arguments[1])
    else
      guard_of_plain_list(arguments[1], arguments, count)
    end
  end
end

guard_list(table.insert, function(list, _, count) spend(count > 2 and #list // 16 or 0) end)
guard_list(table.remove, function(list, _, count) spend(count > 1 and #list // 16 or 0) end)
guard_list(table.sort, function(list) spend(#list) end)
guard_list(table.concat, function(list, arguments)
  local bytes, separator = 0, length(arguments[2] or "")
  for index = number(arguments[3] or 1), number(arguments[4] or #list) do
    if list[index] == nil then break end
    bytes = bytes + length(list[index]) + separator
    spend(2)
  end
  need(bytes)
end)

-- A finalizer would run without the hook, and at a time that differs from run to run.
function globals.setmetatable(subject, metatable)
  local finalizer = type(metatable) == "table" and rawget(metatable, "__gc") or nil
  if finalizer == nil then return (setmetatable(subject, metatable)) end
  rawset(metatable, "__gc", nil)
  setmetatable(subject, metatable)
  rawset(metatable, "__gc", finalizer)
  return subject
end

local function handled(handler, succeeded, ...)
  if succeeded then return true, ... end
  return false, (select(2, pcall(handler, (...))))
end

-- The handler runs after the stack is unwound. Otherwise an error in the hook would run it there.
function globals.xpcall(action, handler, ...)
  box.expect("function", handler, 2, "xpcall")
  return handled(handler, pcall(action, ...))
end

local function rethrown(succeeded, ...)
  if not succeeded then error((...), 0) end
  return ...
end

-- Each coroutine has a hook of its own. Its pcall leaves the hook before any clean-up runs.
globals.coroutine = box.pick(coroutine, "isyieldable resume running status yield")
for _, name in ipairs({"create", "wrap"}) do
  globals.coroutine[name] = function(body)
    box.expect("function", body, 1, name)
    return coroutine[name](function(...)
      box.watch_this_thread()
      return rethrown(pcall(body, ...))
    end)
  end
end
