import type { Progress } from '../common/progress'
import type { Dataset } from '../dataset'
import type { Report } from '../report'
import { analyseLatents } from './with-latents'
import { analyseEmbeddings } from './without-latents'

export const analyse = (dataset: Dataset, report: Progress = () => {}): Report =>
  dataset.z ? analyseLatents(dataset, dataset.z, report) : analyseEmbeddings(dataset, report)
