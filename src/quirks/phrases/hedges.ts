import type { Phrase } from '../phrase.ts'

/** With one of these a sentence asks, supposes or rejects what its other words say. */
export const HEDGES: readonly Phrase[] = [
  { pattern: /[?？]/, example: 'Do gulls eat puffins?' },
  { pattern: /\b(may|might|could|would|should)\b/, example: 'Gulls may eat puffins.' },
  { pattern: /\b(if|unless|whether|provided|assuming|except|until)\b/i, example: 'It is free if you are a student.' },
  {
    pattern: /\b(possibl[ey]|probabl[ey]|perhaps|(un)?likely|reportedly|alleged(ly)?|supposedly|rarely|hardly)\b/i,
    example: 'The mill is reportedly for sale.',
  },
  {
    pattern: /\b(expect(s|ed)|forecasts?|predict(s|ed)|plan(s|ned) to|propos(es|ed)|hop(es|ed)|claim(s|ed)|doubts?)\b/i,
    example: 'Sales are expected to rise.',
  },
  {
    pattern: /\b(myths?|misconceptions?|hoax|false(ly)?|wrong(ly)?|untrue|debunked|rumou?rs?|den(y|ies|ied))\b/i,
    example: 'It is a myth that gulls eat puffins.',
  },
  { pattern: /\b(refus(es|ed)|fail(s|ed)|unable|lack(s|ed))\b/i, example: 'The firm failed to pay.' },
  { pattern: /可能|或许|或将|也许|如果|假如|除非|是否|预计|有望|拟|计划|据称|疑似/, example: '价格可能上涨。' },
  { pattern: /谣言|误区|网传|辟谣|否认|禁止|拒绝|负增长/, example: '公司否认裁员。' },
]
