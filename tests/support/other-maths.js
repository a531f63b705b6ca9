// For `node --import`. JavaScript leaves the last bits of these functions to the engine and the processor, so this
// moves them: up, down, or either way by the arguments, as DRIFT says.
const drift = { up: () => 1, down: () => -1, mixed: (x) => (Math.floor(Math.abs(x) * 1e9) % 2 ? 1 : -1) }[
  process.env.DRIFT
];

for (const name of 'sin cos tan asin acos atan atan2 exp log log2 log10 pow cbrt hypot'.split(' ')) {
  const own = Math[name];
  Math[name] = (...args) => {
    const value = own(...args);
    // Every engine gets such results as sin(0) and cos(0) exactly.
    return Number.isInteger(value) ? value : value * (1 + drift(args[0]) * 2 * Number.EPSILON);
  };
}
