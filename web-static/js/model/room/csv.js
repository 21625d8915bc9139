// A CSV file that Excel opens rightly in the reader's language.
import { browserLocale, language } from "../../core/i18n.js";

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Row) => string | number | undefined} value a number must be whole, since decimal marks differ
 */

/** Without it, Excel reads the file in the system's own code page. A `sep=` line would make Excel ignore it. */
const BYTE_ORDER_MARK = "\uFEFF";
/** What makes a formula of a cell that it begins, also in its wide form. */
const FORMULA = '(?=[\\p{White_Space}\\p{Cf}"]*[-=+@－＝＋＠])';
/** Windows separates lists with a semicolon here even where the decimal mark is a point, as in Switzerland. */
const SEMICOLON_ANYWAY = /^(ar|de|it|es(?!-MX|-US))\b/;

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
  if (typeof value === "number") return String(value);
  const starts = between === "," ? "(^|;)" : "(^|;|,)";
  const text = value.replace(new RegExp(starts + FORMULA, "gu"), "$1'");
  return /[",;]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/**
 * @template Row
 * @param {string} name
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function csvFile(name, columns, rows) {
  const between = separator();
  const headings = columns.map(({ heading }) => heading);
  const values = rows.map((row) => columns.map(({ value }) => value(row) ?? ""));
  const lines = [headings, ...values].map((line) => `${line.map((each) => cell(each, between)).join(between)}\r\n`);
  return new File([BYTE_ORDER_MARK, ...lines], `${name}.csv`, { type: "text/csv" });
}
