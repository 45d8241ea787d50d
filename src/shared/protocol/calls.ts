import * as v from 'valibot'
import type { Phrase } from '../base/phrase'
import { type ExportCallResults, exportCallSchemas } from './export-calls'
import { type LectureCallResults, lectureCallSchemas } from './lecture-calls'
import { commandOutcomeSchema, type WindowCommand } from './window-commands'

// From the renderer to the main process.

const label = v.pipe(v.string(), v.maxLength(200))

const plainItemSchema = v.union([
  v.literal('separator'),
  v.object({ role: v.picklist(['cut', 'copy', 'paste', 'selectAll', 'quit']), label }),
  v.object({
    command: label,
    label,
    accelerator: v.optional(v.pipe(v.string(), v.regex(/^[\w+=./?[\]-]{1,40}$/))),
    checked: v.optional(v.boolean()),
    enabled: v.boolean(),
  }),
])

const menuItemSchema = v.union([plainItemSchema, v.object({ label, submenu: v.array(plainItemSchema) })])

export type MenuItem = v.InferOutput<typeof menuItemSchema>

/** The argument of every call. The main process lets nothing else through. */
export const callSchemas = {
  launch: v.undefined(),
  openEngine: v.undefined(),
  setMenu: v.array(v.object({ label, items: v.array(menuItemSchema) })),
  setTheme: v.picklist(['light', 'dark']),
  /** The argument lists the extensions that the dialog offers. */
  chooseFiles: v.array(v.pipe(label, v.regex(/^\w+$/))),
  openDropped: v.undefined(),
  ...exportCallSchemas,
  ...lectureCallSchemas,
  /** For `import`: a picture that one of its files, given by its index, calls by this path. */
  readBeside: v.object({ file: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), path: v.string() }),
  finishCommand: commandOutcomeSchema,
}

export interface OpenedFile {
  name: string
  /** Empty if there is a handle. */
  bytes: Uint8Array
  /** Stands for a data file that stays in the main process. A job whose `files` list it gets its bytes. */
  handle?: string
  /** Why one of a class's answers could not be read. Its bytes are then empty. */
  problem?: Phrase
}

export interface CallResults extends ExportCallResults, LectureCallResults {
  /** What the command line asked of this window. */
  launch: { file?: OpenedFile; files?: OpenedFile[]; command?: WindowCommand }
  openEngine: undefined
  setMenu: undefined
  setTheme: undefined
  /** The list is empty if the user cancelled. */
  chooseFiles: OpenedFile[]
  /** The files that were just dropped, unless one of them is not on a disk, as when it is dragged out of a mail. */
  openDropped: OpenedFile[] | undefined
  readBeside: OpenedFile | undefined
  finishCommand: undefined
}

export type CallName = keyof typeof callSchemas
export type CallArgument<Name extends CallName> = v.InferOutput<(typeof callSchemas)[Name]>
export type CallReply<Name extends CallName> = { value: CallResults[Name] } | { problem: Phrase }

// From the main process to the renderer.

export type HostEvent =
  | { type: 'command'; id: string }
  /** The app was started again with a file, which `launch` now gives. */
  | { type: 'launched' }
  /** While presenting: whether a display is free for the presenter window. */
  | { type: 'displays'; spare: boolean }

/** What the preload script puts on `window`. */
export interface Bridge {
  call<Name extends CallName>(name: Name, argument: CallArgument<Name>): Promise<CallReply<Name>>
  listen(listener: (event: HostEvent) => void): void
}
