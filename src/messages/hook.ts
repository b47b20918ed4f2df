// The hook's one line for the person.
import type { Language } from './wording.ts'

const en = {
  opening: 'Citations: ',
  comma: ', ',
  stop: '. ',
  sentBack: 'The agent was asked to answer again',
  unopened: (links: string): string => `Not opened, since the transcript shows no search that found them: ${links}`,
  more: (count: number): string => `and ${count} more`,
}

const zh: typeof en = {
  opening: '引用核查：',
  comma: '，',
  stop: '。',
  sentBack: '已要求智能体重新回答',
  unopened: (links) => `对话记录中没有以下链接的出处，因此没有打开：${links}`,
  more: (count) => `另有 ${count} 个`,
}

export const HOOK_WORDS: Readonly<Record<Language, typeof en>> = { en, zh }
