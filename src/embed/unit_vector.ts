/** Writes `vector`, scaled to length 1, into `out`. A vector of zeros stays so. */
export function writeUnit(vector: Float64Array, out: Float32Array): void {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i] * vector[i];
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let i = 0; i < vector.length; i++) out[i] = vector[i] * scale;
}
