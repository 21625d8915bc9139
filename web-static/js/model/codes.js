// Cyrillic and Greek capitals, and at the same places in MEANT the characters that they look like.
const LOOK_ALIKES = "АВЕКМНОРСТУХЗІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const MEANT = "ABEKMHOPCTYX3IJSABEZHIKMNOPTYX";
// The zeros of the Arabic-Indic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

const SYMBOL = "[0-9A-TV-Z]";
const IN_LINK = new RegExp(`/[LR]/((?:${SYMBOL}-*){7}${SYMBOL}|${SYMBOL}{4} ${SYMBOL}{4})(?![0-9A-Z])`);
const WORD = /[0-9A-Z-]+/gi;
const CODE_WORD = new RegExp(`^${SYMBOL}{4}-?${SYMBOL}{4}$`, "i");
const SPACED = new RegExp(`(?:^|[^0-9A-Z-])(${SYMBOL}{4} ${SYMBOL}{4})(?![0-9A-Z-])`, "g");
const REVIEW_LINK = /\/review\/?\?([\w=&,+-]*moves=[\w=&,+-]*)/;
const ALONE = new RegExp(`^${SYMBOL}{8}$`);

/**
 * Links that pass through a redirector arrive percent-encoded.
 * @param {string} text
 */
function unescaped(text) {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** @param {string} character */
function toAscii(character) {
  const point = character.charCodeAt(0);
  const zero = ZEROS.find((first) => point >= first && point < first + 10);
  if (zero) return String(point - zero);
  return MEANT[LOOK_ALIKES.indexOf(character)] ?? character;
}

/**
 * Reduces the many ways to type a letter, a digit or a dash to one.
 * @param {string} text
 */
function normalise(text) {
  const tidy = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\p{Dash}ーـ]/gu, "-");
  return Array.from(tidy, toAscii).join("");
}

/** @param {string} text */
function hasDigit(text) {
  return /\d/.test(text);
}

/**
 * Words such as "tomorrow" and "well-done" have a code's shape, so one with a digit comes first, and one without
 * needs capitals or a dash.
 * @param {string} typed
 * @param {string} text the same, normalised
 */
function codeInSentence(typed, text) {
  const shaped = (text.match(WORD) ?? []).filter((word) => CODE_WORD.test(word));
  const spaced = Array.from(text.matchAll(SPACED), ([, code]) => code);
  return (
    shaped.find(hasDigit) ??
    spaced.find((code) => hasDigit(code) && (typed.includes(code) || code.split(" ").every(hasDigit))) ??
    shaped.filter((word) => typed.includes(word)).pop() ??
    shaped.filter((word) => word.includes("-")).pop()
  );
}

/** @param {string} typed */
function findCode(typed) {
  const text = normalise(typed);
  const linked = IN_LINK.exec(text)?.[1];
  if (linked) return linked;
  if (text.includes("://")) return null;
  const bare = text.replace(/[^\p{L}\p{N}]/gu, "");
  return ALONE.test(bare) ? bare : codeInSentence(typed, text);
}

/**
 * Reads a code, a link to a game, a room or a review, or a message that holds one. Gives the path that it means, or
 * null. A code alone doesn't show what it names, and is taken for a game's.
 * @param {string} typed
 */
export function pathFor(typed) {
  const text = unescaped(typed);
  const review = REVIEW_LINK.exec(text)?.[1];
  if (review) return `review?${review}`;
  const found = findCode(text);
  if (!found) return null;
  const code = found.replace(/[- ]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  const keyFragment = /#key=[\w-]+/.exec(text)?.[0] ?? "";
  return `${normalise(text).includes(`/R/${found}`) ? "r" : "l"}/${code}${keyFragment}`;
}
