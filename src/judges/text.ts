import { analysis } from '../analyse/thread.ts'
import type { Judge } from '../types/judge.ts'

/** Compares a sentence's words with those of its pages. Its rules are in analyse/sentence/, and run in that thread. */
export const textJudge: Judge = {
  judge(cases, signal) {
    return Promise.all(cases.map((each) => analysis.run('judgeSentence', each, signal)))
  },
}
