-- io, os and require. Whatever they would get from the host, they ask of the simulator.
local box = ...
local globals, ask, expect = box.globals, box.ask, box.expect

local NO_SUCH_FILE, ENOENT = "No such file or directory", 2

-- An open file is a text in memory. What is written to one is dropped.
local File = {}
local file_metatable = {__index = File}
local states = setmetatable({}, {__mode = "k"})

local function new_file(text, status)
  local file = setmetatable({}, file_metatable)
  states[file] = {text = text, at = 1, status = status}
  return file
end

local function state_of(file)
  local state = states[file] or error("bad argument #1 (FILE* expected, got " .. type(file) .. ")")
  return state.closed and error("attempt to use a closed file") or state
end

local function take(state, length)
  local text = string.sub(state.text, state.at, state.at + length - 1)
  state.at = state.at + #text
  return text
end

local function read_one(state, format)
  local left = #state.text - state.at + 1
  if type(format) == "number" then return left > 0 and take(state, math.min(format, left)) or nil end
  local kind = string.match(format, "^%*?([nlLa])") or error("bad argument #1 to 'read' (invalid format)")
  if kind == "a" then return take(state, left) end
  if kind == "n" then
    return tonumber(take(state, #string.match(state.text, "^%s*[-+]?[%x.xX]*", state.at)))
  end
  if left <= 0 then return nil end
  local line = take(state, #string.match(state.text, "^[^\n]*", state.at))
  local ending = take(state, 1)
  return kind == "L" and line .. ending or line
end

function File:read(...)
  local state, formats, values = state_of(self), table.pack(...), {}
  for place = 1, math.max(1, formats.n) do
    values[place] = read_one(state, formats[place] or "l")
    if values[place] == nil then return table.unpack(values, 1, place) end
  end
  return table.unpack(values)
end

function File:lines(...)
  local formats = table.pack(...)
  return function() return File.read(self, table.unpack(formats, 1, formats.n)) end
end

function File:seek(whence, offset)
  local state = state_of(self)
  local base = whence == "set" and 0 or whence == "end" and #state.text or state.at - 1
  state.at = math.max(0, base + (offset or 0)) + 1
  return state.at - 1
end

local function exit_results(status) return status == 0 or nil, "exit", status end

function File:close()
  local state = state_of(self)
  state.closed = true
  if state.status then return exit_results(state.status) end
  return true
end

function File:write() return state_of(self) and self end
File.flush, File.setvbuf = File.write, File.write

local io = {stdin = new_file(""), stdout = new_file(""), stderr = new_file("")}
local input, output = io.stdin, io.stdout
globals.io = io

function io.open(path, mode)
  path = expect("string", path, 1, "open")
  local text = ask(string.find(mode or "r", "[wa+]") and "write" or "read", path)
  if not text then return nil, path .. ": " .. NO_SUCH_FILE, ENOENT end
  return new_file(text)
end

local open = io.open

local function opened(file, mode)
  return states[file] and file or open(file, mode)
    or error("cannot open file '" .. file .. "' (" .. NO_SUCH_FILE .. ")")
end

function io.input(file)
  input = file and opened(file, "r") or input
  return input
end

function io.output(file)
  output = file and opened(file, "w") or output
  return output
end

function io.lines(path, ...) return File.lines(opened(path or input, "r"), ...) end
function io.read(...) return File.read(input, ...) end
function io.write() return output end
function io.close(file) return File.close(file or output) end
function io.type(file) return states[file] and (states[file].closed and "closed file" or "file") end
function io.popen(command) return new_file(ask("run", expect("string", command, 1, "popen"))) end
io.flush = io.write

function globals.print() end

globals.os = {difftime = os.difftime}

function globals.os.execute(command)
  if command == nil then return true end
  return exit_results(select(2, ask("run", expect("string", command, 1, "execute"))))
end

function globals.os.getenv(name) return (ask("getenv", expect("string", name, 1, "getenv"))) end
function globals.os.clock() return 0.0 end
function globals.os.setlocale() return "C" end

function globals.os.time(date)
  if date == nil then return (ask("now")) end
  local function field(name, default)
    return math.tointeger(tonumber(date[name] or default))
      or error("field '" .. name .. "' " .. (date[name] and "is not an integer" or "missing in date table"))
  end
  return (ask("time", field("year"), field("month"), field("day"),
    field("hour", 12), field("min", 0), field("sec", 0)))
end

function globals.os.date(format, time)
  local now, offset = ask("now")
  format = expect("string", format or "%c", 1, "date")
  if string.sub(format, 1, 1) == "!" then format, offset = string.sub(format, 2), 0 end
  local minutes = math.abs(offset) // 60
  local zone = string.format("%s%02d%02d", offset < 0 and "-" or "+", minutes // 60, minutes % 60)
  format = string.gsub(format, "%%.", {["%z"] = zone, ["%Z"] = offset == 0 and "UTC" or zone})
  box.need(#format * 16)
  return (os.date("!" .. format, (time or now) + offset))
end

box.lacking("os", "exit remove rename tmpname")
box.lacking("io", "tmpfile")

-- As Lua does with a file, this passes over a first line that begins with #.
local function compile(text, path, ...)
  local source = string.sub(text, 1, 1) == "#" and "--" .. text or text
  return globals.load(source, "@" .. path, "t", ...)
end

function globals.loadfile(path, _, ...)
  local text = ask("read", expect("string", path, 1, "loadfile"))
  if not text then return nil, "cannot open " .. path .. ": " .. NO_SUCH_FILE end
  return compile(text, path, ...)
end

local loadfile = globals.loadfile

function globals.dofile(path)
  local chunk, problem = loadfile(path)
  if not chunk then error(problem, 0) end
  return chunk()
end

local package = {
  config = "/\n;\n?\n!\n-\n",
  cpath = "",
  path = "/usr/share/lua/5.3/?.lua;/usr/share/lua/5.3/?/init.lua;./?.lua;./?/init.lua",
  preload = {},
  loaded = box.pick(globals, "_G bit32 coroutine debug io math os string table utf8"),
}
globals.package, package.loaded.package = package, package
box.lacking("package", "loadlib searchpath")

-- The chunk of a module, and its file.
local function search(name)
  local tried = "\n\tno field package.preload['" .. name .. "']"
  for template in string.gmatch(package.path, "[^;]+") do
    local path = string.gsub(template, "%?", function() return (string.gsub(name, "%.", "/")) end)
    local text = ask("look", path)
    if text then
      local chunk, problem = compile(text, path)
      return chunk or error(string.format(
        "error loading module '%s' from file '%s':\n\t%s", name, path, problem), 0), path
    end
    tried = tried .. "\n\tno file '" .. path .. "'"
  end
  ask("no module", name)
  error("module '" .. name .. "' not found:" .. tried)
end

function globals.require(name)
  name = expect("string", name, 1, "require")
  if not package.loaded[name] then
    local chunk, path = package.preload[name], nil
    if not chunk then chunk, path = search(name) end
    local module = chunk(name, path)
    if module ~= nil then package.loaded[name] = module end
    if package.loaded[name] == nil then package.loaded[name] = true end
  end
  return package.loaded[name]
end
