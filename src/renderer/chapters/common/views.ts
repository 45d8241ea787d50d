import type { Phrase } from '@shared/base/phrase'
import { type Edit, together } from '@shared/document/scene'
import type { Chapter } from '../../figure/chapter'
import { choice } from '../../figure/controls'

/** One of several figures in a chapter. */
export interface ChapterView<Settings> extends Pick<Chapter<Settings>, 'figure' | 'controls'> {
  label: Phrase
  enter?: Edit
}

/** A chapter's figure and controls, chosen by its `view` setting. */
export function withViews<Settings extends { view: string }>(
  views: Record<Settings['view'], ChapterView<Settings>>,
  layout?: 'row' | 'list',
): Pick<Chapter<Settings>, 'figure' | 'controls'> {
  type Key = Settings['view']
  const entries = Object.entries(views) as [Key, ChapterView<Settings>][]
  const labels = Object.fromEntries(entries.map(([key, { label }]) => [key, label])) as Record<Key, Phrase>
  return {
    figure: (context) => views[context.settings.view as Key].figure(context),
    controls(context) {
      const value: Key = context.settings.view
      const own = views[value].controls(context)
      const switcher = choice({ id: 'view', label: { en: 'Figure', zh: '图' }, layout, value }, labels, (view) =>
        together(context.change({ view } as Partial<Settings>), views[view].enter ?? ((scene) => scene)),
      )
      return { ...own, main: [switcher, own.main] }
    },
  }
}
