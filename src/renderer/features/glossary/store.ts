import { defineStore } from 'pinia'
import { ref } from 'vue'

export const useGlossary = defineStore('glossary', () => ({ isOpen: ref(false) }))

export const glossaryWords = {
  glossary: { en: 'Glossary', zh: '术语表' },
  terms: { en: 'Terms', zh: '术语' },
  symbols: { en: 'Symbols', zh: '符号' },
  advice: {
    en: 'Point at or tap a symbol in any formula to see its meaning.',
    zh: '指向或轻点公式中的符号，即可查看其含义。',
  },
}
