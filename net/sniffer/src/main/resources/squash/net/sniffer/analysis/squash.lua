-- LAN Squash, for Wireshark and tshark. `squash sniff --wireshark` prints this file.
-- Put it in the personal Lua plugins folder (Help, About, Folders), or run: tshark -X lua_script:squash.lua
-- Then filter with, say: squash.type == "ball" && squash.sender == 0x8ccbf408

--[[ constants ]]

local squash = Proto("squash", "LAN Squash")
local fields = {
  version = ProtoField.uint8("squash.version", "Version that the court needs"),
  type = ProtoField.string("squash.type", "Type"),
  flags = ProtoField.uint8("squash.flags", "Flags", base.HEX),
  sealed = ProtoField.bool("squash.sealed", "Sealed", 8, nil, SEALED),
  wants_copies = ProtoField.bool("squash.wants_copies", "Wants unicast copies", 8, nil, WANTS_COPIES),
  shows_key = ProtoField.bool("squash.shows_key", "Shows its sender's key", 8, nil, SHOWS_KEY),
  relayed = ProtoField.bool("squash.relayed", "Passed on by a witness", 8, nil, RELAYED),
  court = ProtoField.uint32("squash.court", "Court", base.HEX),
  sender = ProtoField.uint32("squash.sender", "Sender", base.HEX),
  seq = ProtoField.uint32("squash.seq", "Sequence"),
  time = ProtoField.uint64("squash.time", "Court time, in microseconds"),
  body = ProtoField.bytes("squash.body", "Body"),
  key = ProtoField.bytes("squash.key", "Public key"),
  signature = ProtoField.bytes("squash.signature", "Signature"),
  seal = ProtoField.bytes("squash.seal", "Seal"),
  salt = ProtoField.bytes("squash.salt", "Salt"),
  counter = ProtoField.bytes("squash.counter", "Counter of the nonce"),
  checksum = ProtoField.uint32("squash.checksum", "Checksum", base.HEX),
  checksum_ok = ProtoField.bool("squash.checksum_ok", "Checksum is right"),
}
squash.fields = fields

local too_short = ProtoExpert.new("squash.too_short", "Cut short", expert.group.MALFORMED, expert.severity.ERROR)
local bad_checksum = ProtoExpert.new("squash.bad_checksum", "Wrong checksum", expert.group.CHECKSUM, expert.severity.ERROR)
squash.experts = { too_short, bad_checksum }

local CRC32C = {}
for byte = 0, 255 do
  local crc = byte
  for _ = 1, 8 do
    crc = bit.bxor(bit.rshift(crc, 1), bit.band(crc, 1) == 1 and 0x82F63B78 or 0)
  end
  CRC32C[byte] = crc
end

-- As an unsigned number, which the bit library does not give.
local function crc32c(text)
  local crc = bit.bnot(0)
  for at = 1, #text do
    crc = bit.bxor(bit.rshift(crc, 8), CRC32C[bit.band(bit.bxor(crc, text:byte(at)), 0xFF)])
  end
  return bit.bnot(crc) % 0x100000000
end

local function add_header(tvb, pinfo, tree)
  local number = tvb(TYPE_AT, 1):uint()
  local name = TYPES[number] or ("type-" .. number)
  tree:add(fields.version, tvb(VERSION_AT, 1))
  tree:add(fields.type, tvb(TYPE_AT, 1), name)
  local flags = tvb(FLAGS_AT, 1)
  local branch = tree:add(fields.flags, flags)
  branch:add(fields.sealed, flags)
  branch:add(fields.wants_copies, flags)
  if tvb(VERSION_AT, 1):uint() >= FIRST_SIGNED_VERSION then
    branch:add(fields.shows_key, flags)
    branch:add(fields.relayed, flags)
  end
  local sender, seq = tvb(SENDER_AT, SEQUENCE_AT - SENDER_AT), tvb(SEQUENCE_AT, TIME_AT - SEQUENCE_AT)
  tree:add(fields.court, tvb(COURT_AT, SENDER_AT - COURT_AT))
  tree:add(fields.sender, sender)
  tree:add(fields.seq, seq)
  tree:add(fields.time, tvb(TIME_AT, HEADER_BYTES - TIME_AT))
  pinfo.cols.info:set(name .. " from " .. sender:bytes():tohex(true) .. ", seq " .. seq:uint())
end

-- What lies between the body and the checksum, as fields and their lengths. Encryption hides a signature in the body.
local function trailer_of(tvb)
  local flags = tvb(FLAGS_AT, 1):uint()
  local is_sealed = bit.band(flags, SEALED) ~= 0
  if tvb(VERSION_AT, 1):uint() < FIRST_SIGNED_VERSION then
    return is_sealed and { { fields.seal, OLD_SEAL_BYTES } } or {}
  elseif is_sealed then
    local half = SALT_AND_COUNTER_BYTES / 2
    return { { fields.seal, TAG_BYTES }, { fields.salt, half }, { fields.counter, half } }
  elseif bit.band(flags, SHOWS_KEY) ~= 0 then
    return { { fields.key, KEY_BYTES }, { fields.signature, SIGNATURE_BYTES } }
  end
  return { { fields.signature, SIGNATURE_BYTES } }
end

local function add_rest(tvb, pinfo, tree)
  local checksum_at = tvb:len() - CHECKSUM_BYTES
  local trailer = trailer_of(tvb)
  local at = checksum_at
  for _, part in ipairs(trailer) do
    at = at - part[2]
  end
  if at < HEADER_BYTES then
    tree:add_proto_expert_info(too_short)
    return
  end
  if at > HEADER_BYTES then
    tree:add(fields.body, tvb(HEADER_BYTES, at - HEADER_BYTES))
  end
  for _, part in ipairs(trailer) do
    tree:add(part[1], tvb(at, part[2]))
    at = at + part[2]
  end
  local checksum = tvb(checksum_at, CHECKSUM_BYTES)
  local is_right = checksum:uint() == crc32c(tvb:raw(0, checksum_at))
  local item = tree:add(fields.checksum, checksum)
  item:add(fields.checksum_ok, checksum, is_right):set_generated()
  if not is_right then
    item:add_proto_expert_info(bad_checksum)
    pinfo.cols.info:append(" [wrong checksum]")
  end
end

local function dissect(tvb, pinfo, root)
  if tvb:len() < MAGIC_BYTES or tvb(0, MAGIC_BYTES):uint() ~= MAGIC then
    return false
  end
  pinfo.private.squash = "done"
  pinfo.cols.protocol:set("SQUASH")
  local tree = root:add(squash, tvb())
  if tvb:len() < HEADER_BYTES then
    tree:add_proto_expert_info(too_short)
    return true
  end
  add_header(tvb, pinfo, tree)
  -- A capture that kept only the start has no checksum to check.
  if tvb:len() == tvb:reported_len() then
    add_rest(tvb, pinfo, tree)
  end
  return true
end

squash:register_heuristic("udp", dissect)

-- On a port that belongs to another protocol no heuristic is asked, so this looks again once that one has had its turn.
local payload = Field.new("udp.payload")
function squash.dissector(_, pinfo, root)
  local found = payload()
  if found and not pinfo.private.squash then
    dissect(found.range:tvb(), pinfo, root)
  end
end
register_postdissector(squash)
