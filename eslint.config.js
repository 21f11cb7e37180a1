import js from '@eslint/js'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const WITHOUT_IO = [
  'src/model/**',
  'src/report/**',
  'src/review/{classify,fingerprints}.ts',
  'src/targets/fly/machines/plan/**',
]

export default tseslint.config(
  { ignores: ['dist/', 'build/', '.tools/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-void': ['error', { allowAsStatement: true }],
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
