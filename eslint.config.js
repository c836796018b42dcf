import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Imports point down this list, never up.
const layers = [
  ['cli', 'mcp', 'hooks', 'start'],
  ['operations'],
  ['archive', 'hosts', 'recall', 'rules', 'triggers', 'upkeep', 'viewer'],
  ['store'],
  ['history'],
  ['text'],
];

const layerRules = layers.slice(1).map((folders, index) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${layers
              .slice(0, index + 1)
              .flat()
              .join('|')})/`,
            message: 'Imports point down the layers.',
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '**/node_modules', '**/fixtures'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts', 'build/**/*.ts', 'bench/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  layerRules,
);
