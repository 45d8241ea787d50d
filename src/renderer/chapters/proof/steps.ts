import { clamp } from '@shared/base/numbers'
import { set, together } from '@shared/document/scene'
import { spectrumTable } from '../../figure/charts/spectrum'
import { buttons, tween } from '../../figure/controls'
import { type Box, centre, grid } from '../../figure/geometry'
import { circle, type Marks, math, rect, text } from '../../figure/marks'
import { foldable, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { rhoControl, samplingControls } from '../common/controls'
import { mapFacts, originFact, rhoFact } from '../common/facts'
import {
  componentChoice,
  dimensionSwitch,
  exampleButtons,
  keyOfMap,
  mapMenu,
  mapSettings,
  parameterFilms,
  type SetMap,
  untwisting,
} from '../common/map-controls'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { ellipsoid } from './ellipsoid'
import { canImpose, stepFinding } from './finding'
import { expansion, inequality, linearity, mehler, totalLoss } from './pictures'
import { type Context, proofSteps, type Settings } from './settings'
import { statements } from './statements'

const pictures = [expansion, mehler, inequality, totalLoss, linearity, ellipsoid]
const measuring = [mehler, inequality, totalLoss]

/** The constraint is imposed on one map, so it ends with that map. */
const showMap =
  ({ change }: Context): SetMap =>
  (map) =>
    together(set({ map }), change({ whitened: 0 }))

const whitening = ({ settings, change }: Context) => ({
  label:
    settings.whitened > 0.5
      ? { en: 'Lift the constraint', zh: '撤去约束' }
      : { en: 'Impose Cov h = I', zh: '施加 Cov h = I' },
  ...tween(2.5, settings.whitened, settings.whitened > 0.5 ? 0 : 1, (whitened) => change({ whitened })),
})

export const stepIds = statements.map((_, i) => `step-${i + 1}`)

const CARD = { width: 528, height: 124, gap: 12 }

/** The six steps as cards. A step that is still to come has its name, but not yet its formula. */
function outline({ settings, change }: Context, box: Box): Marks {
  const across = box.width > 2 * CARD.width ? 2 : 1
  return grid(box, across, statements.length / across, CARD.gap).map((card, i) => {
    const { name, tex } = statements[i]
    const [current, reached] = [i + 1 === settings.proofStep, i < settings.proofStep]
    const ink = reached ? 'ink' : 'muted'
    const y = centre(card)[1] - (reached ? 28 : 0)
    return [
      rect(card, current ? { fill: 'accentSoft', stroke: 'accent', width: 2.5 } : { fill: 'panel' }, 14),
      circle([card.x + 38, y], 18, current ? { fill: 'accent' } : { stroke: 'outline' }),
      text(String(i + 1), [card.x + 38, y], { align: 'centre', bold: true, ink: current ? 'ground' : ink }),
      text(name, [card.x + 70, y], { size: sizes.heading, bold: true, ink, width: card.width - 86 }),
      reached && math(tex, [card.x + 22, y + 55], { size: 29, ink, width: card.width - 44 }),
      {
        type: 'grip',
        id: stepIds[i],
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
    const { scene, settings, change } = context
    const study = studyMap(context)
    const current = settings.proofStep - 1
    const index = Math.min(settings.component, study.map.dimension) - 1
    const heightOf = (cards: number) => cards * (CARD.height + CARD.gap) - CARD.gap
    const cards: Panel = {
      id: 'steps',
      name: { en: 'The steps', zh: '各个步骤' },
      shape: {
        least: [
          { width: CARD.width, height: heightOf(6) },
          { width: 2 * CARD.width + CARD.gap, height: heightOf(3) },
        ],
        maxHeight: 906,
      },
      draw: (box) => outline(context, box),
    }
    const picture: Panel = {
      id: 'picture',
      name: { en: 'The step’s picture', zh: '该步骤的图' },
      shape: foldable(620, 620, 720, { maxHeightPerWidth: 1.5 }),
      draw(box) {
        const { spectrum, assessment } = study
        return spectrum && assessment && pictures[current](context, box, { study, spectrum, assessment, index })
      },
      tables: () => [spectrumTable(study.spectrum?.components, scene.rho)],
      ...study.sampling,
      samples: () => (measuring.includes(pictures[current]) ? study.measured?.samples : undefined),
    }
    const last = settings.proofStep === proofSteps.max
    return {
      finding: () => stepFinding(settings.proofStep, scene.rho, study.assessment),
      panels: rowOf([cards, picture], [0.36, 0.64], 44),
      steps: {
        list: statements.map(({ name }, i) => ({ id: stepIds[i], name })),
        current,
        goTo: (place) => change({ proofStep: place + 1 }),
      },
      facts: [rhoFact(scene), ...mapFacts(scene), originFact(scene)],
      explanation: statements[current].explanation,
      films: [
        last && context.shows('picture') && canImpose(study.assessment) ? whitening(context) : undefined,
        untwisting(scene, 5, showMap(context)),
        ...parameterFilms(scene, showMap(context)),
      ].filter((film) => !!film),
    }
  },

  controls(context) {
    const { scene, settings, change } = context
    const choose = showMap(context)
    const [first, ...others] = mapSettings(scene, choose)
    const move = (by: number) =>
      change(({ proofStep }) => ({ proofStep: clamp(proofStep + by, proofSteps.min, proofSteps.max) }))
    const last = settings.proofStep === proofSteps.max
    const whiten = whitening(context)
    const imposable = last && canImpose(studyMap(context).assessment)
    return {
      key: imposable ? 'whiten' : keyOfMap(scene),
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
        mapMenu(scene, choose),
        first,
        buttons(
          ...(imposable ? [{ id: 'whiten', label: whiten.label, key: 'KeyA', action: whiten }] : []),
          ...exampleButtons(scene, choose),
        ),
      ],
      more: [
        rhoControl(scene),
        others,
        componentChoice(context),
        dimensionSwitch(scene, choose),
        samplingControls(scene),
      ],
    }
  },
}
