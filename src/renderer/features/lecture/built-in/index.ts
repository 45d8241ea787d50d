import type { Lecture } from '@shared/document/lecture'
import { assumptions } from './assumptions'
import { decay } from './decay'
import { proof } from './proof'
import { puzzle } from './puzzle'
import { training } from './training'

export default {
  title: { en: 'Why the best encoder is a rotation', zh: '为什么最优编码器是一个旋转' },
  slides: [...puzzle, ...decay, ...proof, ...assumptions, ...training],
} satisfies Lecture
