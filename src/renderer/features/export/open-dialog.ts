import type { KindName } from './kinds'

export const exportLabel = { en: 'Export…', zh: '导出…' }

export const openExport = async (kind?: KindName) => (await import('./show-dialog')).showExportDialog(kind)
