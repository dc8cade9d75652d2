export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function print(what, value, unit, target, met) {
  const verdict = target ? ` (target ${target.toFixed(0)}: ${met ? 'met' : 'MISSED'})` : '';
  console.log(`${what}: ${value.toFixed(1)} ${unit}${verdict}`);
  if (target && !met) process.exitCode = 1;
}

export const report = (what, value, unit, most) => print(what, value, unit, most, value <= most);
export const reportAtLeast = (what, value, unit, least) =>
  print(what, value, unit, least, value >= least);
