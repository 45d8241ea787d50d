import { clamp } from '@shared/base/numbers'
import { measuredFrom } from '../../figure/charts/estimates'
import { spectrumTable } from '../../figure/charts/spectrum'
import { buttons, tween } from '../../figure/controls'
import { type Box, columns, rows } from '../../figure/geometry'
import { circle, type Marks, math, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { rhoControl, samplingControls } from '../common/controls'
import { mapFact, originFact, rhoFact, tieAt } from '../common/facts'
import {
  componentChoice,
  dimensionSwitch,
  exampleButtons,
  keyOfMap,
  mapMenu,
  mapSettings,
  untwisting,
} from '../common/map-controls'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { ellipsoid } from './ellipsoid'
import { expansion, inequality, linearity, mehler, totalLoss } from './pictures'
import { type Context, proofSteps, type Settings } from './settings'
import { statements } from './statements'

const pictures = [expansion, mehler, inequality, totalLoss, linearity, ellipsoid]

const whitening = ({ settings, change }: Context) => ({
  label:
    settings.whitened > 0.5
      ? { en: 'Lift the constraint', zh: '撤去约束' }
      : { en: 'Impose Cov h = I', zh: '施加 Cov h = I' },
  ...tween(2.5, settings.whitened, settings.whitened > 0.5 ? 0 : 1, (whitened) => change({ whitened })),
})

function outline({ settings, change }: Context, box: Box): Marks {
  return rows(
    box,
    statements.map(() => 1),
    12,
  ).map((card, i) => {
    const { name, tex } = statements[i]
    const [current, ink] = [i + 1 === settings.proofStep, i + 1 > settings.proofStep ? 'muted' : 'ink'] as const
    return [
      rect(card, current ? { fill: 'accentSoft', stroke: 'accent', width: 2.5 } : { fill: 'panel' }, 14),
      circle([card.x + 38, card.y + 38], 18, current ? { fill: 'accent' } : { stroke: 'outline' }),
      text(String(i + 1), [card.x + 38, card.y + 38], { align: 'centre', bold: true, ink: current ? 'ground' : ink }),
      text(name, [card.x + 70, card.y + 38], { size: sizes.heading, bold: true, ink, width: card.width - 86 }),
      math(tex, [card.x + 22, card.y + 95], { size: 29, ink, width: card.width - 60 }),
      {
        type: 'grip',
        id: `step-${i + 1}`,
        box: card,
        cursor: 'pointer',
        label: name,
        press: () => change({ proofStep: i + 1 }),
      },
    ]
  })
}

export const steps: ChapterView<Settings> = {
  label: { en: 'The six steps', zh: '六个步骤' },

  figure(context) {
    const { scene, settings, box } = context
    const study = studyMap(context)
    const { spectrum, measured } = study
    const [list, picture] = columns(box, [Math.max(530, 0.35 * box.width), 1], 44)
    const statement = statements[settings.proofStep - 1]
    const index = Math.min(settings.component, study.map.dimension) - 1
    return {
      title: (statement.checked && tieAt(scene.rho)) || statement.title,
      marks: [
        outline(context, list),
        spectrum && pictures[settings.proofStep - 1](context, picture, { ...study, spectrum, index }),
      ],
      facts: [rhoFact(scene), mapFact(scene), originFact(scene), measured && measuredFrom(measured.samples)],
      explanation: statement.explanation,
      tables: [spectrumTable(spectrum?.components, scene.rho)],
      films: [settings.proofStep === proofSteps.max ? whitening(context) : undefined, untwisting(scene, 5)].filter(
        (film) => !!film,
      ),
    }
  },

  controls(context) {
    const { scene, settings, change } = context
    const [first, ...others] = mapSettings(scene)
    const move = (by: number) =>
      change(({ proofStep }) => ({ proofStep: clamp(proofStep + by, proofSteps.min, proofSteps.max) }))
    const last = settings.proofStep === proofSteps.max
    const whiten = whitening(context)
    return {
      key: last ? 'whiten' : keyOfMap(scene),
      main: [
        buttons(
          {
            id: 'previous',
            label: { en: 'Previous step', zh: '上一步' },
            key: 'KeyK',
            action: move(-1),
            disabled: settings.proofStep === 1,
          },
          {
            id: 'next',
            label: { en: 'Next step', zh: '下一步' },
            key: 'KeyJ',
            action: move(1),
            disabled: last,
            primary: true,
          },
        ),
        mapMenu(scene),
        first,
        buttons(
          ...(last ? [{ id: 'whiten', label: whiten.label, key: 'KeyA', action: whiten }] : []),
          ...exampleButtons(scene),
        ),
      ],
      more: [rhoControl(scene), others, componentChoice(context), dimensionSwitch(scene), samplingControls(scene)],
    }
  },
}
