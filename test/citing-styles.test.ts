import { describe, expect, test } from 'vitest'
import { readCitations } from '../src/extract/markdown/read.ts'
import { UsageError } from '../src/types/errors.ts'

const U = 'https://riverdaily.example/herons'
const V = 'https://trust.example/ban'
const TITLE = 'Heron numbers double'

function citationsOf(markdown) {
  return readCitations(markdown).citations
}

describe('a link in the sentence', () => {
  test.each([
    [`Nests doubled ([${TITLE}](${U})).`, { linkText: TITLE }],
    [`Nests doubled ([](${U})).`, {}],
    [`Nests doubled [\\[3\\]](${U}).`, { at: { marker: '3' } }],
    [`Nests doubled[[1]](${U}).`, { at: { marker: '1' } }],
    [`Nests doubled<sup>[1](${U})</sup>.`, { at: { marker: '1' } }],
    [`Nests doubled (<a href="${U}">${TITLE}</a>).`, { linkText: TITLE }],
    [`Nests doubled. [riverdaily](${U}) Fishing stopped.`, { linkText: 'riverdaily' }],
    [`It rained. Nests doubled.[riverdaily+3](${U})`, {}],
    [`Nests doubled [River Trust, 2025](${U}).`, { linkText: 'River Trust, 2025' }],
    [`Nests doubled [${TITLE} along the river](${U}).`, {}],
    [`Nests doubled![1](${U})`, { claim: 'Nests doubled!' }],
    [`Nests doubled\\![Daily](<${U}>)`, { claim: 'Nests doubled!' }],
    [`Nests doubled. — [Daily, Feb 26, 2025](${U})`, {}],
    [`Nests doubled (in May; [Okafor, 2018](${U})).`, { claim: 'Nests doubled (in May).' }],
    [`Nests doubled\n[\\[3\\]](${U}).`, {}],
    [`Herons\nNests doubled.\n[riverdaily](${U})`, {}],
    [`Wardens counted\n9,000 nests (${U}).`, { claim: 'Wardens counted 9,000 nests.' }],
    [`Nests doubled (${U})  \ncd nests`, { claim: 'Nests doubled' }],
    [`Nests doubled (source: ${U}).`, {}],
    [`Nests doubled.\n**Source:** ${U}`, {}],
    [`- **Nests** doubled [the\nDaily](${U} "Heron numbers").`, { claim: 'Nests doubled the Daily.' }],
    [`According to [Reuters](${U}), sales rose 5%.`, { claim: 'According to Reuters, sales rose 5%.' }],
    [`It rained. [Reuters](${U}) counted \`412\` nests.`, { claim: 'Reuters counted 412 nests.' }],
    [`Wardens counted [9,000 nests](${U}).`, { claim: 'Wardens counted 9,000 nests.' }],
    [`鸟巢翻了一番 [(江河日报)](${U}) 。禁渔至八月。`, { claim: '鸟巢翻了一番。' }],
    [`鸟巢翻了一番[王岚等论文](${U} "${TITLE}")。`, { claim: '鸟巢翻了一番。', excerpt: TITLE }],
    [`下雨了。[新华社](${U})报道，鸟巢翻了一番。`, { claim: '新华社报道，鸟巢翻了一番。' }],
    [
      `| Fact | Year | Source |\n|-|-|-|\n| 412 nests. A record | 2025 | [A | B](${U}) |`,
      { claim: '412 nests. A record | 2025' },
    ],
    [
      `They said “nests have more than doubled” (${U}).`,
      { claim: expect.any(String), excerpt: 'nests have more than doubled' },
    ],
  ])('%s', (markdown, expected) => {
    expect(citationsOf(markdown)).toMatchObject([{ url: U, claim: 'Nests doubled.', ...expected }])
  })

  test('a text fragment is an excerpt, without its prefix and suffix', () => {
    const [citation] = citationsOf(`Nests doubled [1](${U}#:~:text=May-,Wardens%20counted,last%20year,-and).`)
    expect(citation.excerpt).toBe('Wardens counted … last year')
    expect(citation.quote).toBeUndefined()
  })

  test.each([U, `- [${TITLE}](${U})`, `For more details, see ${U}.`, `详见${U}。`, `Sources: [Daily](${U})`])(
    '%s makes no claim',
    (markdown) => {
      expect(citationsOf(markdown).map(({ claim, claimAt }) => [claim, claimAt])).toEqual([[undefined, undefined]])
    },
  )

  test('mentions in one sentence share its place, also across a wrapped line', () => {
    const first = 'Nests along the northern bank doubled between the last two River'
    const markdown = `# Herons\n\nIt rained.\n${first}\nTrust counts ([A, 2025](${U}); [B, 2024](${V})). So.`
    const [one, two] = citationsOf(markdown)
    expect(one.claim).toBe(`${first} Trust counts.`)
    expect(one.claimAt).toEqual({ start: markdown.indexOf(first), end: markdown.indexOf(' So.'), line: 4 })
    expect(two.claimAt).toEqual(one.claimAt)
    expect([markdown.slice(two.at.start, two.at.end), two.at.line]).toEqual([`[B, 2024](${V})`, 5])
  })
})

