// Pictures for the tests: a printed puzzle, seen at an angle on a table.

import { execFileSync } from "node:child_process";
import { QUADRILLE } from "./harness/servers.js";

export const svgOf = (recipe) => execFileSync(QUADRILLE, [...recipe, "--format", "svg"], { encoding: "utf8" });

/** The picture as a file, and the x and y of the drawing's corners as shares of its sides. */
export async function photograph(browser, svg, type = "jpeg", deviceScaleFactor = 1) {
  const viewport = { width: 1200, height: 1600 };
  const studio = await browser.newPage({ viewport, deviceScaleFactor, isMobile: false });
  await studio.setContent(`<style>
    body { margin: 0; height: 100vh; display: grid; place-items: center; background: #6b5744; perspective: 2600px }
    main { padding: 90px 70px; background: linear-gradient(120deg, #f6f2e6, #ddd7c6); font: 44px serif;
      transform: rotateX(14deg) rotateZ(-4deg); filter: blur(0.6px) }
    div { position: relative } svg { display: block; width: 800px; height: 800px; mix-blend-mode: multiply }
    i { position: absolute }
  </style><main><p>Today’s puzzle</p><div>${svg}
    <i style="left:0;top:0"></i><i style="right:0;top:0"></i><i style="right:0;bottom:0"></i><i style="left:0;bottom:0"></i>
  </div></main>`);
  const corners = await studio
    .locator("i")
    .evaluateAll((marks) =>
      marks.map((mark) => mark.getBoundingClientRect()).map(({ x, y }) => [x / innerWidth, y / innerHeight]),
    );
  const buffer = await studio.screenshot({ type });
  await studio.close();
  return { file: { name: `photo.${type}`, mimeType: `image/${type}`, buffer }, corners };
}
