// Every repeat is bounded, so that a long run of letters or digits takes linear time.
const name = String.raw`[\p{L}\p{N}_.+%!=$'-]{1,80}`;
const host = String.raw`[\p{L}\p{N}][\p{L}\p{N}_-]{0,62}(?:\.[\p{L}\p{N}_-]{1,63}){0,8}`;
const email = new RegExp(String.raw`${name}@${host}|\b[\w.-]{2,40}(?:![\w.-]{2,40}){2,10}`, "gu");

const gap = String.raw`[ ./-]{0,3}`;
const phoneForms = [
  // +44 (0)71 234 5678
  String.raw`\+ ?\(?\d(?:[ ()./-]{0,3}\d){7,14}`,
  // (415) 555-0100, (11) 95555-0100
  String.raw`(?:1${gap})?\(\d{2,4}\)${gap}\d{3,5}${gap}\d{3,4}`,
  // 1-800-555-0100, 415.555.0100, 010-5555-0100, 1-800-FLOWERS
  String.raw`(?:1[ .-])?\d{3}[ ./-]\d{3,4}[ .-]\d{4}`,
  String.raw`(?:1-)?800-[A-Z\d]{3,4}-?[A-Z\d]{3,4}`,
  // 555-0123, but not a range of round numbers such as 500-1000
  String.raw`[2-9]\d\d-\d{4}(?<!0-\d\d00)`,
  // Any long number that is called one
  String.raw`(?<=\b(?:tel|fax|phone|telephone|telefone|voice)\b[.:# ]{1,5})\(?\d(?:[ ()./-]{0,3}\d){6,14}`,
];
const phone = new RegExp(String.raw`(?<![\d+-])(?:${phoneForms.join("|")})(?!\d)`, "gi");

/** A text for display, without its e-mail addresses and phone numbers. Models read the original. */
export function maskContacts(text: string): string {
  return text.replace(email, "[e-mail]").replace(phone, "[phone]");
}
