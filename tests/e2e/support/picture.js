import { PUZZLE } from "./app.js";

/** The sample with two digits of the player's own, the first of them wrong. */
export const BEGUN = `41${PUZZLE.slice(2)}`;

/**
 * Runs in the page. A screenshot of a plain sudoku app as a `data:` address, with the grid from 10%
 * to 90% of its width and height.
 */
export function drawSudoku([cells, givens]) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 900 });
  const pen = Object.assign(canvas.getContext("2d"), {
    textAlign: "center",
    fillStyle: "#fff",
  });
  pen.fillRect(0, 0, 900, 900);
  [...cells].forEach((symbol, at) => {
    const [x, y] = [90 + (at % 9) * 80, 90 + Math.floor(at / 9) * 80];
    pen.strokeRect(x, y, 80, 80);
    pen.fillStyle = givens[at] === "." ? "#2563d0" : "#000";
    pen.font = "52px sans-serif";
    if (symbol !== ".") pen.fillText(symbol, x + 40, y + 59);
  });
  pen.lineWidth = 4;
  for (let box = 0; box < 9 && cells; box++)
    pen.strokeRect(90 + (box % 3) * 240, 90 + Math.floor(box / 3) * 240, 240, 240);
  return canvas.toDataURL();
}
