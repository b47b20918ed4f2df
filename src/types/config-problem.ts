/** The steps to a setting, such as `['engines', 0, 'model']`. */
export type Path = readonly (string | number)[]

/** What was typed. It is absent where it could be a key. */
interface Typed {
  readonly typed?: string
}

/** A wrong value. It stops the searches that need the setting. */
export type WrongValue =
  | { readonly code: 'boolean' | 'single-value' | 'group' | 'list' | 'script' | 'id' | 'key-name' }
  | { readonly code: 'url' | 'url-password' | 'proxy' | 'edits' | 'no-engine' | 'removed' | 'judge-required' }
  | { readonly code: 'number'; readonly min: number; readonly max: number }
  | { readonly code: 'choice'; readonly choices: readonly string[] }
  | { readonly code: 'spec-required'; readonly specs: readonly string[] }
  | { readonly code: 'address-required' | 'model-required' | 'key-required'; readonly spec: string }
  | ({ readonly code: 'host' | 'domain' | 'duplicate' } & Typed)
  | ({ readonly code: 'freshness'; readonly forms: string } & Typed)
  | ({ readonly code: 'spec'; readonly meant: string; readonly specs: readonly string[] } & Typed)
  | ({ readonly code: 'spec-has-row'; readonly ownRow: string } & Typed)

/** Something that the user should fix, and that no search has to wait for. */
export type Notice =
  | { readonly code: 'unknown' | 'misspelt' | 'unknown-row'; readonly meant: string }
  | { readonly code: 'misplaced' | 'outside-config'; readonly group: string }
  | ({ readonly code: 'order'; readonly meant: string; readonly ids: readonly string[] } & Typed)
  | { readonly code: 'judge-incomplete' }
  | { readonly code: 'row-not-set-up'; readonly id: string }
  | { readonly code: 'key-withheld'; readonly id: string; readonly address: string }
  /** The YAML no longer has the engine `ref`, which the page copied or switched off. */
  | { readonly code: 'lost-change'; readonly ref: string; readonly newIds: readonly string[] }
  | { readonly code: 'key-shared'; readonly id: string; readonly other: string }

export type Fault = WrongValue | Notice

/** A fault, and the setting that has it. */
export type ConfigProblem = Fault & {
  readonly row: string
  readonly path: Path
}

const NOTICES: Readonly<Record<Notice['code'], true>> = {
  'unknown': true,
  'misspelt': true,
  'unknown-row': true,
  'misplaced': true,
  'outside-config': true,
  'order': true,
  'judge-incomplete': true,
  'row-not-set-up': true,
  'key-withheld': true,
  'key-shared': true,
  'lost-change': true,
}

export function isNotice({ code }: Fault): boolean {
  return code in NOTICES
}
