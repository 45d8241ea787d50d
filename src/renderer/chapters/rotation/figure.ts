import { lazy } from '@shared/base/memoize'
import type { Phrase } from '@shared/base/phrase'
import { mapFamily } from '@shared/document/map-spec'
import { determinant } from '@shared/math/matrix'
import type { Figure } from '../../figure/chapter'
import { askDecay, DECAY_WIDTH, decayChart, decayTable } from '../../figure/charts/decay'
import { heading } from '../../figure/charts/plot'
import { inset } from '../../figure/geometry'
import { columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { originFact, pointsFact, rhoFact, seedFact, stepFact, tieAt } from '../common/facts'
import { asStrip, constraintPanel, LOSS_HEIGHT, lossPanel } from '../common/loss-panel'
import { untwisting } from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import { cloudPanels } from './clouds'
import { mapPanel } from './map-panel'
import type { Context } from './settings'
import { alignBack, fullTurn, showMap } from './turning'
import { titles, words } from './words'

const DECAY_LAW = " $\\mathbb E[\\mathrm{he}_d(z)\\,\\mathrm{he}_d(z')]=\\rho^d$"

const isGaussian = ({ measured }: MapStudy) => !measured || Object.values(measured.lamps).every((lamp) => lamp.pass)

function titleOf({ scene, settings }: Context, study: MapStudy): Phrase {
  const { assessment, map } = study
  const standing =
    assessment && (assessment.orthogonal ? 'optimal' : assessment.whitened ? 'nonlinear' : 'inadmissible')
  if (settings.quiz) return isGaussian(study) ? titles.quiz : titles.pending
  if (!standing) return scene.map.kind === 'rotation' ? titles.optimal : titles.pending
  if (settings.aligned === 1) return standing === 'optimal' ? titles.aligned : titles.notAligned
  if (standing === 'inadmissible') return titles.inadmissible
  const tie = tieAt(scene.rho)
  if (tie) return tie
  if (standing === 'nonlinear') return mapFamily(scene.map) ? titles.scrambled : titles.nonlinear
  if (map.origin === 'trained') return titles.learned
  return map.matrix && determinant(map.matrix) < 0 ? titles.mirror : titles.optimal
}

function decayPanel(context: Context): Panel {
  const decay = lazy(() => askDecay(context))
  return {
    id: 'decay',
    name: { en: 'Hermite decay', zh: 'Hermite 衰减' },
    shape: foldable(DECAY_WIDTH + 40, LOSS_HEIGHT, 400, { maxHeightPerWidth: 0.8 }),
    draw(box) {
      const lines = box.width < DECAY_WIDTH ? 2 : 1
      const title = { en: words.decay.en + DECAY_LAW, zh: words.decay.zh + DECAY_LAW }
      return [heading(title, box, lines), decayChart(inset(box, { top: 4 + 36 * lines }), context.scene.rho, decay())]
    },
    tables: () => [decayTable(decay())],
    samples: () => decay()?.samples,
  }
}

export function figure(context: Context): Figure {
  const { scene, settings } = context
  const study = studyMap(context)
  const [z, h] = cloudPanels(context, study)
  const loss = (settings.quiz ? constraintPanel : lossPanel)(study)
  const align = alignBack(context)
  return {
    headline: () => titleOf(context, study),
    panels: columnOf(
      [
        rowOf([z, mapPanel(context, study), h], [1, 'fit', 1], 0),
        rowOf([decayPanel(context), context.shows('decay') ? loss : asStrip(loss)], [1.75, 1], 44),
      ],
      [1, 'fit'],
      14,
    ),
    facts: [rhoFact(scene), pointsFact(scene.points), seedFact(scene), stepFact(scene), originFact(scene)],
    explanation: words.explanation,
    clock: { stepsPerSecond: 0.7 },
    films: [
      scene.map.kind === 'rotation'
        ? { label: words.turning, ...fullTurn(context, scene.map) }
        : untwisting(scene, 5, showMap(context)),
      { label: align.label, ...align.action, seconds: 3 },
    ].filter((film) => !!film),
  }
}
