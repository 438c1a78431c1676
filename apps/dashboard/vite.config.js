import { defineConfig } from 'vite';

// The coordinator serves exactly index.html, app.js and app.css.
export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    modulePreload: false,
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: { entryFileNames: 'app.js', assetFileNames: 'app[extname]' },
      // The libraries' "use client" means something only to server components.
      checks: { moduleLevelDirective: false },
    },
  },
});
