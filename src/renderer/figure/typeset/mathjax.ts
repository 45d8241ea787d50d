import { MathJaxTexFont } from '@mathjax/mathjax-tex-font/js/svg.js'
import type { LiteDocument } from '@mathjax/src/js/adaptors/lite/Document.js'
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import type { LiteText } from '@mathjax/src/js/adaptors/lite/Text.js'
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js'
import { RegisterHTMLHandler } from '@mathjax/src/js/handlers/html.js'
import { TeX } from '@mathjax/src/js/input/tex.js'
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js'
import '@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js'
import '@mathjax/src/js/input/tex/cancel/CancelConfiguration.js'
import { ColumnParser } from '@mathjax/src/js/input/tex/ColumnParser.js'
import '@mathjax/src/js/input/tex/configmacros/ConfigMacrosConfiguration.js'
import '@mathjax/src/js/input/tex/newcommand/NewcommandConfiguration.js'
import { NewcommandTables } from '@mathjax/src/js/input/tex/newcommand/NewcommandUtil.js'
import type ParseOptions from '@mathjax/src/js/input/tex/ParseOptions.js'
import '@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js'
import { mathjax } from '@mathjax/src/js/mathjax.js'
import { SVG } from '@mathjax/src/js/output/svg.js'
import type { Formula } from './formula'
import { formulaOf, roomFor, textOf } from './mathjax-glyphs'
import { withinLimits } from './mathjax-limits'

RegisterHTMLHandler(liteAdaptor())

/** What most preambles define. A formula has one ink, so colours are ignored. */
const macros = {
  ...Object.fromEntries([...'RNZCE'].map((letter) => [letter, `\\mathbb{${letter}}`])),
  argmin: '\\operatorname*{arg\\,min}',
  argmax: '\\operatorname*{arg\\,max}',
  bm: ['\\boldsymbol{#1}', 1],
  coloneqq: '\\mathrel{:=}',
  color: ['', 1],
  textcolor: ['{#2}', 2],
}

// No package here loads another, and this font has no parts to load, so MathJax never waits or fetches.
const input = new TeX<LiteElement, LiteText, LiteDocument>({
  packages: ['base', 'ams', 'boldsymbol', 'cancel', 'configmacros', 'newcommand', 'textmacros'],
  macros,
  formatError(_: unknown, error: { message: string }) {
    throw new Error(error.message)
  },
})

/** MathJax fits some tables, and every `\tag`, to the width of a web page. Here a tag is one more column. */
function shrinkTables({ root, nodeFactory }: ParseOptions): void {
  const cell = (...children: unknown[]) => nodeFactory.create('node', 'mtd', children)
  root.walkTree((table) => {
    if (!table.isKind('mtable')) return
    table.attributes.set('width', 'auto')
    const rows = [...table.childNodes]
    const columns = Math.max(...rows.map((row) => row.childNodes.length - +row.isKind('mlabeledtr')))
    for (const row of rows.filter((each) => each.isKind('mlabeledtr'))) {
      const [tag, ...cells] = row.childNodes
      const blanks = Array.from({ length: columns - cells.length }, () => cell())
      const gap = nodeFactory.create('node', 'mspace', [], { width: '1em' })
      table.replaceChild(nodeFactory.create('node', 'mtr', [...cells, ...blanks, cell(gap, ...tag.childNodes)]), row)
    }
  })
}
// This comes before attributes are inherited, at −6.
input.postFilters.add(() => shrinkTables(input.parseOptions), -6.5)

class Output extends SVG<LiteElement, LiteText, LiteDocument> {
  override measureTextNode(node: LiteElement) {
    return { w: roomFor(textOf(node)), h: 0.85, d: 0.2 }
  }
}

const typesetter = mathjax.document('', {
  InputJax: input,
  OutputJax: new Output({
    fontCache: 'none',
    fontData: MathJaxTexFont,
    linebreaks: { inline: false },
    displayAlign: 'left',
  }),
})

/** A formula must look the same whichever were set before it. */
function forgetDefinitions(): void {
  const { parseOptions } = input
  for (const name of [NewcommandTables.NEW_COMMAND, NewcommandTables.NEW_DELIMITER, NewcommandTables.NEW_ENVIRONMENT])
    (parseOptions.handlers.retrieve(name) as unknown as { map: Map<string, unknown> }).map.clear()
  parseOptions.columnParser = new ColumnParser()
  input.reset()
}

export function typesetWithMathJax(tex: string, display = false): Formula {
  try {
    return withinLimits(tex, () =>
      formulaOf((typesetter.convert(tex, { display }) as LiteElement).children[0] as LiteElement),
    )
  } catch (error) {
    const message = error instanceof RangeError ? 'The formula is nested too deeply' : (error as Error).message
    throw new Error(`TeX: ${message}`, { cause: error })
  } finally {
    forgetDefinitions()
  }
}
