/** The simplified radicals that Unicode does not equate with a character, and the character that each looks like. */
const SUPPLEMENT =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟'

/** A font has one glyph for a Chinese character and its radical, and a PDF may name the radical for both. */
export function withoutRadicals(text: string): string {
  return text.replace(/[\u2e80-\u2fdf]/g, (radical) => {
    const place = SUPPLEMENT.indexOf(radical)
    return place < 0 ? radical.normalize('NFKC') : SUPPLEMENT.charAt(place + 1)
  })
}
