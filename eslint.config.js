import path from 'node:path'
import js from '@eslint/js'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/** The folders of src/ that each may import from, besides base/. Types alone may come from anywhere. */
const MAY_IMPORT = {
  base: [],
  http: [],
  plan: [],
  report: ['plan'],
  sandbox: [],
  config: ['tools/constraint', 'tools/releases', 'tunnel/names'],
  tools: ['config', 'http'],
  tunnel: ['config', 'http', 'targets/fly/api'],
  targets: ['config', 'http', 'plan', 'tools', 'tunnel/names'],
  github: ['config', 'http', 'plan'],
  engine: ['config', 'http', 'plan', 'targets', 'tools', 'tunnel'],
  action: ['config', 'engine', 'github', 'http', 'plan', 'report', 'targets', 'tools', 'tunnel'],
  cli: ['action', 'config', 'engine', 'plan', 'report', 'sandbox', 'targets', 'tools', 'tunnel'],
}
const WITHOUT_IO = ['src/plan/**', 'src/report/**', 'src/targets/fly/plan/**']

const importDirections = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const inSource = (file) => path.relative(path.join(import.meta.dirname, 'src'), file).replaceAll(path.sep, '/')
    const [folder] = inSource(context.filename).split('/')
    const check = (node) => {
      const name = node.source?.value
      if (!MAY_IMPORT[folder] || typeof name !== 'string' || (node.importKind ?? node.exportKind) === 'type') return
      const target = name.startsWith('.') && inSource(path.resolve(path.dirname(context.filename), name))
      const isAllowed = target
        ? target.startsWith('..') ||
          [folder, 'base', ...MAY_IMPORT[folder]].some((each) => new RegExp(`^${each}[/.]`).test(target))
        : folder === 'action' || !/^@actions\/(core|tool-cache)/.test(name)
      if (!isAllowed) context.report({ node, message: `${folder}/ may not import ${target || name}.` })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}

export default tseslint.config(
  { ignores: ['dist/', 'build/', '.tools/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] },
  },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    plugins: { flyplan: { rules: { 'import-directions': importDirections } } },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'flyplan/import-directions': 'error',
      'no-unused-vars': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      // Interfaces here hold plain functions, which are passed around on purpose.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: WITHOUT_IO,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(node:(fs|child_process|net|https?)|undici)|/api/(client|graphql|reader|machines)',
              message: 'This folder does no I/O.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', 'process', 'fetch'],
    },
  },
)
