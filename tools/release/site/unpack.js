// A worker that unpacks one block of the game: raw LZMA with lc=3, lp=0 and pb=0, as ../lzma writes it.
"use strict";

// Where each group of probabilities starts.
const IS_MATCH = 0, IS_REPEAT = 12, IS_NOT_LATEST = 24, IS_NOT_SECOND = 36, IS_FOURTH = 48, IS_LONG = 60;
const SLOTS = 72, NEAR = SLOTS + 256, ALIGNED = NEAR + 115, LENGTH = ALIGNED + 16, REPEAT_LENGTH = LENGTH + 274, LITERALS = REPEAT_LENGTH + 274;
const SIGN = 1 << 31; // flipping it lets signed numbers compare as unsigned ones

const probabilities = new Uint16Array(LITERALS + 8 * 0x300);
// The range decoder's width, code and place, in an array so that they stay machine integers.
const coder = new Int32Array(3);
let packed;

function bit(index) {
  const ofZero = probabilities[index];
  let width = coder[0], code = coder[1], result = 0;
  const bound = Math.imul(width >>> 11, ofZero);
  if ((code ^ SIGN) < (bound ^ SIGN)) {
    width = bound;
    probabilities[index] = ofZero + ((2048 - ofZero) >> 5);
  } else {
    width = (width - bound) | 0;
    code = (code - bound) | 0;
    probabilities[index] = ofZero - (ofZero >> 5);
    result = 1;
  }
  if (width >>> 24 === 0) {
    width <<= 8;
    code = (code << 8) | packed[coder[2]++];
  }
  coder[0] = width;
  coder[1] = code;
  return result;
}

function evenBits(count) {
  let value = 0;
  for (; count > 0; count--) {
    coder[0] >>>= 1;
    value <<= 1;
    if ((coder[1] ^ SIGN) >= (coder[0] ^ SIGN)) (coder[1] -= coder[0]), (value |= 1);
    if (coder[0] >>> 24 === 0) (coder[0] <<= 8), (coder[1] = (coder[1] << 8) | packed[coder[2]++]);
  }
  return value;
}

function tree(start, count) {
  let node = 1;
  for (let i = 0; i < count; i++) node = (node << 1) | bit(start + node);
  return node - (1 << count);
}

function reversedTree(start, count) {
  let value = 0;
  for (let i = 0, node = 1; i < count; i++) {
    const next = bit(start + node);
    node = (node << 1) | next;
    value |= next << i;
  }
  return value;
}

function readLength(start) {
  if (!bit(start)) return 2 + tree(start + 2, 3);
  return bit(start + 1) ? 18 + tree(start + 18, 8) : 10 + tree(start + 10, 3);
}

function readDistance(length) {
  const slot = tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return slot;
  const extra = (slot >> 1) - 1, base = (2 | (slot & 1)) << extra;
  return slot < 14 ? base + reversedTree(NEAR + base - slot, extra) : base + (evenBits(extra - 4) << 4) + reversedTree(ALIGNED, 4);
}

// readLiteral is given the byte that a match would have gone on with, or -1.
function readLiteral(before, expected) {
  const start = LITERALS + 0x300 * (before >> 5);
  let node = 1;
  for (let shift = 7; expected >= 0 && shift >= 0; shift--) {
    const expectedBit = (expected >> shift) & 1, next = bit(start + (0x100 << expectedBit) + node);
    node = (node << 1) | next;
    if (next !== expectedBit) break;
  }
  while (node < 0x100) node = (node << 1) | bit(start + node);
  return node & 0xff;
}

function unpack(block, size) {
  const plain = new Uint8Array(size);
  packed = block;
  probabilities.fill(1024);
  coder.set([-1, new DataView(block.buffer, block.byteOffset).getInt32(1), 5]);
  for (let at = 0, state = 0, latest = 0, second = 0, third = 0, fourth = 0; at < size; ) {
    if (!bit(IS_MATCH + state)) {
      plain[at] = readLiteral(at ? plain[at - 1] : 0, state < 7 ? -1 : plain[at - 1 - latest]);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length = 1, distance = latest;
    if (!bit(IS_REPEAT + state)) {
      length = readLength(LENGTH);
      distance = readDistance(length);
      (fourth = third), (third = second), (second = latest);
      state = state < 7 ? 7 : 10;
    } else {
      let isLong = 1;
      if (!bit(IS_NOT_LATEST + state)) isLong = bit(IS_LONG + state);
      else if (!bit(IS_NOT_SECOND + state)) (distance = second), (second = latest);
      else if (!bit(IS_FOURTH + state)) (distance = third), (third = second), (second = latest);
      else (distance = fourth), (fourth = third), (third = second), (second = latest);
      if (isLong) length = readLength(REPEAT_LENGTH);
      state = state < 7 ? 9 - isLong : 11;
    }
    latest = distance;
    if (distance < 0 || distance >= at || at + length > size) throw new Error("the game's file is damaged");
    for (const end = at + length; at < end; at++) plain[at] = plain[at - 1 - distance];
  }
  return plain;
}

self.onmessage = ({ data: { block, size } }) => {
  const plain = unpack(block, size);
  self.postMessage(plain, [plain.buffer]);
};
