import { describe, expect, test } from "vitest";
import { maskContacts } from "../../../web/corpus/index.ts";
import { hasNewsgroups, openCorpus } from "../../support/corpus.ts";

test.each([
  ["Write to <first.last+tag@mail.example.org>.", "Write to <[e-mail]>."],
  ["joão@exemplo.example, or relay!host!user", "[e-mail], or [e-mail]"],
  ["Call (202) 555-0143 or 1-800-555-0199.", "Call [phone] or [phone]."],
  ["202.555.0143, 202/555-0143, 555-0143", "[phone], [phone], [phone]"],
  ["+44 (0)20 7946 0958 and (11) 95555-0143", "[phone] and [phone]"],
  ["Fax: 01632 960123", "Fax: [phone]"],
])("%s is masked", (text, masked) => {
  expect(maskContacts(text)).toBe(masked);
});

test.each([
  "The 1992-1993 season ended 4-2 on 1993-04-17",
  "BUF 5 @ BOS 4. Wow! Great!",
  "640x480 at 300/1200/2400 baud, 500-1000 words",
  "Postcode 15213-3890, 3.14159265358979",
])("%s is left alone", (text) => {
  expect(maskContacts(text)).toBe(text);
});

describe.skipIf(!hasNewsgroups)("in the newsgroups", () => {
  test("no address or dashed number is left", async () => {
    const contact = /\w@\w+\.\w|(?<![\d-])\(?\d{3}\)?[ -]\d{3}-\d{4}\b/g;
    const texts = await (await openCorpus("newsgroups")).texts();
    expect(texts.join("\n").match(contact)!.length).toBeGreaterThan(1000);
    expect(texts.map(maskContacts).join("\n").match(contact)).toBeNull();
  });
});