describe('a marker in the sentence, the link in a list', () => {
  const ACCESSED = `${TITLE}, accessed May 2, 2026, [${U}](${U})`

  test.each([
    [`Nests doubled.[^2]\n\n[^2]: ${TITLE}，${U}`],
    [`Nests doubled.[^2^]\n[^2^]: ${TITLE}: ${U}`],
    [`Nests doubled[2].\n\n[2]: ${U} "${TITLE}"`],
    [`Nests doubled. [2]\n\n[2] ${U} - ${TITLE}`],
    [`Nests doubled \\[2\\].\n\n\\[2\\] ${TITLE} ${U}`],
    [`Nests doubled【2】.\n【2】${TITLE} ${U}`],
    [`Nests doubled[2].\n\n[2] ${TITLE}\n${U}`],
    [`Nests doubled.[cite:2]\n\n## 7. References\n\n2. ${TITLE}\n   - URL: ${U}`],
    [`Nests doubled.<sup>2</sup>\n\n**Sources:**\n\n2\\. ${TITLE} <${U}>`],
    [`Nests doubled.²\n\n参考文献\n2、${TITLE} \`${U}\``],
    [`Nests doubled[[2]](#ref-2).\n\n### What I read\n\n2. ${TITLE} ${U}`],
    [`Nests doubled.2 Fishing stopped.\n\n#### **Works cited**\n\n2. ${ACCESSED}`],
    [`Nests doubled 2.\n\n2. ${TITLE}, 访问时间为 五月 2, 2026， [${U}](${U})`],
    [`Nests doubled2.\n\n#### Works cited\n\n> 2. ${TITLE}, [${U}](${U})`],
  ])('%s', (markdown) => {
    const { citations, withoutLinks, withoutEntries } = readCitations(markdown)
    expect(citations).toMatchObject([
      { url: U, title: TITLE, claim: 'Nests doubled.', at: { line: 1, marker: '2' }, entry: { marker: '2' } },
    ])
    expect(markdown.slice(citations[0].entry.start, citations[0].entry.end)).toContain(U)
    expect([...withoutLinks, ...withoutEntries]).toEqual([])
  })

  test.each([
    `Nests doubled [1][2].\n\n[1]: ${U}\n[2]: ${V}`,
    `Nests doubled.[^1][^2]\n\n[^1]: [苍鹭数量翻番](${U})\n[^2]: ${V}`,
    `Nests doubled[1-2].\n[1](${U})\n[2](${V})`,
    `Nests doubled [1, 2]. Citations: [1] ${U} [2] ${V}`,
    `Nests doubled [1][2].\n\nSources\n1. ${U}\n1. ${V}`,
    `Nests doubled [1][2].\n\n## Sources\n| # | Link |\n|-|-|\n| 1 | ${U} |\n| 2 | ${V} |`,
    `Nests doubled ([Daily][1], [Trust][2]).\n\n[1]: ${U}\n[2]:\n  ${V}`,
    `| Fact | Source |\n|-|-|\n| Nests doubled. | 1, 2 |\n\nWorks cited\n${ACCESSED}\nBan, accessed May 2, 2026, ${V}`,
  ])('each marker has its own entry: %s', (markdown) => {
    expect(citationsOf(markdown).map(({ url, at, claim }) => [url, at.marker, claim])).toEqual([
      [U, '1', 'Nests doubled.'],
      [V, '2', 'Nests doubled.'],
    ])
  })

  test('bare digits cite at the end of a cell, and after the word for a source', () => {
    const markdown = `| Kernel | 4.9.170 1 |\n\n鸟巢翻了一番(参考来源: 1)。\n\n1. ${ACCESSED}`
    expect(citationsOf(markdown).map(({ claim }) => claim)).toEqual(['Kernel | 4.9.170', '鸟巢翻了一番。'])
  })

  test('each section may number its sources from 1', () => {
    const section = (claim, url) => `## Part\n\n${claim}\n\n### Sources\n[1] ${url}\n`
    const markdown = `${section('Nests doubled [1][2].', U)}${section('Fishing stopped [1].', V)}[2] ${V}/2`
    const { citations, withoutEntries } = readCitations(markdown)
    expect(citations).toMatchObject([
      { url: U, claim: 'Nests doubled.', besideUnlinked: true },
      { url: V, claim: 'Fishing stopped.' },
      { url: `${V}/2`, uncited: true, at: { marker: '2' } },
    ])
    expect(withoutEntries).toMatchObject([{ text: '[2]', at: { line: 3, marker: '2' } }])
  })

  test('a list of sources ends where the prose goes on', () => {
    const markdown = `- **Sources:**\n  - ${U}\n- Fishing stopped ([Trust, 2025](${V})).\n- Herons left`
    const { citations, withoutLinks } = readCitations(markdown)
    expect(citations.map(({ claim }) => claim)).toEqual([undefined, 'Fishing stopped.'])
    expect(withoutLinks).toEqual([])
  })

  test('markers in a hidden span cite nothing', () => {
    const markdown = `Nests doubled.[^1_1]\n<span style="display:none">[^1_2]</span>\n\n[^1_1]: ${U}\n\n[^1_2]: ${V}`
    expect(citationsOf(markdown).map(({ uncited }) => uncited)).toEqual([undefined, true])
  })

  test.each(['', '```'])("a note's URL backs its claim, with its excerpt (fence: %s)", (fence) => {
    const note = `Claim: Nests doubled. [^4^]\nSource: Daily\nURL: ${U}\nExcerpt: "Wardens counted 412"`
    expect(readCitations(`# Notes\n\n${fence}\n${note}\n${fence}\n`)).toMatchObject({
      citations: [{ url: U, claim: 'Nests doubled.', excerpt: 'Wardens counted 412', at: { line: 6, marker: '4' } }],
      withoutEntries: [],
    })
  })

  test.each([
    '## 2.1 Counts\n\nSee section 2.1 and Fig.1 for version 3.2 of it.',
    'It rose by 1.2 percent, to 2. On May 1, python2 fell to 0.1',
    '增长了 1.2 倍，排名第 2，见图 1。',
    'Read `items[1]` or x[1], then sys.argv[2] and my_list[1], in the range [0, 1].',
    'It covers 3 km² or 3 m<sup>2</sup>, as of [2024].',
    '| Year | Nests |\n|-|-|\n| 2025 | 2 |',
  ])('no marker in: %s', (prose) => {
    const { citations, withoutEntries } = readCitations(`${prose}\n\nWorks cited\n\n1. ${ACCESSED}\n2. ${ACCESSED}`)
    expect(citations.map(({ entry, claim }) => entry ?? claim)).toEqual([undefined, undefined])
    expect(withoutEntries).toEqual([])
  })
})

