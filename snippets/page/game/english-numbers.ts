/**
 * In the page's bundle, `Intl.NumberFormat` is this one. uPlot would write numbers in the browser's
 * language, unlike the code beside them, and throws if that is no language at all, such as `C`.
 */

function EnglishNumbers(): { format(value: number): string } {
  return { format: (value) => value.toLocaleString("en") }; // a real one would slow every start
}

export { EnglishNumbers as "Intl.NumberFormat" };
