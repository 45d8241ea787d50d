import { createApp } from 'vue'
import { useScene } from '../explore/scene-store'
import ExportDialog from './ExportDialog.vue'
import type { KindName } from './kinds'
import { useExport } from './store'

/** The dialog is a Vue app of its own, so that it opens with the sidebars hidden and loads only when it is wanted. */
export function showExportDialog(kind?: KindName): void {
  if (document.querySelector('dialog[open]')) return
  // What is exported is what is on screen.
  useScene().playing = false
  useExport().prepare(kind)
  const place = document.body.appendChild(document.createElement('div'))
  const app = createApp(ExportDialog, {
    onClose() {
      app.unmount()
      place.remove()
    },
  })
  app.config.idPrefix = 'export'
  app.mount(place)
}