describe('what an entry calls its page', () => {
  const namingOf = (entry) => {
    const [{ title, linkText, claim }] = citationsOf(`## References\n\n- ${entry}`)
    return { title, linkText, claim }
  }

  test.each([
    `${TITLE} (2025): ${U}`,
    `Okafor, N. (2025). ${TITLE}. *River Daily*. Retrieved from ${U}`,
    `王岚. ${TITLE}[EB/OL]. ${U}.`,
    `World Health Organization. ${TITLE}. Geneva; 2024. Available from: ${U}`,
    `River Daily: ${TITLE}, May 2, 2025. ${U}`,
    `**${TITLE}** (River Daily) — counts by the wardens — ${U}（访问 2026-07-28）`,
    `Okafor, N. (2025). ${TITLE}. doi:10.1234/abc.`,
  ])('has a title: %s', (entry) => {
    expect(namingOf(entry)).toEqual({ title: TITLE })
  })

  test('a title may hold dots and quotation marks, and a named tooltip only confirms', () => {
    const definitions = `[1]: ${U} "Why "herons", then?"\n[docs]: ${U} 'Go there now'\n[2] 王岚. 计数 v3.x 发布[J]. ${U}`
    expect(citationsOf(definitions).map(({ title, excerpt }) => ({ title, excerpt }))).toEqual([
      { title: 'Why "herons", then?' },
      { excerpt: 'Go there now' },
      { title: '计数 v3.x 发布' },
    ])
  })

  test.each([
    [`Reuters: ${U}`, 'Reuters'],
    [`国家林业和草原局 ${U}`, '国家林业和草原局'],
    [`Okafor et al. 2025 JINST ${U}`, 'Okafor et al. 2025 JINST'],
    [`[${TITLE}](${U}): why the count went up`, TITLE],
    [`Daily article on the heron count: ${U}`, undefined],
    [`普查（2025）：给出了今年鸟巢数量和统计方法。${U}`, undefined],
  ])('has no title: %s', (entry, linkText) => {
    expect(namingOf(entry)).toEqual({ linkText })
  })
})

