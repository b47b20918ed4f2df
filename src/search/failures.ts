import { SPECS } from '../engines/specs.ts'
import type { Engine } from '../engines/types.ts'
import { quotable, secretsOf } from '../text/redact.ts'
import type { Cause, ErrorDetails, Failure } from '../types/failure.ts'

/** A failure that is safe to show and to store, with what its remedy needs to know of the engine. */
export function failureOf(facts: Cause & ErrorDetails, engine: Engine): Failure {
  const hadNoKey = facts.code === 'key-refused' && secretsOf(engine).length === 0
  return {
    ...facts,
    ...(hadNoKey && { code: 'key-wanted' }),
    said: quotable(facts.said, secretsOf(engine)),
    logId: quotable(facts.logId, secretsOf(engine)),
    engine: engine.id,
    keyName: engine.keyName,
    isModel: SPECS[engine.spec].kind === 'model',
    ...(engine.spec === 'cpa-messages' && { lacks: 'protocol' }),
    ...(engine.isDefault && { lacks: 'form' }),
  }
}
