import { lampsOf } from '../../math/lamps'
import { momentsOf, trace } from '../../math/moments'
import { bestRotation, linearFit, type Recovery } from '../../math/recovery'
import { problemIn } from '../common/limits'
import { type Progress, subProgress } from '../common/progress'
import { readRows } from '../common/row-source'
import type { Dataset } from '../dataset'
import { MAX_NOTES, type Report } from '../report'
import { drawSample } from './draw-sample'
import { notesOn } from './notes'
import { pairsOf } from './pairs'
import { isStandardGaussian, spectrumOf } from './spectrum'
import { verdictOf } from './verdict'

export function analyse(dataset: Dataset, report: Progress = () => {}): Report {
  const { inputs } = dataset
  const [z, h] = [dataset.z ?? dataset.h, dataset.h].map((source) => readRows(source))
  const next = dataset.next && { z: readRows(dataset.next.z ?? dataset.next.h), h: readRows(dataset.next.h) }
  const moments = momentsOf(z, h, subProgress(report, 0, 0.25))
  if (trace(moments.covarianceZ) === 0)
    throw problemIn(inputs[0].file, {
      en: 'z is the same in every row, so there is nothing to recover.',
      zh: '每一行的 z 都相同，没有可以恢复的内容。',
    })
  const fit = linearFit(moments)
  report(0.4)
  const found: Recovery = { ...moments, ...fit, ...(z.width === h.width ? bestRotation(moments) : {}) }
  report(0.7)
  const isStandard = isStandardGaussian(z, found)
  const spectrum = found.rankH > 0 ? spectrumOf(z, h, found, subProgress(report, 0.8, 0.95), isStandard) : null
  const isFlat = Math.min(found.rankZ, found.rankH) < z.width

  return {
    inputs,
    rows: found.rows,
    dimension: z.width,
    embeddingDimension: h.width,
    ...verdictOf(found, spectrum?.nonlinear.measured ?? 0),
    notes: [...notesOn(found, inputs), ...dataset.notes].slice(0, MAX_NOTES),
    r2: found.r2,
    r2Forward: found.r2Forward,
    orthogonalityError: found.orthogonalityError,
    singularValues: found.singularValues.map((value) => Number(value.toPrecision(7))),
    procrustesError: found.procrustesError ?? null,
    determinant: isFlat ? null : (found.determinant ?? null),
    q: z.width <= 3 ? (found.q ?? null) : null,
    lamps: lampsOf(h, found.covarianceH),
    spectrum,
    pairs: next ? pairsOf(z, h, next, moments, isStandard) : null,
    sample: drawSample({ ...dataset, z, h }, found),
  }
}
