-- Replaces what differs between two runs of Lua: addresses, the order of keys and random numbers.
local box = ...
local globals = box.globals

local HAS_ADDRESS = {table = true, ["function"] = true, thread = true, userdata = true}
-- Lua sorts a longer list with pivots that it draws from the clock.
local LONGEST_PLAIN_SORT = 100

local function metafield(value, name)
  local metatable = debug.getmetatable(value)
  return metatable and rawget(metatable, name)
end

local serials, last_serial = setmetatable({}, {__mode = "k"}), 0

function globals.tostring(...)
  local value = ...
  if not HAS_ADDRESS[type(value)] or metafield(value, "__tostring") then return (tostring(...)) end
  if not serials[value] then
    last_serial = last_serial + 1
    serials[value] = last_serial
  end
  return string.format("%s: 0x%012x", type(value), serials[value] * 16)
end

box.guards[string.format] = function(arguments)
  if type(arguments[1]) ~= "string" then return end
  local place, bytes, tally = 1, #arguments[1], box.tally()
  for conversion in string.gmatch(arguments[1], "%%[-+ #%d.]*(.?)") do
    if conversion == "p" then error("invalid option '%p' to 'format'") end
    if conversion ~= "%" then place = place + 1 end
    local value = arguments[place]
    bytes = bytes + 100 + (type(value) == "string" and #value or 0)
    box.spend(4)
    if conversion == "s" and HAS_ADDRESS[type(value)] then
      local function text() return tally(globals.tostring(value)) end
      arguments[place] = setmetatable({}, {__tostring = text})
    end
  end
  box.need(bytes)
end

-- A merge sort, of a copy.
local function sorted(list, first, last, before)
  if first == last then return {list[first]} end
  local middle = (first + last) // 2
  local left, right = sorted(list, first, middle, before), sorted(list, middle + 1, last, before)
  local merged, l, r = {}, 1, 1
  for place = 1, last - first + 1 do
    if first + l - 1 > middle or (middle + r <= last and before(right[r], left[l])) then
      merged[place], r = right[r], r + 1
    else
      merged[place], l = left[l], l + 1
    end
  end
  return merged
end

function globals.table.sort(list, before)
  if type(list) ~= "table" or #list <= LONGEST_PLAIN_SORT then
    table.sort(list, before)
  else
    local merged = sorted(list, 1, #list, before or function(a, b) return a < b end)
    table.move(merged, 1, #list, 1, list)
  end
end

-- The keys of a table, with `extra` if that is not nil: numbers, then strings, then the others.
local function keys_of(subject, extra)
  local keys, strings, others, booleans = {}, {}, {}, {}
  local function add(key)
    local kind = type(key)
    if kind == "boolean" then
      booleans[key] = true
    else
      local group = kind == "number" and keys or kind == "string" and strings or others
      group[#group + 1] = key
    end
  end
  for key in next, subject do add(key) end
  if extra ~= nil and rawget(subject, extra) == nil then add(extra) end
  if #others > 1 then box.stop("order") end
  table.sort(keys)
  table.sort(strings)
  table.move(strings, 1, #strings, #keys + 1, keys)
  if booleans[false] then keys[#keys + 1] = false end
  if booleans[true] then keys[#keys + 1] = true end
  keys[#keys + 1] = others[1]
  return keys
end

-- For each table that is being traversed, its keys and the place of each.
local traversals = setmetatable({}, {__mode = "k"})

local function ordered_next(subject, previous)
  if type(subject) ~= "table" then
    box.expect("table", subject, 1, debug.getinfo(1, "n").name or "next")
  end
  local traversal = traversals[subject]
  if previous == nil or not traversal or not traversal.places[previous] then
    traversal = {keys = keys_of(subject, previous), places = {}}
    for place, key in ipairs(traversal.keys) do traversal.places[key] = place end
    traversals[subject] = traversal
  end
  for place = previous == nil and 1 or traversal.places[previous] + 1, #traversal.keys do
    local key = traversal.keys[place]
    local value = rawget(subject, key)
    if value ~= nil then return key, value end
  end
  traversals[subject] = nil
  return nil
end

globals.next = ordered_next

function globals.pairs(subject)
  local own = metafield(subject, "__pairs")
  if not own then return ordered_next, subject, nil end
  local iterator, state, first = own(subject)
  return iterator, state, first
end

math.randomseed(box.seed)

function globals.math.randomseed(seed)
  math.randomseed(math.floor(box.expect("number", seed, 1, "randomseed")))
end

function globals.collectgarbage(option)
  return option == "count" and 0.0 or option == "step" or option == "isrunning" or 0
end
