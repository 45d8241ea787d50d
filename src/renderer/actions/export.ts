import type { KindName } from '../export/kinds'

export const exportLabel = { en: 'Export…', zh: '导出…' }

export const openExport = async (kind?: KindName) => (await import('../export/dialog')).showExportDialog(kind)
