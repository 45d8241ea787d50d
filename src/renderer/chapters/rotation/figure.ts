import { lazy } from '@shared/base/memoize'
import type { Phrase } from '@shared/base/phrase'
import { isTie } from '@shared/maps/assessment'
import { pooledSpectrum } from '@shared/math/spectrum'
import type { Figure } from '../../figure/chapter'
import { askDecay, DECAY_WIDTH, decayChart, decayTable, mapShareTable } from '../../figure/charts/decay'
import { heading } from '../../figure/charts/plot'
import { inset } from '../../figure/geometry'
import { columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { mapFacts, originFact, pointsFact, rhoFact, seedFact, stepFact } from '../common/facts'
import { asStrip, constraintPanel, LOSS_HEIGHT, lossPanel } from '../common/loss-panel'
import { parameterFilms, untwisting } from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import { cloudPanels } from './clouds'
import { findingOf } from './finding'
import { mapPanel } from './map-panel'
import type { Context } from './settings'
import { alignBack, fullTurn, showMap } from './turning'
import { explanations, words } from './words'

const DECAY_LAW = " $\\mathbb E[\\mathrm{he}_d(z)\\,\\mathrm{he}_d(z')]=\\rho^d$"

function explanationOf({ scene, settings }: Context): Phrase {
  const { theorem, turning, quiz } = explanations
  if (settings.quiz) return quiz
  return scene.map.kind === 'rotation' ? { en: theorem.en + turning.en, zh: theorem.zh + turning.zh } : theorem
}

function filmsOf(context: Context): Figure['films'] {
  const { scene, settings } = context
  if (settings.quiz) return []
  const align = alignBack(context)
  return [
    ...parameterFilms(scene, showMap(context)),
    scene.map.kind === 'rotation'
      ? { label: words.turning, ...fullTurn(context, scene.map) }
      : untwisting(scene, 5, showMap(context)),
    { label: align.label, ...align.action, seconds: 3 },
  ].filter((film) => !!film)
}

function decayPanel(context: Context, study: MapStudy): Panel {
  const decay = lazy(() => askDecay(context))
  // The map's share of each bar would give a quiz away.
  const map = lazy(() =>
    context.settings.quiz ? undefined : { weights: study.spectrum && pooledSpectrum(study.spectrum).weights },
  )
  return {
    id: 'decay',
    name: { en: 'Hermite decay', zh: 'Hermite 衰减' },
    shape: foldable(DECAY_WIDTH + 40, LOSS_HEIGHT, 428, { maxHeightPerWidth: 0.8 }),
    draw(box) {
      const lines = box.width < DECAY_WIDTH ? 2 : 1
      const { en, zh } = isTie(context.scene.rho) ? words.noDecay : words.decay
      const title = { en: en + DECAY_LAW, zh: zh + DECAY_LAW }
      return [
        heading(title, box, lines),
        decayChart(inset(box, { top: 4 + 36 * lines }), context.scene.rho, decay(), map()),
      ]
    },
    tables: () => [decayTable(decay()), mapShareTable(context.scene.rho, map())],
    samples: () => decay()?.samples,
  }
}

/** The triangle and the fitted Q would give a quiz away, so they wait until it is over. */
function withoutClues(context: Context): Context {
  const { scene, settings } = context
  // In a comparison, A and B are the names of the sides.
  const quizName = scene.pinned ? null : settings.quizName
  return settings.quiz ? { ...context, settings: { ...settings, showTriangle: false, aligned: 0, quizName } } : context
}

export function figure(given: Context): Figure {
  const context = withoutClues(given)
  const { scene, settings } = context
  const study = studyMap(context)
  const [z, h] = cloudPanels(context, study)
  const loss = (settings.quiz ? constraintPanel : lossPanel)(study)
  return {
    finding: () => findingOf(context, study),
    panels: columnOf(
      [
        rowOf([z, mapPanel(context, study), h], [1, 'fit', 1], 0),
        rowOf([decayPanel(context, study), context.shows('decay') ? loss : asStrip(loss)], [1.75, 1], 44),
      ],
      [1, 'fit'],
      14,
    ),
    facts: [
      rhoFact(scene),
      ...(scene.map.kind === 'formula' && !settings.quiz && !context.shows('map') ? mapFacts(scene) : []),
      pointsFact(scene.points),
      seedFact(scene),
      stepFact(scene),
      !settings.quiz && originFact(scene),
    ],
    explanation: explanationOf(context),
    clock: { stepsPerSecond: 0.7 },
    films: filmsOf(context),
  }
}
