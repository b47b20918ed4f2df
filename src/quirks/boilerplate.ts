// Wording and addresses that tell a page's own text from what stands around it. A test runs each row's example.
import type { Phrase } from './phrase.ts'

/** Headings of the sections that follow a page's own text. */
export const CLOSING_HEADINGS: readonly Phrase[] = [
  { pattern: /^(related|similar|recommended)\b/i, example: 'Related articles' },
  { pattern: /^(you (may|might)|customers) also\b/i, example: 'You may also like' },
  { pattern: /^more (from|like|stories|articles|on|in)\b/i, example: 'More from this author' },
  { pattern: /^(read (next|more)|(keep|continue) reading)\b/i, example: 'Read next' },
  { pattern: /^(recent (posts|articles)|latest|popular)\b/i, example: 'Recent posts' },
  { pattern: /^about the author/i, example: 'About the author' },
  { pattern: /^(leave a (reply|comment)|\d* ?comments?$)/i, example: 'Leave a reply' },
  { pattern: /^(share this|subscribe|sign up)\b/i, example: 'Subscribe to our newsletter' },
  { pattern: /^(相[关關]|推[荐薦]|延伸)([阅閱][读讀]|文章|新[闻聞]|推[荐薦]|[内內]容)/, example: '相关阅读' },
  { pattern: /^(猜你喜[欢歡]|你可能|其他人也|[热熱][门門])/, example: '猜你喜欢' },
  { pattern: /^[上下]一篇/, example: '上一篇' },
]

/** Headings of a product's data. */
export const SPECIFICATION_HEADINGS: readonly Phrase[] = [
  { pattern: /\b(specs|specifications?)\b/i, example: 'Technical specifications' },
  { pattern: /^(technical|product|additional) (details|data|information)/i, example: 'Product details' },
  { pattern: /[规規]格|[参參][数數]/, example: '规格参数' },
]

/** Short lines that are no part of the text, wherever they stand. */
export const SMALL_PRINT: readonly Phrase[] = [
  { pattern: /©|all rights reserved|版权所有/i, example: '© 2026 Example News' },
  { pattern: /ICP[备证]/, example: '京ICP备00000000号' },
  { pattern: /^(advertisement|广告)$/i, example: 'Advertisement' },
  { pattern: /^(share( this\b.*| on \w+)?:?$|tags?:)/i, example: 'Share this:' },
  { pattern: /^[(（【[]?(责任编辑|责编|免责声明)/, example: '（责任编辑：王明）' },
  { pattern: /^(分享到|扫一扫)/, example: '分享到：' },
]

/** Host and path of a discussion, whose replies are part of its text. */
export const THREAD_ADDRESSES: readonly Phrase[] = [
  { pattern: /^[^/]*(forum|bbs|discuss|community|tieba)/i, example: 'forum.example.com/1234' },
  { pattern: /\/(forums?|bbs|threads?|discussions?|showthread|viewtopic)\b/i, example: 'example.com/threads/a.12/' },
  { pattern: /\/(topics?|questions?|issues)\/\d/i, example: 'example.com/questions/1234/how' },
  { pattern: /\/t\/([^/]+\/)?\d/, example: 'example.com/t/first-steps/1234' },
]
