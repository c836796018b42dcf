import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// One step a line.
const denseSyntax = [
  {
    selector:
      'AssignmentExpression:not(ExpressionStatement > AssignmentExpression, ForStatement > AssignmentExpression)',
    message: 'Give the assignment a statement of its own.',
  },
  {
    selector:
      'UpdateExpression:not(ExpressionStatement > UpdateExpression, ForStatement > UpdateExpression)',
    message: 'Give the increment a statement of its own.',
  },
  { selector: 'SequenceExpression', message: 'Write one step a line.' },
];

const droppedError = {
  selector: 'CatchClause[param=null]',
  message: 'Report the error, or hand it to passOver so that RRR_DEBUG=1 shows it.',
};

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
      'no-nested-ternary': 'error',
      'no-restricted-syntax': ['error', ...denseSyntax, droppedError],
    },
  },
);
