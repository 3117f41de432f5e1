import { renderToStaticMarkup } from "react-dom/server";

/** A chart as text for a snapshot: one element a line, with decimals cut to three places. */
export const svgText = (chart) =>
  `${renderToStaticMarkup(chart)}\n`.replace(/(\.\d{3})\d+/g, "$1").replaceAll("><", ">\n<");
