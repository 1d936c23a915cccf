// The beta distribution, which is all that the intervals need from a statistics library.

/** Stirling's series, after shifting the argument to where it is exact to double precision. */
function logGamma(x: number): number {
  if (x < 20) return logGamma(x + 1) - Math.log(x);
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5) - 1 / (1680 * x ** 7);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}

/** The continued fraction 1 + d1/(1 + d2/(1 + ...)) of the incomplete beta function, by Lentz's method. */
function fraction(x: number, a: number, b: number): number {
  const nonZero = (value: number): number => (Math.abs(value) < 1e-300 ? 1e-300 : value);
  let value = 1;
  let upper = 1;
  let lower = 0;
  for (let step = 1; step < 100_000; step++) {
    const m = Math.floor(step / 2);
    const term =
      ((step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m)) * x) / ((a + step - 1) * (a + step));
    lower = 1 / nonZero(1 + term * lower);
    upper = nonZero(1 + term / upper);
    value *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-14) break;
  }
  return value;
}

/** The x at which Beta(a, b) has gathered probability q. */
export function betaQuantile(q: number, a: number, b: number): number {
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  const cdf = (x: number): number => {
    const front = Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta);
    // The fraction converges quickly only below the mean; above it, the mirror image does.
    return x < (a + 1) / (a + b + 2)
      ? front / (a * fraction(x, a, b))
      : 1 - front / (b * fraction(1 - x, b, a));
  };
  let low = 0;
  let high = 1;
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (cdf(middle) < q) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
