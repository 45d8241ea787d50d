import type { Lecture } from '@shared/document/lecture'
import { corollary } from './mehler/corollary'
import { hermite } from './mehler/hermite'
import { introduction } from './mehler/introduction'
import { pairs } from './mehler/pairs'
import { lectureOf } from './common/plan'
import { assumptions } from './theorem/assumptions'
import { meaning } from './theorem/meaning'
import { proof } from './theorem/proof'
import { statement } from './theorem/statement'
import { tools } from './theorem/tools'
import { tour } from './tour'

/** The tour, and a class for each of the two topics. Each starts from nothing. The text is model-written. */
export default {
  tour: lectureOf(tour),
  mehler: lectureOf([...introduction, ...pairs, ...hermite, ...corollary]),
  theorem: lectureOf([...statement, ...tools, ...proof, ...meaning, ...assumptions]),
} satisfies Record<string, Lecture>
