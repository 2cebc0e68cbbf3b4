/** Twice each value's rank, so that the rank which ties share is a whole number too. */
function doubledRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => sorted.indexOf(value) + sorted.lastIndexOf(value));
}

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** Rounded, so that equal readings have equal means however many there are. */
export function mean(values: readonly number[]): number {
  return Number((sum(values) / values.length).toPrecision(12));
}

/**
 * The chance that `sample` would rank at least this far above `others` if both came from one source: the exact,
 * one-sided rank-sum test. It assumes no distribution, and holds for ties and for readings that never vary.
 */
export function chanceAbove(sample: readonly number[], others: readonly number[]): number {
  const ranks = doubledRanks([...sample, ...others]);
  // ways[size][total] counts the subsets of that size whose ranks add up to that total.
  const ways = Array.from({ length: sample.length + 1 }, (_, size) => new Float64Array(2 * ranks.length * size + 1));
  ways[0][0] = 1;
  for (const rank of ranks) {
    for (let size = sample.length; size > 0; size--) {
      const [smaller, larger] = [ways[size - 1], ways[size]];
      for (let total = 0; total < smaller.length; total++) larger[total + rank] += smaller[total];
    }
  }
  const all = ways[sample.length];
  return sum(all.subarray(sum(ranks.slice(0, sample.length)))) / sum(all);
}

/** The least that `chanceAbove` can be for samples of these sizes. */
export function leastChance(size: number, otherSize: number): number {
  return chanceAbove(Array(size).fill(1), Array(otherSize).fill(0));
}
