// Small made-up PDFs, written by hand so that tests need no files.
import { deflateSync } from 'node:zlib'

const FONTS = `/Font <<
  /Latin << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>
  /Chinese << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<<
    /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light
    /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >> >>`
const IMAGE =
  '<< /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8 /Length 1 >>\nstream\nx\nendstream'
/** No password opens it. */
const LOCK = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >> /ID [<01> <01>]`

/** The Chinese font is not embedded and has no map of its own, as in many notices and filings. */
export function draw(text, size, x, y) {
  const isChinese = /\p{sc=Han}/u.test(text)
  const bytes = isChinese ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, 'latin1')
  return `BT /${isChinese ? 'Chinese' : 'Latin'} ${size} Tf ${x} ${y} Td <${bytes.toString('hex')}> Tj ET`
}

/** A line is text, `{ text, size }`, or a list of cells. An empty one leaves a gap. */
function contentOf(lines) {
  let y = 780
  return lines
    .flatMap((line) => {
      const { text = line, size = 10 } = line
      y -= size * 1.3
      return [text].flat().map((cell, column) => draw(cell, size, 50 + 150 * column, y))
    })
    .join('\n')
}

/**
 * `pages` is a list of pages, each a list of lines, or a Buffer with a content stream of its own. `links` are
 * on the first page, each as its URL and its corners.
 */
export function pdf(pages, { title, image = false, locked = false, links = [] } = {}) {
  const annotations = links.map(
    ([url, ...corners]) => `<< /Subtype /Link /Rect [${corners.join(' ')}] /A << /S /URI /URI (${url}) >> >>`,
  )
  const kids = pages.map((_, index) => `${5 + 2 * index} 0 R`).join(' ')
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 595 842] /Resources << ${FONTS} >> >>`,
    title ? `<< /Title (${title}) >>` : '<< >>',
    image ? IMAGE : 'null',
    ...pages.flatMap((page, index) => {
      const stream = deflateSync(Buffer.isBuffer(page) ? page : contentOf(page)).toString('latin1')
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${6 + 2 * index} 0 R /Annots [${index === 0 ? annotations.join(' ') : ''}] >>`,
        `<< /Filter /FlateDecode /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ]
    }),
  ]
  let file = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${index + 1} 0 obj\n${object}\nendobj\n`
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 3 0 R ${locked ? LOCK : ''} >>`
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, 'latin1')
}
