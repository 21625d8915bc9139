// The faces' drawings, on a 48 x 48 grid. Each shape is a colour and a path, and is drawn a second time in mirror
// image. The eyes go at (17, 25) and (31, 25), and the mouth at (24, 35).

/**
 * @typedef {object} Character
 * @property {string[][]} shapes from the back to the front
 * @property {boolean} [hasBeak] in place of a mouth
 */

export const INK = "#2b2238";
const WHITE = "#fff";
const CREAM = "#fdeed8";
const PINK = "#f7a8b0";
const SLATE = "#3d3a55";
const GOLD = "#ffc533";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} across the radius from side to side
 * @param {number} [down]
 */
export function oval(x, y, across, down = across) {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

const HEAD = oval(24, 28, 18, 16);
const NOSE = [INK, "M21.3 30h5.4q0 3-2.7 3t-2.7-3"];
const EYE_WHITE = [WHITE, oval(17, 25, 4)];
const SCREEN = "M18 17h12q8 0 8 8v7q0 8-8 8H18q-8 0-8-8v-7q0-8 8-8";

/** @type {Record<string, Character>} */
// prettier-ignore
export const CHARACTERS = {
  badger: {
    shapes: [
      [SLATE, oval(10, 15, 5.5)], [WHITE, oval(10, 15, 2.5)], ["#f3f1f6", HEAD],
      [SLATE, "M14 14.7q3-1.7 6.5-2.4Q23 26 19 33l-8 6q-2-13 3-24.3"], EYE_WHITE, NOSE,
    ],
  },
  dolphin: {
    shapes: [
      ["#2f8fd0", "M24 2q-5 5-6 12h6z"], ["#2f8fd0", "M9 30q-7 3-8 10 8 0 12-4z"], ["#5bbcf2", HEAD],
      ["#dff4ff", oval(24, 36, 11, 6.5)], ["#2f8fd0", oval(24, 16, 2, 1)],
    ],
  },
  falcon: {
    hasBeak: true,
    shapes: [
      ["#5d6b8c", "M24 13 15 5l6 1 3-4z"], ["#7484a8", oval(24, 27, 18, 17)], [CREAM, oval(24, 35, 13, 8.5)],
      [CREAM, oval(17, 26, 6, 6.5)], ["#7484a8", oval(13.5, 34, 1.5, 3)], [GOLD, "M24 27q-5 0-4 5l4 7z"],
      [SLATE, "M24 35.5h-2l2 3.5z"],
    ],
  },
  fox: {
    shapes: [
      ["#e8701f", "M6 3q10 3 15 11L7 25z"], [SLATE, "M9 8q5 2 7 7l-7 5z"], ["#f7862f", HEAD],
      [WHITE, "M3 29q14-1 21 3v12Q10 44 3 29"], NOSE,
    ],
  },
  gecko: {
    shapes: [
      ["#5ec75a", oval(24, 31, 21, 12.5)], ["#5ec75a", oval(15.5, 22, 8.5, 10)], ["#fff7c9", oval(17, 25, 5.5)],
      ["#3da346", oval(12, 16.5, 1.6)], ["#3da346", oval(7, 31, 1.8)], ["#2c7d37", oval(22, 31, 0.8)],
    ],
  },
  koala: {
    shapes: [
      ["#98a0b3", oval(9, 16, 8.5)], [PINK, oval(9, 17, 4.5)], ["#b4bccd", oval(24, 28, 17, 15.5)],
      [SLATE, oval(24, 28, 3.3, 4.5)],
    ],
  },
  llama: {
    shapes: [
      ["#e3c79b", oval(13, 10, 4, 9)], [PINK, oval(13, 10, 1.6, 5.5)], ["#f0dab4", oval(24, 29, 15.5, 16)],
      [WHITE, oval(19, 15, 4.5)], [WHITE, oval(24, 13, 5)], [WHITE, oval(24, 35, 7.5, 7)], NOSE,
    ],
  },
  lynx: {
    shapes: [
      [SLATE, "M7 0l4 7-3 1z"], ["#c98f4c", "M8 5l13 8L8 24z"], [CREAM, "M10.5 10l6 4-6 5z"],
      [CREAM, "M7 25 1 38l6-1 1 6 8-3z"], ["#dda862", HEAD], [CREAM, oval(24, 35, 8, 6.5)],
      ["#8a5a2b", oval(21, 17, 1.2)], ["#8a5a2b", oval(10, 30, 1.2)], ["#8a5a2b", oval(12.5, 34, 1)], NOSE,
    ],
  },
  otter: {
    shapes: [
      ["#865631", oval(8, 18, 4)], ["#b07a4c", HEAD], [CREAM, oval(24, 36, 12.5, 8)], NOSE,
      ["#865631", "M5 32l11 1.5v1L5 33zM6 38l10-2v1L6 39z"],
    ],
  },
  owl: {
    hasBeak: true,
    shapes: [
      ["#7d5a9e", "M6 6l14 7L7 24z"], ["#9671ba", HEAD], [CREAM, oval(16.5, 25, 7.8)],
      ["#ff9f2e", "M24 28l-3.5 2.5L24 37z"], ["#7d5a9e", "M15 37q2.5 5 5 0z"],
    ],
  },
  panda: {
    shapes: [[SLATE, oval(10, 14, 6.5)], [WHITE, HEAD], [SLATE, oval(16, 26, 6, 6.5)], EYE_WHITE, NOSE],
  },
  penguin: {
    hasBeak: true,
    shapes: [
      [SLATE, oval(24, 26, 18.5, 18)], [WHITE, oval(17.5, 27, 8, 10)], [WHITE, oval(24, 34, 13, 9)],
      [PINK, oval(13, 32, 2.5, 1.7)], ["#ff9f2e", "M24 28.5q-5 0-5 2.5l5 5z"],
    ],
  },
  puffin: {
    hasBeak: true,
    shapes: [
      [SLATE, oval(24, 26, 18.5, 18)], [WHITE, oval(16, 28, 8, 10)], [GOLD, "M24 22q-7 9-5 13l5 3z"],
      ["#f0503a", "M24 29l-5 3q0 7 5 11z"],
    ],
  },
  robin: {
    hasBeak: true,
    shapes: [
      ["#8a6242", "M24 12 19 4l5 2z"], ["#a3764f", oval(24, 27, 18, 17)], ["#ff8a52", oval(24, 30, 14.5, 12.5)],
      [CREAM, oval(24, 41, 8, 3)], [SLATE, "M24 28l-3.5 2.5L24 35z"],
    ],
  },
  tiger: {
    shapes: [
      ["#f08a1d", oval(10, 14, 6)], [CREAM, oval(10, 14, 3)], ["#ffa62b", HEAD], [WHITE, oval(24, 36, 9, 7)],
      [SLATE, "M24 12h-2l2 9zM15.5 14l3-1.2L20 19zM6 26l6.5 2L6.2 30zM7 33l6-.5L8.5 36z"], NOSE,
    ],
  },
  zebra: {
    shapes: [
      [SLATE, oval(11, 11, 4, 7)], [PINK, oval(11, 11, 1.7, 4)], [SLATE, "M24 1l-5 4 1 8h4z"],
      [WHITE, oval(24, 27, 15.5, 17)], [SLATE, "M24 13l-7 1 7 3zM24 18l-5 1 5 2.5zM9 22l4 2-4.5 2zM8.7 29l6 1-5 3z"],
      ["#bdb6cc", oval(24, 37, 11, 7.5)], [SLATE, oval(20, 32.5, 1)],
    ],
  },

  // The computer's levels are robots, so that none passes for a person.
  easy: {
    shapes: [
      ["#3da346", "M23.2 13V7h.8v6z"], ["#7fdc6a", "M24 8q-1-7-8-6 0 7 8 6"], ["#3da346", oval(5, 28, 3.5, 5)],
      ["#5ec75a", oval(24, 28, 19, 17)], ["#f1ffe6", oval(24, 28.5, 14, 12)], [PINK, oval(14, 31.5, 2.3, 1.5)],
    ],
  },
  medium: {
    shapes: [
      ["#2377c4", "M23 13V6h1v7zM1 23h6v11H1z"], [GOLD, oval(24, 5, 3.5)],
      ["#45a5f5", "M14 12h10v33H14q-9 0-9-9V21q0-9 9-9"], ["#e6f6ff", SCREEN],
    ],
  },
  hard: {
    shapes: [
      [GOLD, "M5 1l9 6-3 2 6 5-9 3 1-6-3-1z"], ["#b92847", "M0 28l6-7v14z"], ["#f04e6b", "M24 11H12l-8 9v16l9 10h11z"],
      ["#ffeef0", SCREEN], ["#b92847", "M24 11h-5l5 9z"],
    ],
  },
  unbeatable: {
    shapes: [
      [GOLD, oval(4, 29, 3.5, 6)], ["#51449a", "M16 12h8v34h-8Q5 46 5 35V23q0-11 11-11"], ["#fff6d6", SCREEN],
      [GOLD, "M24 0l-5 8-8-5 2 12h11z"], ["#f04e6b", oval(24, 10.5, 2)],
    ],
  },
};
