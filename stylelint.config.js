/** A browser that lacks one of these loses only a nicety. */
const OPTIONAL = [
  'at-rules.media.forced-colors',
  'at-rules.page',
  'at-rules.page.size',
  'properties.page',
  'properties.print-color-adjust',
  // It has a fallback under @supports.
  'properties.content-visibility',
  'properties.-webkit-tap-highlight-color',
  'properties.color-scheme.only_light',
  'properties.forced-color-adjust',
  'properties.overscroll-behavior',
  'properties.text-size-adjust',
  // The rule takes every align-content for a flex box's. Ours are on grids.
  'properties.align-content.flex_context.start_end',
];

// Holds the styles to the browsers in package.json's browserslist.
export default {
  plugins: ['stylelint-browser-compat'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { features: OPTIONAL, prefix: true, partialImplementation: true } },
    ],
    // That rule knows nothing of these.
    'unit-disallowed-list': [
      'cqw',
      'cqh',
      'cqi',
      'cqb',
      'cqmin',
      'cqmax',
      'dvh',
      'dvw',
      'svh',
      'svw',
      'lvh',
      'lvw',
      'lh',
      'rlh',
    ],
    'function-disallowed-list': ['color-mix', 'oklch', 'round'],
  },
};
