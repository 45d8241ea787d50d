/**
 * For each folder that has folders in it, their order: each may import only from those before it. `.` stands for the
 * folder's own files, and `*` for any other folder. Names in one list, and two folders under `*`, may not import each
 * other at all.
 * @type {Record<string, (string | string[])[]>}
 */
export const layers = {
  src: ['shared', ['main', 'renderer']],

  'src/shared': ['base', 'kernels', 'math', 'formula', 'maps', ['learning', 'data'], 'document', 'engine', 'protocol'],
  'src/shared/kernels': ['*', '.'],
  'src/shared/learning': ['common', ['worlds', 'models'], '.', 'pixels', '*'],
  'src/shared/data': ['common', 'read', '.', 'analysis', 'observations'],
  'src/shared/engine': ['.', 'jobs'],
  'src/shared/engine/jobs': ['*', '.'],

  'src/main': [['files', 'workers'], 'windows', ['exports', 'cli'], 'app', '.'],
  'src/main/exports': ['pdf', '.'],
  'src/main/cli': ['common', 'train', 'commands', '.'],

  'src/renderer': ['host', 'engine', 'figure', 'chapters', 'draw', 'features', 'app'],
  'src/renderer/figure': ['typeset', '.', 'markdown', ['charts', 'layout']],
  'src/renderer/chapters': ['common', '*', 'quantities', '.'],
  'src/renderer/features': [
    'common',
    'explore',
    ['lecture', 'data'],
    ['import', 'ink', 'compare', 'glossary', 'homework'],
    ['present', 'export', 'grading'],
    ['editor', 'overview', 'autosave', 'reader'],
  ],
  'src/renderer/features/lecture': ['built-in', '.'],
  'src/renderer/features/lecture/built-in': ['common', '*', '.'],
}
