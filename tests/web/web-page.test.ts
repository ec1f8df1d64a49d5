/** What a download for the web is written in, and what its author is told. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { soundWarning } from "../../snippets/features/share/sounds";
import { read, spelt } from "../../snippets/page/carried";

test("any bytes come back from printable letters that can end no element", () => {
  const comesBack = (bytes: Uint8Array) => {
    const text = new TextDecoder().decode(spelt(bytes));
    expect(text).toMatch(/^[#-;=-~]*$/);
    expect(read(text, bytes.length)).toEqual(bytes);
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 60, size: "max" }), comesBack), { seed: 1 });
});

test.each([
  ["OggS\0", "Safari before 18.4"],
  ["RIFF1234WAVEfmt 1234\x02\0", "Some browsers"],
  [`${"\0".repeat(1080)}M.K.`, "Browsers cannot"],
  ["RIFF1234WAVEfmt 1234\x01\0", ""],
  ["RIFF1234WEBP", ""],
  ["ID3\x04 OggS", ""],
])("a sound is judged by its opening, whatever its name: case %#", (opening, words) => {
  const warning = soundWarning({ "a.mp3": btoa(opening.padEnd(2000)) });
  expect(warning).toMatch(words ? new RegExp(`${words}.* \`a.mp3\``) : /^$/);
});
