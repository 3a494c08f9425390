-- Makes Lua 5.4 behave as the 5.3 that Debian links Slurm with.
local box = ...
local globals = box.globals

globals._VERSION = "Lua 5.3"

function box.worded_as_5_3(message)
  return (string.gsub(
    message, "bad 'for' ([%a ]+) %(number expected, got %a+%)$", "'for' %1 must be a number"))
end

-- A string that takes part in arithmetic becomes a float, so "10" + 1 is 11.0.
local function operand(value)
  local number = tonumber(value)
  if not number then error("attempt to perform arithmetic on a " .. type(value) .. " value") end
  return number + 0.0
end

local string_metatable = getmetatable("")
for event, operation in pairs({
  __add = function(a, b) return a + b end,
  __sub = function(a, b) return a - b end,
  __mul = function(a, b) return a * b end,
  __div = function(a, b) return a / b end,
  __idiv = function(a, b) return a // b end,
  __mod = function(a, b) return a % b end,
  __pow = function(a, b) return a ^ b end,
  __unm = function(a) return -a end,
}) do
  string_metatable[event] = function(a, b)
    local other = type(b) == "table" and debug.getmetatable(b)
    if other and rawget(other, event) then return rawget(other, event)(a, b) end
    return (operation(operand(a), operand(b)))
  end
end

local function bits(value)
  return tonumber(value) or error("attempt to perform bitwise operation on a " .. type(value) .. " value")
end

function string_metatable.__band(a, b) return bits(a) & bits(b) end
function string_metatable.__bor(a, b) return bits(a) | bits(b) end
function string_metatable.__bxor(a, b) return bits(a) ~ bits(b) end
function string_metatable.__shl(a, b) return bits(a) << bits(b) end
function string_metatable.__shr(a, b) return bits(a) >> bits(b) end
function string_metatable.__bnot(a) return ~bits(a) end

box.guards[math.random] = function(arguments, count)
  if count == 1 and arguments[1] == 0 then error("bad argument #1 to 'random' (interval is empty)") end
end

-- What 5.3 keeps of 5.2.
function globals.math.pow(base, exponent) return base ^ exponent end
function globals.math.log10(x) return math.log(x, 10) end
function globals.math.ldexp(x, exponent) return x * 2.0 ^ exponent end

local ALL_32 = 0xffffffff

local function folding(start, combine)
  return function(...)
    local result = start
    for place = 1, select("#", ...) do result = combine(result, (select(place, ...))) end
    return result & ALL_32
  end
end

local band = folding(ALL_32, function(a, b) return a & b end)
globals.bit32 = {
  band = band,
  bor = folding(0, function(a, b) return a | b end),
  bxor = folding(0, function(a, b) return a ~ b end),
  btest = function(...) return band(...) ~= 0 end,
  bnot = function(x) return ~x & ALL_32 end,
  lshift = function(x, by) return ((x & ALL_32) << by) & ALL_32 end,
  rshift = function(x, by) return ((x & ALL_32) >> by) & ALL_32 end,
  extract = function(x, first, width) return (x >> first) & ((1 << (width or 1)) - 1) end,
}

-- What a script would have in slurmctld and lacks here stops it, and does not pass for nil.
local function lacking(name, functions)
  for missing in string.gmatch(functions, "%S+") do
    globals[name][missing] = function() box.ask("lacks", name .. "." .. missing) end
  end
end

lacking("math", "cosh sinh tanh frexp")
lacking("bit32", "arshift lrotate rrotate replace")
lacking("string", "dump")
lacking("debug", [[debug gethook getlocal getmetatable getregistry getupvalue getuservalue sethook
  setlocal setmetatable setupvalue setuservalue upvalueid upvaluejoin]])
box.lacking = lacking
