/** Text with one character per byte. Tests may hold any bytes, and FileCheck's `.` matches one byte. */
export type ByteString = string;

/** Throws for UTF-16, and past the longest string that Node can hold (512 MiB). */
export function toByteString(bytes: Uint8Array): ByteString {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (/^(\xff\xfe[^\0]\0|\xfe\xff\0[^\0])/.test(text.slice(0, 4))) {
    throw new Error('it is UTF-16; convert it with `iconv -f UTF-16 -t UTF-8`');
  }
  return text;
}

export function toBytes(text: ByteString): Buffer {
  return Buffer.from(text, 'latin1');
}
