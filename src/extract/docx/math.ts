// Writes a Word equation as one line of text.
import { BORDER, SETTINGS, typeset } from '../../text/typeset.ts'
import { attributeOf, childOf, elementsOf, type XmlElement, xmlOf } from './xml.ts'

const REMOVED = new Set(['w:del', 'w:moveFrom', 'm:phant'])

function signOf(element: XmlElement, name: string, usual: string): string {
  return attributeOf(childOf(element, `${element.name}Pr`, name), 'm:val') ?? usual
}

function marked(element: XmlElement | undefined): string {
  if (!element || REMOVED.has(element.name)) return ''
  const part = (name: string): string => marked(childOf(element, name))
  const parts = (separator: string): string => elementsOf(element).map(marked).filter(Boolean).join(separator)
  switch (element.name) {
    case 'm:t':
    case 'w:t':
      return element.children.map(xmlOf).join('')
    case 'm:sup':
    case 'm:deg':
      return SETTINGS.raised.join(parts(''))
    case 'm:sub':
      return SETTINGS.lowered.join(parts(''))
    case 'm:f':
      return `${BORDER}${part('m:num')}/${part('m:den')}${BORDER}`
    case 'm:rad':
      return `${part('m:deg')}√${part('m:e')}`
    case 'm:d':
      return (
        signOf(element, 'm:begChr', '(') + parts(signOf(element, 'm:sepChr', '|')) + signOf(element, 'm:endChr', ')')
      )
    case 'm:nary':
      return signOf(element, 'm:chr', '∫') + parts(' ')
    case 'm:oMathPara':
    case 'm:eqArr':
    case 'm:m':
    case 'm:mr':
    case 'm:func':
    case 'm:limLow':
    case 'm:limUpp':
      return parts(' ')
    default:
      return parts('')
  }
}

/** The text stays escaped. */
export function equationText(equation: XmlElement): string {
  return typeset(marked(equation))
}
