const extensions = {
  TypeScript: 'ts tsx mts cts',
  JavaScript: 'js jsx mjs cjs',
  Python: 'py',
  Java: 'java',
  Kotlin: 'kt kts',
  Scala: 'scala',
  Go: 'go',
  Rust: 'rs',
  C: 'c',
  'C++': 'cc cpp cxx hpp',
  'C#': 'cs',
  Swift: 'swift',
  'Objective-C': 'm mm',
  Dart: 'dart',
  Ruby: 'rb',
  PHP: 'php',
  Elixir: 'ex exs',
  Haskell: 'hs',
  Lua: 'lua',
  R: 'r',
  Zig: 'zig',
  Vue: 'vue',
  Svelte: 'svelte',
  HTML: 'html',
  CSS: 'css scss less',
  SQL: 'sql',
  Shell: 'sh bash zsh',
  PowerShell: 'ps1',
  Solidity: 'sol',
  Terraform: 'tf',
};

export const languageByExtension = new Map(
  Object.entries(extensions).flatMap(([language, list]) =>
    list.split(' ').map((each) => [each, language] as const),
  ),
);

/** Those that run package.json's scripts, by lockfile. */
export const scriptRunners: Record<string, RegExp> = {
  pnpm: /^pnpm-lock\.yaml$/,
  yarn: /^yarn\.lock$/,
  bun: /^bun\.lockb?$/,
  npm: /^(?:package-lock|npm-shrinkwrap)\.json$/,
};

export const otherPackageManagers: Record<string, RegExp> = {
  uv: /^uv\.lock$/,
  Poetry: /^poetry\.lock$/,
  Pipenv: /^Pipfile\.lock$/,
  Cargo: /^Cargo\.lock$/,
  'Go modules': /^go\.sum$/,
  Bundler: /^Gemfile\.lock$/,
  Composer: /^composer\.lock$/,
  pub: /^pubspec\.lock$/,
};

export const tools: Record<string, RegExp> = {
  tsconfig: /^tsconfig.*\.json$/,
  Vite: /^vite\.config\./,
  webpack: /^webpack\.config\./,
  'Next.js': /^next\.config\./,
  Vitest: /^vitest\.config\./,
  Jest: /^jest\.config\./,
  Playwright: /^playwright\.config\./,
  ESLint: /^(?:eslint\.config\.|\.eslintrc)/,
  Prettier: /^(?:prettier\.config\.|\.prettierrc)/,
  Gradle: /^(?:build|settings)\.gradle/,
  Maven: /^pom\.xml$/,
  CMake: /^CMakeLists\.txt$/,
  Make: /^Makefile$/,
  pyproject: /^pyproject\.toml$/,
  pytest: /^(?:pytest\.ini|conftest\.py)$/,
  Docker: /^(?:Dockerfile|(?:docker-)?compose\.ya?ml$)/,
  'GitLab CI': /^\.gitlab-ci\.yml$/,
};

/** The commands that come with a build file. */
export const standardCommands: Record<string, string[] | undefined> = {
  'Cargo.toml': ['cargo build', 'cargo test'],
  'go.mod': ['go build ./...', 'go test ./...'],
  'pom.xml': ['mvn package', 'mvn test'],
  gradlew: ['./gradlew build', './gradlew test'],
  'pytest.ini': ['pytest'],
  Makefile: ['make'],
};
