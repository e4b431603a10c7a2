import type { Sample } from "./samples.ts";

/** What a fit starts from and is drawn towards. */
export interface Prior {
  weights: number[];
  /** The signals that may move. */
  free: number[];
  /** How hard they are drawn back. */
  strength: number;
}

const ROUNDS = 12, SETTLED = 0.02, MAX_STEP = 3;

/** The score of each candidate. */
export function scoresOf({ rows }: Sample, weights: number[]): number[] {
  return rows.map((row) => row.reduce((sum, value, i) => sum + value * weights[i], 0));
}

/** Solves `matrix * x = vector` for a positive definite matrix, overwriting both. */
function solve(matrix: number[][], vector: number[]): number[] {
  matrix.forEach((pivot, i) => {
    matrix.forEach((row, j) => {
      if (j === i) return;
      const factor = row[i] / pivot[i];
      pivot.forEach((value, k) => row[k] -= factor * value);
      vector[j] -= factor * vector[i];
    });
  });
  return vector.map((value, i) => value / matrix[i][i]);
}

/** The weights under which a softmax over each sample's candidates favours the right ones most. */
export function fitSoftmax(
  samples: Sample[],
  importance: (sample: Sample) => number,
  { weights: start, free, strength }: Prior,
): number[] {
  const weights = [...start], size = free.length;
  for (let round = 0; round < ROUNDS; round++) {
    const slope = free.map((signal) => strength * (weights[signal] - start[signal]));
    const curve = free.map((_, i) => free.map((_, j) => i === j ? strength : 0));
    for (const sample of samples) {
      const rightCount = sample.right.filter(Boolean).length, weight = importance(sample);
      if (rightCount === 0) continue;
      const scores = scoresOf(sample, weights), top = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - top)),
        total = odds.reduce((a, b) => a + b);
      const mean = free.map((signal) =>
        sample.rows.reduce((sum, row, r) => sum + row[signal] * odds[r], 0) / total
      );
      sample.rows.forEach((row, r) => {
        const chance = odds[r] / total, error = chance - Number(sample.right[r]) / rightCount;
        for (let i = 0; i < size; i++) {
          slope[i] += weight * error * row[free[i]];
          const spread = weight * chance * (row[free[i]] - mean[i]);
          for (let j = 0; chance > 1e-3 && j < size; j++) {
            curve[i][j] += spread * (row[free[j]] - mean[j]);
          }
        }
      });
    }
    const step = solve(curve, slope), longest = Math.max(...step.map(Math.abs));
    const scale = Math.min(1, MAX_STEP / longest);
    free.forEach((signal, i) => weights[signal] -= scale * step[i]);
    if (longest < SETTLED) break;
  }
  return weights;
}
