import type { Page } from '../types/page.ts'

/** Remembers what `derive` gives for each page, for as long as the page is held. One page may be cited many times. */
export function oncePerPage<Rest extends unknown[], Value extends object | boolean | string>(
  derive: (page: Page, ...rest: Rest) => Value,
): (page: Page, ...rest: Rest) => Value {
  const values = new WeakMap<Page, Value>()
  return (page, ...rest) => {
    const value = values.get(page) ?? derive(page, ...rest)
    values.set(page, value)
    return value
  }
}
