export default {
  // Relative addresses, so that the page also works under a path of a proxy.
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../../dist/explorer',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    // Libraries mark their modules "use client", which means nothing to a page that is all client.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    // One script, which comes from the viewer's own machine as a rule.
    chunkSizeWarningLimit: 1000,
  },
};
