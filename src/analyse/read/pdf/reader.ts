import { runInTurns } from '../../../async/steps.ts'
import type { Answered } from '../../../types/fetched.ts'
import type { Block } from '../../../types/page.ts'
import type { Reason } from '../../../types/reason.ts'
import { assemblePage } from '../assemble.ts'
import type { PdfEnding } from './protocol.ts'
import { type OnPage, type PdfFile, readInThread } from './threads.ts'

type Ending = PdfEnding | 'timeout' | 'failed'

/** Why a file gave no text. */
const REASONS: Readonly<Record<Ending, Reason>> = {
  'whole': { code: 'pdf-scanned' },
  'cut': { code: 'pdf-scanned' },
  'partly-scanned': { code: 'pdf-scanned' },
  'scanned': { code: 'pdf-scanned' },
  'unmapped': { code: 'not-decoded' },
  'locked': { code: 'pdf-locked' },
  'broken': { code: 'pdf-broken' },
  'skimmed': { code: 'pdf-timeout' },
  'timeout': { code: 'pdf-timeout' },
  'failed': { code: 'unreadable' },
}

/** Reads a whole PDF, or as many pages as there is time for before the signal fires. Never rejects. */
export async function readPdf(
  file: PdfFile,
  signal: AbortSignal,
): Promise<Pick<Answered, 'page' | 'unread' | 'skimmed'>> {
  const blocks: Block[] = []
  let titles: readonly string[] = []
  const onPage: OnPage = (page) => {
    for (const block of page.blocks) blocks.push(block)
    titles = page.titles
  }
  const ending: Ending = await readInThread(file, onPage, signal).catch(() => (signal.aborted ? 'timeout' : 'failed'))

  const skimmed = ending === 'skimmed'
  const hasText = blocks.length > 0 && ending !== 'scanned' && ending !== 'unmapped'
  if (!hasText) return { unread: REASONS[ending], skimmed }
  const page = await runInTurns(assemblePage({ format: 'pdf', titles, blocks }, ending !== 'whole'))
  return { page: ending === 'partly-scanned' ? { ...page, flaw: 'partly-decoded' } : page, skimmed }
}
