/** @typedef {{ title: string, bars: { name: string, value: number }[] }} Panel */

const NAMES_WIDTH = 110;
const PANEL_WIDTH = 220;
const LONGEST_BAR = 160;
const ROW = 32;
const TOP = 44;

/**
 * Bar charts side by side, as SVG. The first bar of each is ours.
 * @param {Panel[]} panels
 */
export function chart(panels) {
  const [width, height] = [NAMES_WIDTH + panels.length * PANEL_WIDTH, TOP + panels[0].bars.length * ROW + 8];
  const names = panels[0].bars.map(({ name }, row) => `<text x="14" y="${TOP + row * ROW + 15}">${name}</text>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}"
  font-family="system-ui, sans-serif" font-size="13" fill="#2b2733">
<rect width="${width}" height="${height}" rx="10" fill="#faf7f2"/>
${[...names, ...panels.flatMap(draw)].join("\n")}
</svg>
`;
}

/**
 * @param {Panel} panel
 * @param {number} column
 */
function draw({ title, bars }, column) {
  const x = NAMES_WIDTH + column * PANEL_WIDTH;
  const largest = Math.max(...bars.map((bar) => bar.value));
  return [
    `<text x="${x}" y="28" font-weight="600">${title}</text>`,
    ...bars.flatMap(({ value }, row) => {
      const [y, length] = [TOP + row * ROW, Math.max(2, Math.round((LONGEST_BAR * value) / largest))];
      return [
        `<rect x="${x}" y="${y}" width="${length}" height="22" rx="3" fill="${row ? "#b3a9c9" : "#e8681c"}"/>`,
        `<text x="${x + length + 6}" y="${y + 15}">${value.toFixed(value < 20 ? 1 : 0)}</text>`,
      ];
    }),
  ];
}
