import type { ConfigProblem } from '../types/config-problem.ts'
import type { Layers } from './layers.ts'
import type { Rows } from './schemas.ts'

/** Where settings come from: dsh, a file or the environment. */
export interface Origin {
  readonly rows: Rows
  /** What `rows` was merged from, where there is a settings.yaml. */
  readonly layers?: Layers
  /** The host's own DeepSeek search belongs to the default order. */
  readonly inDsh: boolean
  key(name: string): Promise<string | undefined>
  variable(name: string): string | undefined
  /** Names a setting as this origin has it. */
  readonly place?: (problem: ConfigProblem) => string
  /** Mistakes that only this origin can see, such as a mistyped variable. */
  readonly problems?: readonly ConfigProblem[]
}
