/** The entries of a ZIP that stores them uncompressed, found as a strict reader would: by the count at its end. */
export function readZip(buffer) {
  const view = new DataView(buffer);
  const [u16, u32] = [(at) => view.getUint16(at, true), (at) => view.getUint32(at, true)];
  const u64 = (at) => Number(view.getBigUint64(at, true));
  const check = (at, signature) => {
    if (u32(at) !== signature) throw new Error(`There is no record ${signature.toString(16)} at ${at}.`);
    return at;
  };
  const end = check(buffer.byteLength - 22, 0x06054b50);
  const zip64End = u32(end - 20) === 0x07064b50 && check(u64(end - 12), 0x06064b50);
  let at = zip64End ? u64(zip64End + 48) : u32(end + 16);
  const decoder = new TextDecoder();
  return Array.from({ length: zip64End ? u64(zip64End + 32) : u16(end + 10) }, () => {
    const header = check(u32(check(at, 0x02014b50) + 42), 0x04034b50);
    const entry = {
      name: decoder.decode(new Uint8Array(buffer, at + 46, u16(at + 28))),
      bytes: new Uint8Array(buffer, header + 30 + u16(header + 26) + u16(header + 28), u32(at + 24)),
    };
    at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
    return entry;
  });
}
