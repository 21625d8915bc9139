// The standings as a CSV file that Excel opens rightly in the reader's language.
/** @import { RoomSession } from "./room-session.js" */
import { browserLocale, language, t } from "../../core/i18n.js";
import { playerName, statusText } from "./room-words.js";

/** Without it, Excel reads the file in the system's own code page. A `sep=` line would make Excel ignore it. */
const BYTE_ORDER_MARK = "\uFEFF";
/** What makes a formula of a cell that it begins, also in its wide form. */
const FORMULA = '(?=[\\p{White_Space}\\p{Cf}"]*[-=+@－＝＋＠])';
/** Windows separates lists with a semicolon here even where the decimal mark is a point, as in Switzerland. */
const SEMICOLON_ANYWAY = /^(ar|de|it|es(?!-MX|-US))\b/;
const HEADINGS = [
  "room.rank",
  "room.player",
  "room.points",
  "record.won",
  "record.drawn",
  "record.lost",
  "room.status",
];

/** @param {string} locale */
function usesSemicolon(locale) {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(",");
  return hasDecimalComma || SEMICOLON_ANYWAY.test(locale);
}

/** Excel follows the system's region, which a page can't read. The browser's and the page's language stand for it. */
function separator() {
  const browsers = new Intl.Locale(browserLocale());
  const pages = new Intl.Locale(language, { region: browsers.region });
  return [browsers, pages].some(({ baseName }) => usesSemicolon(baseName)) ? ";" : ",";
}

/**
 * A spreadsheet that expects the other separator would begin a cell there, so a formula is kept as text there too.
 * @param {string | number} value
 * @param {";" | ","} between
 */
function cell(value, between) {
  const starts = between === "," ? "(^|;)" : "(^|;|,)";
  const text = String(value).replace(new RegExp(starts + FORMULA, "gu"), "$1'");
  return /[",;]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/** @param {RoomSession} session */
export function standingsFile({ room, standings }) {
  const rows = standings.map((player) => {
    const { rank, points, won, drawn, lost } = player;
    return [rank, playerName(player), points, won, drawn, lost, statusText(player)];
  });
  const between = separator();
  const lines = [HEADINGS.map((key) => t(key)), ...rows].map(
    (row) => `${row.map((value) => cell(value, between)).join(between)}\r\n`,
  );
  return new File([BYTE_ORDER_MARK, ...lines], `standings-${room.code}-${room.event}.csv`, { type: "text/csv" });
}
