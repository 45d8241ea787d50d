import * as v from 'valibot'
import type { Language } from '../base/phrase'

// The subcommands that need a figure or a canvas, and so run in a hidden window.

export interface PictureFlags {
  width: number
  height: number
  theme: 'light' | 'dark'
  lang: Language
}

export interface RenderFlags extends PictureFlags {
  scene: number
  transparent?: boolean
  panel?: string[]
  /** False hides the headline, and text replaces it. */
  headline?: string | false
  footer?: boolean
  svgText?: boolean
}

export type WindowCommand =
  | ({ name: 'render'; format: 'png' | 'svg' | 'pdf' } & RenderFlags)
  | ({ name: 'export'; format: 'pdf' | 'html'; notes?: boolean; students?: boolean } & PictureFlags)
  | { name: 'panels'; scene: number; lang: Language }
  | { name: 'import'; files: string[] }
  | { name: 'grade'; files: string[]; lang: Language }

const listedPanelSchema = v.object({ id: v.string(), name: v.string(), shown: v.boolean() })
export type ListedPanel = v.InferOutput<typeof listedPanelSchema>

const phraseSchema = v.object({ en: v.string(), zh: v.string() })

/** Only `panels` lists any. A warning tells of something in the file that was passed over. */
const commandResultSchema = v.object({
  panels: v.array(listedPanelSchema),
  warnings: v.optional(v.array(phraseSchema)),
})
export type CommandResult = v.InferOutput<typeof commandResultSchema>

export const commandOutcomeSchema = v.union([commandResultSchema, v.object({ problem: phraseSchema })])
