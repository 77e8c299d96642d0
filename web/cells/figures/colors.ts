/** Colours of middle lightness, so that each serves on both the light and the dark background. */

// prettier-ignore
const topicColors = [
  "#3f74d6", "#e0932a", "#22a088", "#e25c4f", "#9068dc", "#62a83c", "#e06ba8", "#35a6d0",
  "#a8703f", "#b3a619", "#6a6fc0", "#c2457c", "#3d8a5a", "#ef7d3b", "#bf7fd6", "#2a8794",
  "#b5533c", "#7fa0e8", "#84872e", "#55bf9a",
];
// prettier-ignore
const classColors = [
  "#2a8794", "#d9772b", "#8a63c9", "#c94f6d", "#6c9a2f", "#4f83cc", "#b08f1c", "#a36a52",
];

export const outlierColor = "#979ba3";

/** The colour of a topic in every view. Colours repeat, so always show the id as well. */
export function topicColor(topic: number): string {
  return topicColors[topic % topicColors.length] ?? outlierColor;
}

/** For what is not a topic: a corpus's classes, or the methods in a comparison. */
export function classColor(index: number): string {
  return classColors[index % classColors.length] ?? outlierColor;
}
