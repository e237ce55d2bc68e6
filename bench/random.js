const MODULUS = 2 ** 31 - 1;

/** Lehmer's generator: the same seed gives the same inputs on every machine. */
export function seededRandom(seed) {
  let state = ((seed * 7919) % (MODULUS - 1)) + 1;
  const fraction = () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  return { fraction, between, pick: (choices) => choices[between(0, choices.length - 1)] };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
