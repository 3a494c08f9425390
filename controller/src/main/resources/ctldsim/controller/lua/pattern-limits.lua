-- Guards the functions that match patterns, whose backtracking can take years.
--
-- A match whose worst case is cheap is charged that much. Any other is first tried here, in a dry
-- run that counts its steps, so that a long text with a harmless pattern is charged little.
local box = ...
local guards, spend = box.guards, box.spend
local find, sub, gsub = string.find, string.sub, string.gsub

-- So many steps of the C library cost as much as one instruction.
local STEPS_PER_INSTRUCTION = 64
local DRY_STEP = 10
local CHEAP = 200
local WORST_CASE_IS_CHEAPER = {}

local function count(text, class) return select(2, gsub(text, class, "")) end

local function worst_case(text, pattern)
  local repeats = count(pattern, "[*+-]") + count(pattern, "%%[b%d]")
  local starts = (#text + 1.0) ^ (repeats + 1)
  return starts * 2.0 ^ count(pattern, "%?") * #pattern / STEPS_PER_INSTRUCTION
end

-- Where the character class that begins at `first` ends.
local function class_end(pattern, first)
  local opening = sub(pattern, first, first)
  if opening ~= "[" then return opening == "%" and first + 1 or first end
  local at = sub(pattern, first + 1, first + 1) == "^" and first + 2 or first + 1
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

-- The item that begins at `first`, and where it ends.
local function item_at(pattern, first)
  local one, two = sub(pattern, first, first), sub(pattern, first, first + 1)
  if one == "(" or one == ")" then return {mark = one}, first end
  if two == "$" then return {once = "^$"}, first end
  if find(two, "^%%%d") then return {capture = tonumber(sub(two, 2))}, first + 1 end
  if two == "%b" then return {once = "^" .. sub(pattern, first, first + 3), scans = true}, first + 3 end
  local last = class_end(pattern, two == "%f" and first + 2 or first)
  local class = gsub(sub(pattern, first, last), "^[$^*+?-]$", "%%%0")
  local quantifier = two ~= "%f" and string.match(pattern, "^[*+?-]", last + 1) or nil
  return {once = "^" .. class, quantifier = quantifier}, quantifier and last + 1 or last
end

local function items_of(pattern)
  local items, open, captures, last = {}, {}, 0, 0
  while last < #pattern do
    local item
    item, last = item_at(pattern, last + 1)
    if item.mark == "(" then
      captures = captures + 1
      table.insert(open, captures)
      item.number = captures
    elseif item.mark then
      item.number = table.remove(open) or 0
    end
    table.insert(items, item)
  end
  return items
end

-- Returns a function that matches the items from one on at a place, and says where the match ends.
local function matcher(text, items, step)
  local marks = {["("] = {}, [")"] = {}}
  local function match(index, at)
    local item = items[index]
    if not item then return at end
    step(item.scans and #text - at or #(item.once or ""))
    if item.mark then
      marks[item.mark][item.number] = at
      return match(index + 1, at)
    elseif item.capture then
      local captured = sub(text, marks["("][item.capture], marks[")"][item.capture] - 1)
      step(#captured)
      return sub(text, at, at + #captured - 1) == captured and match(index + 1, at + #captured)
    elseif item.quantifier == "-" then
      return match(index + 1, at) or find(text, item.once, at) and match(index, at + 1)
    end
    local _, last = find(text, item.once .. (item.quantifier or ""), at)
    if not last then return false end
    step((last - at) * #item.once)
    local least = not item.quantifier and last + 1 or item.quantifier == "+" and at + 1 or at
    for from = last + 1, least, -1 do
      local ending = match(index + 1, from)
      if ending then return ending end
    end
    return false
  end
  return match
end

-- Goes through the text as the C library would, and returns the number of matches.
local function dry_run(text, pattern, search, allowance)
  local function step(characters)
    local cost = DRY_STEP + math.max(0, characters) // STEPS_PER_INSTRUCTION
    spend(cost)
    allowance = allowance - cost
    if allowance < 0 then error(WORST_CASE_IS_CHEAPER) end
  end
  local anchored = search.anchors and sub(pattern, 1, 1) == "^"
  local match = matcher(text, items_of(anchored and sub(pattern, 2) or pattern), step)
  local at, matches = search.from, 0
  while at <= #text + 1 do
    step(0)
    local ending = match(1, at)
    if ending then matches = matches + 1 end
    if anchored or ending and not search.all then break end
    at = math.max(ending or 0, at + 1)
  end
  return matches
end

local function text_of(value)
  return type(value) == "number" and tostring(value) or type(value) == "string" and value or ""
end

-- Charges a search, and returns a number of matches that it does not exceed.
local function charge(arguments, search, start)
  local text, pattern = text_of(arguments[1]), text_of(arguments[2])
  local from = math.tointeger(tonumber(start) or 1) or 1
  search.from = math.max(1, from < 0 and #text + from + 1 or from)
  spend(#pattern)
  local allowance = worst_case(text, pattern)
  if allowance <= CHEAP and not search.exact then
    spend(allowance)
    return #text + 1
  end
  -- A malformed pattern ends the dry run where it will end the real one.
  local finished, matches = pcall(dry_run, text, pattern, search, search.exact and 1e99 or allowance)
  if box.stopped then error(matches, 0) end
  return finished and matches or #text + 1
end

guards[string.find] = function(arguments)
  local pattern = text_of(arguments[2])
  if arguments[4] or not find(pattern, "[$^*+?.(%[%%-]") then
    spend((#text_of(arguments[1]) + 1) * (1 + #pattern // 64) // 1024)
  else
    charge(arguments, {anchors = true}, arguments[3])
  end
end

guards[string.match] = function(arguments) charge(arguments, {anchors = true}, arguments[3]) end

guards[string.gmatch] = function(arguments) charge(arguments, {all = true}, arguments[3]) end

guards[string.gsub] = function(arguments)
  local replacement, tally = arguments[3], box.tally()
  local size, template = #text_of(arguments[1]), text_of(replacement)
  local matches = charge(arguments, {anchors = true, all = true, exact = size * #template > 1 << 20})
  box.need(size + matches * #template + size * count(template, "%%%d"))
  if type(replacement) == "function" then
    arguments[3] = function(...) return tally((replacement(...))) end
  elseif type(replacement) == "table" then
    arguments[3] = function(key) return tally(replacement[key]) end
  end
end