describe('citations with no URL', () => {
  test.each([
    ['Nests doubled.\ue200cite\ue202turn3search1\ue201', ['cite turn3search1'], []],
    ['Nests doubled【3†L10-L14】. Fishing stopped【8†】.', ['【3†L10-L14】', '【8†】'], []],
    ['Nests doubled.[cite:4] 鸟巢翻了一番[citation:3]。', ['[cite:4]', '[citation:3]'], []],
    ['Nests doubled[1]. 禁渔至八月 \\[3, 4\\]。', [], ['[1]', '[3]', '[4]']],
    ['Key Citations\nHeron Numbers Double Article', ['Heron Numbers Double Article'], []],
    ['Nests doubled[1].\n\n[1] Okafor, N. (2025). Herons.', ['Okafor, N. (2025). Herons.'], []],
  ])('%s', (markdown, withoutLinks, withoutEntries) => {
    const read = readCitations(markdown)
    expect(read.citations).toEqual([])
    expect(read.withoutLinks.map(({ text }) => text)).toEqual(withoutLinks)
    expect(read.withoutEntries.map(({ text }) => text)).toEqual(withoutEntries)
  })

  test('DOIs and arXiv ids become links, unless a link to the work stands beside them', () => {
    const markdown = 'See doi:10.1234/a(b)c. Also (arXiv:2501.00001v2), and 10.5555/x https://doi.org/10.5555/x'
    expect(citationsOf(markdown).map(({ url }) => url)).toEqual([
      'https://doi.org/10.1234/a(b)c',
      'https://arxiv.org/abs/2501.00001v2',
      'https://doi.org/10.5555/x',
    ])
  })
})

describe('as it was saved', () => {
  const REPORT = `# Herons\n\n\`\`\`sh\ncurl ${V}\n\`\`\`\n\nNests doubled[1].\n\n## Sources\n\n1. ${TITLE} ${U}\n`

  test.each([
    ['a byte order mark and CRLF', `\ufeff${REPORT.replaceAll('\n', '\r\n')}`, 0],
    ['CR', REPORT.replaceAll('\n', '\r'), 0],
    ['a tilde fence', `~~~\n${REPORT}~~~\n`, 1],
    ['a long fence', `\n\`\`\`\`md\r\n${REPORT}\`\`\`\``, 2],
    ['a fence like its own', `\`\`\`markdown\n${REPORT}\`\`\``, 1],
  ])('with %s', (_, saved, linesAdded) => {
    const [citation, ...others] = citationsOf(saved)
    const written = ({ start, end }) => saved.slice(start, end)
    expect(others).toEqual([])
    expect([citation.at, citation.claimAt, citation.entry].map(written)).toEqual(['[1]', 'Nests doubled[1].', U])
    expect([citation.at.line, citation.entry.line]).toEqual([7 + linesAdded, 11 + linesAdded])
    expect(citation.title).toBe(TITLE)
  })

  test.each([
    ['lines, list items and quote marks', '- a\n'.repeat(250_001)],

    ['links, markers and code spans', '`a` '.repeat(250_001)],
  ])('too many %s are refused', (things, markdown) => {
    const refusal = { constructor: UsageError, message: expect.stringContaining(things) }
    expect(() => readCitations(markdown)).toThrow(expect.objectContaining(refusal))
  })

  test('a text that is parsed in parts loses no link, and keeps its code', () => {
    const section = (n) => `1. Up ${U}${n}\n   > and\n\n   \`\`\`\n   ${V}\n   \`\`\`\n- a\n\n`
    const numbers = Array.from({ length: 700 }, (_, index) => index)
    const found = citationsOf(numbers.map(section).join(''))
    expect(found.map(({ url, at }) => [url, at.line])).toEqual(numbers.map((n) => [U + n, 8 * n + 1]))
  })

  test.each(['\n', '\r\n'])('one space at the end of a line is no hard break (%j)', (lineEnd) => {
    expect(citationsOf(`Nests ${lineEnd}doubled (${U}).`)[0].claim).toBe('Nests doubled.')
  })

  test('a claim is never endless', () => {
    const [{ claim }] = citationsOf(`${'nests and '.repeat(1000)}herons (${U})`)
    expect(claim.length).toBeLessThan(2000)
    expect(claim).toMatch(/herons$/)
  })
})
