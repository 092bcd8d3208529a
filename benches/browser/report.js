// How the browser's benchmarks print their figures.

export const report = (host, what, figures) => console.log(`${host.padEnd(7)}${what.padEnd(44)}${figures}`);

export function spread(times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms`;
}
