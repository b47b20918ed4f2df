export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** How many milliseconds the work took. */
export async function timed(work) {
  const began = performance.now()
  await work()
  return performance.now() - began
}
