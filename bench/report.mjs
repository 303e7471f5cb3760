// How a benchmark hands its figures to `cargo xtask bench`.

/** @param {{what: string, ours: number, peer?: number, peer_name?: string, unit: string, goal: string}} row */
export function report(row) {
  console.log(JSON.stringify(row));
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
