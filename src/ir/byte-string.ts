// MLIR's strings are bytes, not Unicode. Names, string attributes and messages are therefore "byte strings":
// JavaScript strings with one byte in each character. They sort as MLIR sorts them and lose nothing.

const PIECE = 8192;

export function byteStringOf(bytes: Uint8Array, start = 0, end = bytes.length): string {
  let text = '';
  for (let at = start; at < end; at += PIECE) {
    const piece = new Array<number>(Math.min(PIECE, end - at));
    for (let i = 0; i < piece.length; i++) piece[i] = bytes[at + i];
    text += String.fromCharCode(...piece);
  }
  return text;
}

export function bytesOf(byteString: string): Uint8Array {
  const bytes = new Uint8Array(byteString.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = byteString.charCodeAt(i);
  return bytes;
}

export function encodeUtf8(text: string): string {
  return byteStringOf(new TextEncoder().encode(text));
}

export function decodeUtf8(byteString: string): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytesOf(byteString));
}
