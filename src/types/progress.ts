export const STAGES = ['request', 'accepted', 'searching', 'composing', 'verifying', 'judging'] as const
export type Stage = (typeof STAGES)[number]

export interface Progress {
  readonly stage: Stage
  readonly engine?: string
  /** Pages while verifying, and sentences while the model is judging. */
  readonly done?: number
  readonly total?: number
}
