import type { Phrase } from '@shared/base/phrase'
import { mapFamily } from '@shared/document/map-spec'
import { determinant } from '@shared/math/matrix'
import type { Figure } from '../../figure/chapter'
import { askDecay, decayChart, decayTable } from '../../figure/charts/decay'
import { measuredFrom } from '../../figure/charts/estimates'
import { heading } from '../../figure/charts/plot'
import { columns, inset, rows } from '../../figure/geometry'
import { originFact, pointsFact, rhoFact, seedFact, stepFact, tieAt } from '../common/facts'
import { constraintPanel, lossPanel, lossTable } from '../common/loss-panel'
import { untwisting } from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import { twoClouds } from './clouds'
import type { Context } from './settings'
import { alignBack, fullTurn, showMap } from './turning'
import { titles, words } from './words'

const DECAY_LAW = " $\\mathbb E[\\mathrm{he}_d(z)\\,\\mathrm{he}_d(z')]=\\rho^d$"

const isGaussian = ({ measured }: MapStudy) => !measured || Object.values(measured.lamps).every((lamp) => lamp.pass)

function titleOf({ scene, settings }: Context, study: MapStudy): Phrase {
  const { standing, map } = study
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

export function figure(context: Context): Figure {
  const { scene, box } = context
  const [above, below] = rows(box, [1, 318], 14)
  const [decayBox, lossBox] = columns(below, [1.75, 1], 44)
  const study = studyMap(context)
  const clouds = twoClouds(context, above, study)
  const decay = askDecay(context)
  const align = alignBack(context)
  return {
    title: titleOf(context, study),
    marks: [
      clouds,
      heading({ en: words.decay.en + DECAY_LAW, zh: words.decay.zh + DECAY_LAW }, decayBox),
      decayChart(inset(decayBox, { top: 40 }), scene.rho, decay),
      context.settings.quiz ? constraintPanel(lossBox, study) : lossPanel(lossBox, study),
    ],
    facts: [
      rhoFact(scene),
      pointsFact(scene.points),
      seedFact(scene),
      stepFact(scene),
      originFact(scene),
      decay && measuredFrom(Math.min(decay.samples, study.measured?.samples ?? Infinity)),
    ],
    explanation: words.explanation,
    tables: [decayTable(decay), lossTable(study)],
    clock: { stepsPerSecond: 0.7 },
    films: [
      scene.map.kind === 'rotation'
        ? { label: words.turning, ...fullTurn(context, scene.map) }
        : untwisting(scene, 5, showMap(context)),
      { label: align.label, ...align.action, seconds: 3 },
    ].filter((film) => !!film),
  }
}
