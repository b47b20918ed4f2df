import type { EngineTest } from '../../search/engine-test.ts'
import { seconds } from '../../text/sanitize.ts'
import type { Paint } from './paint.ts'

/** The line that `check` prints for one engine. */
export function engineTestLine({ engine, pass, ms, proof, verdicts, cause, fix }: EngineTest, paint: Paint): string {
  const parts = [pass ? paint('green', 'PASS') : paint('red', 'FAIL'), engine, seconds(ms)]
  if (verdicts !== undefined) parts.push(`proof: ${proof ?? 'none'}`, verdicts)
  if (cause) parts.push(fix ? `${cause}. Fix: ${fix}` : cause)
  return parts.join('  ')
}
