// What the settings page and its server side say to each other. No key's value ever travels to the page.
import type { EngineTest, Detection } from '../../search/engine-test.ts'
import type { Fault, Path, ConfigProblem } from '../../types/config-problem.ts'
import type { Failure } from '../../types/failure.ts'

/** An engine as the form has it. The specs `bocha` and `cpa-messages` stand for the two other rows. */
export interface EngineFields {
  readonly id: string
  readonly spec: string
  readonly baseURL: string
  readonly model: string
  readonly apiKeyEnv: string
  /** `true`, `false`, or empty to follow the general setting. */
  readonly verify: string
}

/** A setting that was saved on the page, and so no longer follows the YAML. */
export interface Override {
  /** Its path, such as `proxy` or `pages.timeoutMs`. */
  readonly name: string
  /** The value that it hides. Absent where that is empty, wrong or secret. */
  readonly hidden?: string
}

export interface EngineView extends EngineFields {
  /** Names the engine in a change. */
  readonly ref: string
  /** Changes with the engine's settings or key. */
  readonly revision: string
  readonly kind: 'entry' | 'row' | 'built-in'
  readonly isRemoved: boolean
  readonly needsKey: boolean
  /** Where its key comes from: `file`, `env`, `config` or what else the host calls it. Absent where it has none. */
  readonly keySource?: string
  /** A `copy` is the page's, and takes the place of a YAML engine. */
  readonly owner: 'yaml' | 'copy' | 'page'
  /** It has been failing, and is tried last for now. */
  readonly isInCooldown: boolean
  readonly last?: { readonly at: number; readonly failure?: Failure }
}

/** The settings that the page's options show, by their path in the row. */
export const OPTION_NAMES = [
  'verify',
  'claims.judge',
  'replies',
  'open',
  'freshness',
  'includeDomains',
  'excludeDomains',
  'proxy',
  'pages.allowHosts',
  'timeoutMs',
  'pages.timeoutMs',
  'pages.graceMs',
  'cacheTtlMs',
] as const
export type OptionName = (typeof OPTION_NAMES)[number]
/** As they are typed. */
export type Options = Readonly<Record<OptionName, string>>

export interface ProblemView {
  readonly problem: ConfigProblem
  /** The id of the engine that has it. */
  readonly engine?: string
  /** The file that holds the setting. Absent for a variable, and for what the page itself keeps. */
  readonly file?: string
  /** The change `fix` fixes it. */
  readonly canFix: boolean
}

export interface State {
  /** Changes with any setting or key. */
  readonly revision: string
  /** The host's `searchProvider`, where it lets that be seen. */
  readonly provider?: string
  readonly isServing: boolean
  /** In the user's order. */
  readonly used: readonly EngineView[]
  readonly unused: readonly EngineView[]
  /** `used` holds the defaults, since the user has no engine in use. */
  readonly isDefault: boolean
  /** The provider takes one engine, and no order. */
  readonly isSingle: boolean
  /** The ids in use once the page's order is undone. Absent where that would change nothing. */
  readonly hiddenOrder?: readonly string[]
  readonly options: Options
  readonly overrides: readonly Override[]
  readonly problems: readonly ProblemView[]
  /** Why a patch file cannot be read. dsh then goes on with what it read last. */
  readonly fileErrors: readonly string[]
}

export interface EngineEdit {
  /** The engine that is being edited, as the page showed it. Absent when adding. */
  readonly of?: Pick<EngineView, 'ref' | 'revision'>
  /** Only those that the user touched. */
  readonly fields: Partial<EngineFields>
  readonly key?: string
  /** The address to which the user has agreed that a stored key goes. */
  readonly confirmed?: string
}

/** `agreed` names the receivers of a question that the user has answered with yes. */
export type Change = { readonly agreed?: readonly string[] } & (
  | ({ readonly kind: 'engine' } & EngineEdit)
  | { readonly kind: 'remove' | 'use' | 'undo-engine'; readonly of: Pick<EngineView, 'ref' | 'revision'> }
  /** `seen` and `order` are the refs in use, as the page showed them and as they shall be. */
  | { readonly kind: 'order'; readonly seen: readonly string[]; readonly order: readonly string[] }
  | { readonly kind: 'undo-order' }
  /** `seen` has what the page showed for each of `values`. */
  | { readonly kind: 'options'; readonly values: Partial<Options>; readonly seen: Partial<Options> }
  | { readonly kind: 'undo-option'; readonly name: string }
  | { readonly kind: 'fix'; readonly row: string; readonly path: Path }
)

/** What can be wrong in a form, and not in YAML. */
export type FormFault =
  | { readonly code: 'required' | 'key-text' | 'key-name-taken' | 'key-in-address' | 'proxy-password' | 'key-store' }
  | { readonly code: 'key-in-field' | 'id-in-use' }
  | { readonly code: 'row-disabled'; readonly row: string }

export interface FieldProblem {
  readonly field: string
  readonly fault: Fault | FormFault
}

export type Refusal =
  | { readonly kind: 'problems'; readonly problems: readonly FieldProblem[] }
  /** A stored key would go to an address that it was not given for. Without `keyName`, it stands in the YAML. */
  | { readonly kind: 'confirm'; readonly keyName?: string; readonly address: string }
  /** What the page showed has since been changed, in another tab or in a file. */
  | { readonly kind: 'stale' }

export interface PatchRow {
  readonly id: string
  readonly config: Readonly<Record<string, unknown>>
}

export type Saving =
  | Refusal
  | { readonly kind: 'saved' }
  /** Nothing is saved until the user agrees. `receivers` would get queries that they do not get now. */
  | { readonly kind: 'ask'; readonly receivers: readonly string[] }
  /** The host cannot save, for the `reason` that it gave. These rows do the same in a patch file. */
  | { readonly kind: 'paste'; readonly rows: readonly PatchRow[]; readonly reason?: string }

export interface Endpoints {
  state(payload: object): State
  save(change: Change): Saving
  /** Tests a saved engine. */
  test(payload: { readonly ref: string }): EngineTest
  /** Tests what a form holds. Like `detect`, it stores nothing. */
  testDraft(edit: EngineEdit): Refusal | { readonly kind: 'tested'; readonly check: EngineTest }
  detect(edit: EngineEdit): Refusal | ({ readonly kind: 'detected' } & Detection)
}
